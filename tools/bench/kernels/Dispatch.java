/** Virtual and interface calls over a list of actors of four kinds. */
public class Dispatch implements Kernel {
    interface Solid {
        boolean covers(int x, int y);
    }

    abstract static class Actor implements Solid {
        int x, y;

        abstract void move(int tick);

        public boolean covers(int px, int py) {
            return px >= x && px < x + 16 && py >= y && py < y + 16;
        }
    }

    static class Walker extends Actor {
        void move(int tick) { x = (x + 1) & 255; }
    }

    static class Faller extends Actor {
        void move(int tick) { y = (y + 3) & 255; }
    }

    static class Chaser extends Actor {
        void move(int tick) { x += x < (tick & 255) ? 1 : -1; }
    }

    static class Ghost extends Actor {
        void move(int tick) { y = (x + tick) & 127; }

        public boolean covers(int px, int py) { return false; }
    }

    public int run() {
        Actor[] actors = new Actor[200];
        for (int i = 0; i < actors.length; i++) {
            int kind = i * 7 % 4;
            actors[i] = kind == 0 ? (Actor) new Walker() : kind == 1 ? (Actor) new Faller() : kind == 2 ? (Actor) new Chaser() : new Ghost();
            actors[i].x = i;
            actors[i].y = i * 5 & 255;
        }
        int hits = 0;
        for (int tick = 0; tick < 10000; tick++) {
            for (int i = 0; i < actors.length; i++) {
                actors[i].move(tick);
                Solid solid = actors[i];
                if (solid.covers(100, tick & 255)) hits++;
            }
        }
        return hits;
    }
}
