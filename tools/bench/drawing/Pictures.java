import javax.microedition.lcdui.Image;

/** Opaque images, from an icon to a backdrop. */
public class Pictures extends Drawing {
    private final Image[] pictures = new Image[16];

    public Pictures() {
        super(3000);
        for (int i = 0; i < pictures.length; i++) pictures[i] = Scene.pattern(size(), size(), false);
        pictures[0] = Scene.pattern(200, 300, false);
    }

    void draw() {
        Image picture = pictures[below(pictures.length)];
        g.drawImage(picture, left(picture.getWidth()), top(picture.getHeight()), 0);
    }
}
