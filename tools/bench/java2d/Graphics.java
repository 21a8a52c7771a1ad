package javax.microedition.lcdui;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;

/** What the drawing kernels use of MIDP, passed straight to Java2D. Nothing is antialiased. */
public class Graphics {
    private static final int HCENTER = 1;

    private final Graphics2D g;
    /** `drawRGB` copies into this, so that it makes no image for each call. */
    private final BufferedImage scratch;
    private final int[] scratchPixels;
    private Font font;

    Graphics(BufferedImage target) {
        g = target.createGraphics();
        scratch = new BufferedImage(target.getWidth(), target.getHeight(), BufferedImage.TYPE_INT_ARGB);
        scratchPixels = ((DataBufferInt) scratch.getRaster().getDataBuffer()).getData();
        setFont(Font.getFont(0, 0, 0));
    }

    public void setColor(int rgb) {
        g.setColor(new Color(rgb));
    }

    public void setClip(int x, int y, int width, int height) {
        g.setClip(x, y, width, height);
    }

    public void setFont(Font font) {
        this.font = font;
        g.setFont(font.metrics.getFont());
    }

    public void drawLine(int x1, int y1, int x2, int y2) {
        g.drawLine(x1, y1, x2, y2);
    }

    public void fillRect(int x, int y, int width, int height) {
        g.fillRect(x, y, width, height);
    }

    public void drawRect(int x, int y, int width, int height) {
        g.drawRect(x, y, width, height);
    }

    public void fillRoundRect(int x, int y, int width, int height, int arcWidth, int arcHeight) {
        g.fillRoundRect(x, y, width, height, arcWidth, arcHeight);
    }

    public void drawRoundRect(int x, int y, int width, int height, int arcWidth, int arcHeight) {
        g.drawRoundRect(x, y, width, height, arcWidth, arcHeight);
    }

    public void fillArc(int x, int y, int width, int height, int start, int extent) {
        g.fillArc(x, y, width, height, start, extent);
    }

    public void drawArc(int x, int y, int width, int height, int start, int extent) {
        g.drawArc(x, y, width, height, start, extent);
    }

    public void fillTriangle(int x1, int y1, int x2, int y2, int x3, int y3) {
        g.fillPolygon(new int[] {x1, x2, x3}, new int[] {y1, y2, y3}, 3);
    }

    public void drawString(String text, int x, int y, int anchor) {
        int left = (anchor & HCENTER) == 0 ? x : x - font.metrics.stringWidth(text) / 2;
        g.drawString(text, left, y + font.metrics.getAscent());
    }

    public void drawImage(Image image, int x, int y, int anchor) {
        g.drawImage(image.pixels, x, y, null);
    }

    public void drawRegion(
            Image image, int left, int top, int width, int height, int transform, int x, int y, int anchor) {
        g.drawImage(image.pixels, x, y, x + width, y + height, left, top, left + width, top + height, null);
    }

    public void drawRGB(int[] rgb, int offset, int scanLength, int x, int y, int width, int height, boolean hasAlpha) {
        for (int row = 0; row < height; row++) {
            System.arraycopy(rgb, offset + row * scanLength, scratchPixels, row * scratch.getWidth(), width);
        }
        g.drawImage(scratch, x, y, x + width, y + height, 0, 0, width, height, null);
    }
}
