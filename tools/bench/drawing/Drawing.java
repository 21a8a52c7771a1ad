import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** Draws on a 240x320 image, in colours and clips that vary. Every round draws the same, and returns its count. */
public abstract class Drawing implements Kernel {
    static final int WIDTH = 240, HEIGHT = 320;

    final Graphics g = Image.createImage(WIDTH, HEIGHT).getGraphics();
    private final int count;
    private int seed;

    Drawing(int count) {
        this.count = count;
    }

    abstract void draw();

    public int run() {
        seed = 1;
        for (int i = 0; i < count; i++) {
            if (i % 32 == 0) g.setClip(0, 0, WIDTH, HEIGHT);
            if (i % 32 == 24) g.setClip(below(80), below(100), 80 + below(160), 100 + below(220));
            g.setColor(below(0x8000) * 0x1ff);
            draw();
        }
        return count;
    }

    final int below(int limit) {
        seed = seed * 1103515245 + 12345;
        return (seed >>> 17) * limit >> 15;
    }

    /** From 6 to 197, and more often small than large. */
    final int size() {
        return 6 + below(24 << below(4));
    }

    /** Where something of this size starts. It may overhang the screen. */
    final int left(int width) {
        return below(WIDTH + 20 - width) - 10;
    }

    final int top(int height) {
        return below(HEIGHT + 20 - height) - 10;
    }
}
