import javax.microedition.midlet.MIDlet;

/** Runs the kernel that an attribute names, once a minute, and prints its checksum. */
public class KernelMidlet extends MIDlet {
    protected void startApp() {
        try {
            Kernel kernel = (Kernel) Class.forName(getAppProperty("Kernel")).newInstance();
            for (long next = System.currentTimeMillis();; Thread.sleep(next - System.currentTimeMillis())) {
                System.out.println(kernel.run());
                next += 60000;
            }
        } catch (Exception e) {
            throw new RuntimeException(e.toString());
        }
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
