import java.util.Random;

/** The rules, which know nothing of keys or drawing. Distances are in pixels. */
class Round {
    private static final int JAR_SPEED = 6;
    /** How far from the jar's middle a fruit may land. */
    private static final int REACH = 20;

    private final Random random = new Random();
    private final int width;
    /** How far the fruit falls to the mouth of the jar. */
    private final int drop;

    int jarX;
    int fruitX;
    int fruitY;
    int score;
    int lives = 3;

    Round(int width, int drop) {
        this.width = width;
        this.drop = drop;
        jarX = width / 2;
        fruitX = jarX;
    }

    boolean isOver() {
        return lives == 0;
    }

    /** Plays one frame. */
    void step(int direction) {
        if (isOver()) return;
        jarX = Math.max(REACH, Math.min(jarX + direction * JAR_SPEED, width - REACH));
        fruitY += 3 + score / 4;
        if (fruitY >= drop) land();
    }

    private void land() {
        int distance = Math.abs(fruitX - jarX);
        if (distance <= REACH) score++;
        else lives--;
        fruitX = REACH + (random.nextInt() >>> 1) % (width - 2 * REACH);
        fruitY = 0;
    }
}
