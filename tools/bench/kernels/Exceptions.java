/** Exceptions: looking at a map's neighbours and catching the edge, as games do. */
public class Exceptions implements Kernel {
    private final byte[][] map = new byte[12][12];

    public int run() {
        int sum = 0;
        for (int i = 0; i < 300000; i++) sum += tileAt(i % 13, i / 13 % 14 - 1);
        for (int i = 0; i < 20000; i++) {
            try {
                check(i);
            } catch (IllegalArgumentException e) {
                sum++;
            }
        }
        return sum;
    }

    private int tileAt(int x, int y) {
        try {
            return map[y][x] + 1;
        } catch (ArrayIndexOutOfBoundsException e) {
            return 7;
        }
    }

    private static void check(int move) {
        if (move % 3 != 0) throw new IllegalArgumentException("No such move");
    }
}
