import java.io.IOException;
import java.util.Timer;
import java.util.TimerTask;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** The game loop, the keys and the drawing. */
class GameScreen extends Canvas {
    private static final int FRAME_MILLIS = 40;
    private static final int SKY = 0xbfe3ea;
    private static final int INK = 0x2b1b36;

    private final Image jar = Image.createImage("/jar.png");
    private final Image fruit = Image.createImage("/fruit.png");
    private Round round;
    private Timer timer;
    /** -1 for left, 1 for right and 0 for neither. */
    private int direction;

    GameScreen() throws IOException {
        startRound();
    }

    private void startRound() {
        round = new Round(getWidth(), getHeight() - jar.getHeight());
    }

    protected void showNotify() {
        timer = new Timer();
        timer.scheduleAtFixedRate(new TimerTask() {
            public void run() {
                round.step(direction);
                repaint();
            }
        }, 0, FRAME_MILLIS);
    }

    protected void hideNotify() {
        timer.cancel();
        direction = 0;
    }

    protected void keyPressed(int keyCode) {
        int action = getGameAction(keyCode);
        if (action == LEFT) direction = -1;
        if (action == RIGHT) direction = 1;
        if (action == FIRE && round.isOver()) startRound();
    }

    protected void keyReleased(int keyCode) {
        int action = getGameAction(keyCode);
        if (action == (direction < 0 ? LEFT : RIGHT)) direction = 0;
    }

    protected void paint(Graphics g) {
        g.setColor(SKY);
        g.fillRect(0, 0, getWidth(), getHeight());
        g.drawImage(jar, round.jarX, getHeight(), Graphics.HCENTER | Graphics.BOTTOM);
        g.setColor(INK);
        g.drawString("Score: " + round.score, 2, 2, Graphics.LEFT | Graphics.TOP);
        if (round.isOver()) {
            g.drawString("Press 5 to play", getWidth() / 2, getHeight() / 2, Graphics.HCENTER | Graphics.BASELINE);
        } else {
            g.drawString("Lives: " + round.lives, getWidth() - 2, 2, Graphics.RIGHT | Graphics.TOP);
            g.drawImage(fruit, round.fruitX, round.fruitY, Graphics.HCENTER | Graphics.BOTTOM);
        }
    }
}
