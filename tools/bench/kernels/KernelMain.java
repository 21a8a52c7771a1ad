/** Runs a kernel on Java SE for a number of rounds, and prints its checksum and best time in milliseconds. */
public class KernelMain {
    public static void main(String[] args) throws Exception {
        Kernel kernel = (Kernel) Class.forName(args[0]).getConstructor().newInstance();
        long best = Long.MAX_VALUE;
        int checksum = 0;
        for (int round = Integer.parseInt(args[1]); round > 0; round--) {
            long start = System.nanoTime();
            checksum = kernel.run();
            best = Math.min(best, System.nanoTime() - start);
        }
        System.out.println(checksum + " " + best / 1e6);
    }
}
