/** Pixel loops: a palette look-up, blended over the screen. */
public class Pixels implements Kernel {
    private final int[] screen = new int[240 * 320];
    private final byte[] texture = new byte[64 * 64];
    private final int[] palette = new int[256];

    public int run() {
        for (int i = 0; i < texture.length; i++) texture[i] = (byte) (i * i >> 4);
        for (int i = 0; i < palette.length; i++) palette[i] = i * 0x01030507;
        for (int i = 0; i < screen.length; i++) screen[i] = i;
        for (int frame = 0; frame < 100; frame++) blend(frame);
        int sum = 0;
        for (int i = 0; i < screen.length; i++) sum = sum * 31 + screen[i];
        return sum;
    }

    private void blend(int frame) {
        for (int y = 0; y < 320; y++) {
            for (int x = 0; x < 240; x++) {
                int color = palette[texture[(y + frame & 63) << 6 | x & 63] & 255];
                int alpha = color >>> 24;
                int under = screen[y * 240 + x];
                int redBlue = (color & 0xff00ff) * alpha + (under & 0xff00ff) * (255 - alpha) >> 8 & 0xff00ff;
                int green = (color & 0xff00) * alpha + (under & 0xff00) * (255 - alpha) >> 8 & 0xff00;
                screen[y * 240 + x] = redBlue | green;
            }
        }
    }
}
