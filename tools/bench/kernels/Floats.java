/** Floats: a chain of springs. */
public class Floats implements Kernel {
    static class Particle {
        float x, y, lastX, lastY;
    }

    public int run() {
        Particle[] chain = new Particle[300];
        for (int i = 0; i < chain.length; i++) {
            chain[i] = new Particle();
            chain[i].x = chain[i].lastX = i * 1.5f;
        }
        for (int step = 0; step < 3000; step++) {
            for (int i = 1; i < chain.length; i++) fall(chain[i]);
            for (int i = 1; i < chain.length; i++) pull(chain[i - 1], chain[i]);
        }
        return Float.floatToIntBits(chain[299].x + chain[150].y);
    }

    private static void fall(Particle p) {
        float x = p.x, y = p.y;
        p.x += (x - p.lastX) * 0.98f;
        p.y += (y - p.lastY) * 0.98f + 0.01f;
        p.lastX = x;
        p.lastY = y;
    }

    private static void pull(Particle a, Particle b) {
        float dx = b.x - a.x, dy = b.y - a.y;
        float length = (float) Math.sqrt(dx * dx + dy * dy);
        if (length < 0.001f) return;
        float share = (length - 1.5f) / length * 0.5f;
        a.x += dx * share;
        a.y += dy * share;
        b.x -= dx * share;
        b.y -= dy * share;
    }
}
