/** 16.16 fixed point through longs: turning points, and projecting them. */
public class FixedPoint implements Kernel {
    public int run() {
        int[] xs = new int[500], zs = new int[500];
        for (int i = 0; i < xs.length; i++) {
            xs[i] = i - 250 << 12;
            zs[i] = i * 37 % 500 - 250 << 12;
        }
        int sum = 0;
        for (int frame = 0; frame < 3000; frame++) {
            for (int i = 0; i < xs.length; i++) {
                int x = multiply(xs[i], 65496) - multiply(zs[i], 2287);
                int z = multiply(xs[i], 2287) + multiply(zs[i], 65496);
                xs[i] = x;
                zs[i] = z;
                sum += divide(x, z + (64 << 16));
            }
        }
        return sum;
    }

    private static int multiply(int a, int b) {
        return (int) ((long) a * b >> 16);
    }

    private static int divide(int a, int b) {
        return (int) (((long) a << 16) / b);
    }
}
