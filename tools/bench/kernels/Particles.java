/** Small objects with float fields: a fountain whose drops move each frame, and are replaced as they die. */
public class Particles implements Kernel {
    static class Drop {
        float x, y, speedX, speedY, life;

        Drop(float x, float y, float speedX, float speedY, float life) {
            this.x = x;
            this.y = y;
            this.speedX = speedX;
            this.speedY = speedY;
            this.life = life;
        }

        boolean update(float seconds) {
            speedY += 98f * seconds;
            x += speedX * seconds;
            y += speedY * seconds;
            if (y > 320) {
                y = 320;
                speedY *= -0.6f;
            }
            life -= seconds;
            return life > 0 && x >= 0 && x < 240;
        }
    }

    private int seed;

    public int run() {
        seed = 1;
        Drop[] drops = new Drop[400];
        for (int i = 0; i < drops.length; i++) drops[i] = spawn();
        int sum = 0;
        for (int frame = 0; frame < 2500; frame++) {
            for (int i = 0; i < drops.length; i++) {
                if (!drops[i].update(0.05f)) drops[i] = spawn();
                sum += (int) drops[i].x ^ (int) drops[i].y;
            }
        }
        return sum;
    }

    private Drop spawn() {
        return new Drop(120, 300, between(-80, 80), between(-150, 60), between(0.05f, 0.7f));
    }

    private float between(float low, float high) {
        seed = seed * 1103515245 + 12345;
        return low + (high - low) * (seed >>> 16) / 65536f;
    }
}
