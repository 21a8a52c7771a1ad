import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.game.TiledLayer;

/** A 240x320 frame of tiles, 100 keyed sprites and text. */
public class Scene implements Kernel {
    private static final int FRAMES = 64;

    private final Graphics g = Image.createImage(240, 320).getGraphics();
    private final TiledLayer ground = new TiledLayer(32, 32, pattern(128, 16, false), 16, 16);
    private final Image sprite = pattern(16, 16, true);

    public Scene() {
        for (int i = 0; i < 32 * 32; i++) ground.setCell(i % 32, i / 32, 1 + i * 7 % 8);
    }

    /** With `round`, all outside a circle is transparent. */
    static Image pattern(int width, int height, boolean round) {
        int[] pixels = new int[width * height];
        for (int i = 0; i < pixels.length; i++) {
            int dx = i % width * 2 - width + 1, dy = i / width * 2 - height + 1;
            if (!round || dx * dx + dy * dy <= width * width) pixels[i] = 0xff000000 | i * 0x10305;
        }
        return Image.createRGBImage(pixels, width, height, round);
    }

    public int run() {
        for (int frame = 0; frame < FRAMES; frame++) {
            ground.setPosition(-frame % 64, -frame % 48);
            ground.paint(g);
            for (int i = 0; i < 100; i++) g.drawImage(sprite, (i * 37 + frame) % 224, (i * 53 + frame) % 304, 0);
            g.drawString("Score 0012345  Lives 3", 2, 2, 0);
        }
        return FRAMES;
    }
}
