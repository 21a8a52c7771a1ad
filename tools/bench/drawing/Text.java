import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;

/** Labels, sentences and changing numbers, in three sizes, plain and bold. A quarter are centred. */
public class Text extends Drawing {
    private static final String[] LINES = {
        "OK", "Options", "New game", "GAME OVER", "Press 5 to continue", "The gate is locked. Find a key!",
    };

    private final Font[] fonts = new Font[6];

    public Text() {
        super(20000);
        int[] sizes = {Font.SIZE_SMALL, Font.SIZE_MEDIUM, Font.SIZE_LARGE};
        for (int i = 0; i < fonts.length; i++) fonts[i] = Font.getFont(Font.FACE_SYSTEM, i / 3, sizes[i % 3]);
    }

    void draw() {
        String line = below(4) == 0 ? "Score " + below(30000) : LINES[below(LINES.length)];
        g.setFont(fonts[below(fonts.length)]);
        if (below(4) == 0) g.drawString(line, WIDTH / 2, top(16), Graphics.TOP | Graphics.HCENTER);
        else g.drawString(line, left(140), top(16), 0);
    }
}
