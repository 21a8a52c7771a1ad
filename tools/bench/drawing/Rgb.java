/** `drawRGB` with alpha. */
public abstract class Rgb extends Drawing {
    /** A veil of one colour, a picture that fades in, a picture with every alpha, and discs with soft edges. */
    final int[][] pictures = new int[4][WIDTH * HEIGHT];

    Rgb(int count) {
        super(count);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            int x = i % WIDTH, y = i / WIDTH, color = i * 0x10305 & 0xffffff;
            int dx = x % 40 - 20, dy = y % 40 - 20;
            pictures[0][i] = 0x90102040;
            pictures[1][i] = 0x60000000 | color;
            pictures[2][i] = x + y << 24 | color;
            pictures[3][i] = Math.max(0, Math.min(255, 2 * (360 - dx * dx - dy * dy))) << 24 | color;
        }
    }

    public static class FullScreen extends Rgb {
        public FullScreen() {
            super(64);
        }

        void draw() {
            g.drawRGB(pictures[below(4)], 0, WIDTH, 0, 0, WIDTH, HEIGHT, true);
        }
    }

    /** From 8 to 48 pixels each way. Half have rows with no gaps, and half are parts of a wide picture. */
    public static class Small extends Rgb {
        public Small() {
            super(3000);
        }

        void draw() {
            int width = 8 + below(41), height = 8 + below(41), offset = below(200) * WIDTH + below(190);
            int scanLength = below(2) == 0 ? width : WIDTH;
            g.drawRGB(pictures[below(4)], offset, scanLength, left(width), top(height), width, height, true);
        }
    }
}
