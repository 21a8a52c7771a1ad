/** One class of static fields and parallel arrays, as size limits made games: enemies that walk, jump and collide. */
public class Platformer implements Kernel {
    private static final int WIDTH = 128, HEIGHT = 24, ENEMIES = 40;
    private static final byte WALKING = 0, FALLING = 1, STUNNED = 2;

    private static byte[] tiles = new byte[WIDTH * HEIGHT];
    private static int[] xs = new int[ENEMIES], ys = new int[ENEMIES];
    private static short[] speedsX = new short[ENEMIES], speedsY = new short[ENEMIES];
    private static byte[] states = new byte[ENEMIES], timers = new byte[ENEMIES];
    private static int heroX, heroY, score;
    private static long time;

    public int run() {
        for (int i = 0; i < tiles.length; i++) tiles[i] = (byte) (i / WIDTH % 5 == 4 && i % 13 > 2 || i % 37 == 0 ? 1 : 0);
        for (int i = 0; i < ENEMIES; i++) {
            xs[i] = i * 49 + 20 << 8;
            ys[i] = i % 4 * 80 + 8 << 8;
            speedsX[i] = (short) (i % 2 == 0 ? 300 : -260);
            speedsY[i] = 0;
            states[i] = FALLING;
        }
        score = 0;
        for (time = 0; time < 600000; time += 50) {
            heroX = (heroX + 3) % (WIDTH * 16);
            heroY = (int) (time / 40 % (HEIGHT * 16));
            for (int i = 0; i < ENEMIES; i++) update(i);
        }
        heroX = 0;
        return score + xs[7] + ys[11];
    }

    private static void update(int i) {
        int x = xs[i] >> 8, y = ys[i] >> 8;
        switch (states[i]) {
            case WALKING:
                if (isSolid(x + (speedsX[i] > 0 ? 8 : -8), y - 4)) speedsX[i] = (short) -speedsX[i];
                xs[i] += speedsX[i];
                if (!isSolid(x, y + 1)) states[i] = FALLING;
                else if (Math.abs(x - heroX) < 40) {
                    speedsY[i] = -1500;
                    states[i] = FALLING;
                }
                break;
            case FALLING:
                speedsY[i] = (short) Math.min(speedsY[i] + 120, 2000);
                ys[i] += speedsY[i];
                if (speedsY[i] > 0 && isSolid(x, ys[i] >> 8)) {
                    ys[i] = (ys[i] >> 12 << 12) - 256;
                    speedsY[i] = 0;
                    states[i] = WALKING;
                }
                break;
            case STUNNED:
                if (--timers[i] <= 0) states[i] = FALLING;
                return;
        }
        if (overlaps(x - 8, y - 16, 16, 16, heroX, heroY, 12, 24)) {
            states[i] = STUNNED;
            timers[i] = 20;
            score += 10;
        }
    }

    private static boolean isSolid(int x, int y) {
        if (x < 0 || x >= WIDTH * 16 || y >= HEIGHT * 16) return true;
        return y >= 0 && tiles[y / 16 * WIDTH + x / 16] != 0;
    }

    private static boolean overlaps(int x1, int y1, int w1, int h1, int x2, int y2, int w2, int h2) {
        return x1 < x2 + w2 && x2 < x1 + w1 && y1 < y2 + h2 && y2 < y1 + h1;
    }
}
