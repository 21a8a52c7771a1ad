import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/** Runs a kernel on Java SE for a number of rounds, and prints its checksum and best CPU time in milliseconds. */
public class KernelMain {
    public static void main(String[] args) throws Exception {
        Kernel kernel = (Kernel) Class.forName(args[0]).getConstructor().newInstance();
        // Java gives the whole process's CPU time only to 10 ms, so the collector's threads are not counted.
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long best = Long.MAX_VALUE;
        int checksum = 0;
        for (int round = Integer.parseInt(args[1]); round > 0; round--) {
            long start = threads.getCurrentThreadCpuTime();
            checksum = kernel.run();
            best = Math.min(best, threads.getCurrentThreadCpuTime() - start);
        }
        System.out.println(checksum + " " + best / 1e6);
    }
}
