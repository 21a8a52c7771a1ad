import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** Fills 200x300 pixels of a 240x320 image. */
public class Fills implements Kernel {
    private final Graphics g = Image.createImage(240, 320).getGraphics();

    public int run() {
        for (int i = 0; i < 200; i++) {
            g.setColor(i * 0x10203);
            g.fillRect(20, 10, 200, 300);
        }
        return 0;
    }
}
