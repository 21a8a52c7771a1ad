import java.io.IOException;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.CommandListener;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Displayable;
import javax.microedition.midlet.MIDlet;
import javax.microedition.midlet.MIDletStateChangeException;

/** The MIDlet, which the handset starts, pauses and ends. */
public class Game extends MIDlet implements CommandListener {
    private GameScreen screen;

    protected void startApp() throws MIDletStateChangeException {
        // The handset calls this again after every pause.
        if (screen == null) {
            try {
                screen = new GameScreen();
            } catch (IOException e) {
                throw new MIDletStateChangeException("An image is missing: " + e.getMessage());
            }
            screen.addCommand(new Command("Exit", Command.EXIT, 1));
            screen.setCommandListener(this);
        }
        Display.getDisplay(this).setCurrent(screen);
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }

    public void commandAction(Command command, Displayable displayable) {
        notifyDestroyed();
    }
}
