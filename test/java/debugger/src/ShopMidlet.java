import javax.microedition.midlet.MIDlet;

public class ShopMidlet extends MIDlet {
    protected void startApp() {
        Shop.main(null);
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
