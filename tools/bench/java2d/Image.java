package javax.microedition.lcdui;

import java.awt.image.BufferedImage;

/** An image has an alpha channel only if it needs one, which lets Java2D use its quickest loops. */
public class Image {
    final BufferedImage pixels;

    private Image(int width, int height, boolean hasAlpha) {
        pixels = new BufferedImage(width, height, hasAlpha ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
    }

    public static Image createImage(int width, int height) {
        return new Image(width, height, false);
    }

    public static Image createRGBImage(int[] rgb, int width, int height, boolean hasAlpha) {
        Image image = new Image(width, height, hasAlpha);
        image.pixels.setRGB(0, 0, width, height, rgb, 0, width);
        return image;
    }

    public Graphics getGraphics() {
        return new Graphics(pixels);
    }

    public int getWidth() {
        return pixels.getWidth();
    }

    public int getHeight() {
        return pixels.getHeight();
    }
}
