import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** Draws an opaque 200x300 image on a 240x320 one. */
public class Blits implements Kernel {
    private final Graphics g = Image.createImage(240, 320).getGraphics();
    private final Image picture = Scene.pattern(200, 300, false);

    public int run() {
        for (int i = 0; i < 200; i++) g.drawImage(picture, 20, 10, 0);
        return 0;
    }
}
