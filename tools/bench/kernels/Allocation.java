/** Allocation: short-lived particles and rectangles. */
public class Allocation implements Kernel {
    static class Spark {
        int x, life;
        int[] box;
        Spark next;
    }

    public int run() {
        Spark[] trails = new Spark[64];
        int sum = 0;
        for (int i = 0; i < 1000000; i++) {
            Spark spark = new Spark();
            spark.x = i;
            spark.life = i & 15;
            if (spark.life == 0) spark.box = new int[] { i, i + 1, 8, 8 };
            spark.next = (i & 1023) < 64 ? null : trails[i & 63];
            trails[i & 63] = spark;
            if (spark.next != null) sum += spark.next.x + (spark.next.box == null ? 0 : spark.next.box[1]);
        }
        return sum;
    }
}
