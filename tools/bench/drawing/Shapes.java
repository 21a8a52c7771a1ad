/** Shapes of many sizes, filled and outlined. */
public class Shapes {
    abstract static class InBox extends Drawing {
        InBox() {
            super(15000);
        }

        abstract void draw(int x, int y, int width, int height);

        void draw() {
            int width = size(), height = size();
            draw(left(width), top(height), width, height);
        }

        /** Half of the arcs are whole ellipses. */
        int extent() {
            return below(2) == 0 ? 360 : below(660) - 330;
        }
    }

    public static class FillRect extends InBox {
        void draw(int x, int y, int width, int height) {
            g.fillRect(x, y, width, height);
        }
    }

    public static class DrawRect extends InBox {
        void draw(int x, int y, int width, int height) {
            g.drawRect(x, y, width, height);
        }
    }

    public static class FillRoundRect extends InBox {
        void draw(int x, int y, int width, int height) {
            g.fillRoundRect(x, y, width, height, 4 + below(24), 4 + below(24));
        }
    }

    public static class DrawRoundRect extends InBox {
        void draw(int x, int y, int width, int height) {
            g.drawRoundRect(x, y, width, height, 4 + below(24), 4 + below(24));
        }
    }

    public static class FillArc extends InBox {
        void draw(int x, int y, int width, int height) {
            g.fillArc(x, y, width, height, below(360), extent());
        }
    }

    public static class DrawArc extends InBox {
        void draw(int x, int y, int width, int height) {
            g.drawArc(x, y, width, height, below(360), extent());
        }
    }

    public static class FillTriangle extends InBox {
        void draw(int x, int y, int width, int height) {
            g.fillTriangle(x, y + below(height), x + width, y, x + below(width), y + height);
        }
    }

    public static class DrawTriangle extends InBox {
        void draw(int x, int y, int width, int height) {
            int leftY = y + below(height), bottomX = x + below(width);
            g.drawLine(x, leftY, x + width, y);
            g.drawLine(x + width, y, bottomX, y + height);
            g.drawLine(bottomX, y + height, x, leftY);
        }
    }

    /** From one side of the screen to the other, at any angle. */
    public static class LongLine extends Drawing {
        public LongLine() {
            super(30000);
        }

        void draw() {
            if (below(2) == 0) g.drawLine(left(0), -5, left(0), HEIGHT + 5);
            else g.drawLine(WIDTH - 1, top(0), 0, top(0));
        }
    }
}
