import java.util.Vector;

/** Runs on HotSpot through `main`, and on the handset through `ShopMidlet`. */
public class Shop implements Runnable {
    static int sales;
    static final Object till = new Object();
    static boolean isOpen;

    long takings = 5000000000L;
    double rate = 0.25;
    char grade = 'A';
    String[] signs = {"open", null};
    Vector<Item> items = new Vector<Item>();

    class Item {
        final String name;
        int price;

        Item(String name, int price) {
            this.name = name;
            this.price = price;
        }

        public synchronized String toString() {
            return name + " at " + price;
        }
    }

    public static void main(String[] args) {
        new Thread(new Shop(), "keeper").start();
    }

    public void run() {
        stock();
        int[] counts = {1, 2, 3};
        long total = sum(counts);
        System.out.println("total " + total + ", sales " + sales + ", " + takings + ", " + items.elementAt(0));
        discount();
        fail(0);
        serve();
        System.out.println("closed");
    }

    void stock() {
        Item jam = new Item("jam", 3);
        items.addElement(jam);
        sales = square(jam.price) + 1;
    }

    static int square(int x) {
        return x * x;
    }

    long sum(int[] counts) {
        long total = 0;
        for (int i = 0; i < counts.length; i++) {
            total += counts[i];
        }
        return total;
    }

    void discount() {
        int cut = 1;
        Runnable sale = () -> {
            items.elementAt(0).price -= cut;
        };
        sale.run();
    }

    void fail(int divisor) {
        String note = "dividing";
        try {
            sales = share(divisor);
        } catch (ArithmeticException e) {
            note = "failed";
        }
        System.out.println(note);
    }

    int share(int divisor) {
        int whole = 12;
        return whole / divisor;
    }

    void serve() {
        Thread customer = new Thread("customer") {
            public void run() {
                int coins = 7;
                synchronized (till) {
                    isOpen = true;
                    till.notify();
                    while (isOpen) pause();
                }
                signs[1].length();
            }
        };
        try {
            synchronized (till) {
                customer.start();
                while (!isOpen) pause();
                isOpen = false;
                till.notify();
            }
            customer.join();
        } catch (InterruptedException e) {
        }
    }

    static void pause() {
        try {
            till.wait();
        } catch (InterruptedException e) {
        }
    }
}
