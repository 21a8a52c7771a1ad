package javax.microedition.lcdui;

import java.awt.FontMetrics;
import java.awt.image.BufferedImage;

/** The system's sans-serif font, in sizes whose lines are about as wide as those of the default handset. */
public class Font {
    private static final int SIZE_SMALL = 8, SIZE_LARGE = 16;

    final FontMetrics metrics;

    private Font(java.awt.Font font) {
        metrics = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics().getFontMetrics(font);
    }

    public static Font getFont(int face, int style, int size) {
        return new Font(new java.awt.Font("SansSerif", style, size == SIZE_SMALL ? 11 : size == SIZE_LARGE ? 17 : 14));
    }
}
