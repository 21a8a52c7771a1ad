/** A* over a tile map, with a binary heap of nodes. */
public class Pathfinding implements Kernel {
    private static final int SIZE = 48;
    private static final int[] STEP_X = { 1, 0, -1, 0 }, STEP_Y = { 0, 1, 0, -1 };

    static class Node {
        final int x, y, cost, estimate;
        final Node parent;

        Node(int x, int y, int cost, int estimate, Node parent) {
            this.x = x;
            this.y = y;
            this.cost = cost;
            this.estimate = estimate;
            this.parent = parent;
        }
    }

    private final byte[][] terrain = new byte[SIZE][SIZE];
    private final boolean[][] closed = new boolean[SIZE][SIZE];
    private final Node[] open = new Node[4 * SIZE * SIZE];
    private int openCount;

    public int run() {
        for (int y = 0; y < SIZE; y++) {
            for (int x = 0; x < SIZE; x++) terrain[y][x] = (byte) (x % 6 == 3 && (x + y) % 11 > 1 ? 0 : 1 + x * y % 3);
        }
        int sum = 0;
        for (int trip = 0; trip < 60; trip++) {
            for (Node node = find(0, trip % SIZE, SIZE - 1, trip * 7 % SIZE); node != null; node = node.parent) sum += node.y;
        }
        return sum;
    }

    private Node find(int fromX, int fromY, int toX, int toY) {
        for (int y = 0; y < SIZE; y++) for (int x = 0; x < SIZE; x++) closed[y][x] = false;
        openCount = 0;
        push(new Node(fromX, fromY, 0, 0, null));
        while (openCount > 0) {
            Node node = pop();
            if (node.x == toX && node.y == toY) return node;
            if (closed[node.y][node.x]) continue;
            closed[node.y][node.x] = true;
            for (int way = 0; way < 4; way++) {
                int x = node.x + STEP_X[way], y = node.y + STEP_Y[way];
                if (x < 0 || y < 0 || x >= SIZE || y >= SIZE || terrain[y][x] == 0 || closed[y][x]) continue;
                int cost = node.cost + terrain[y][x];
                push(new Node(x, y, cost, cost + Math.abs(toX - x) + Math.abs(toY - y), node));
            }
        }
        return null;
    }

    private void push(Node node) {
        int at = openCount++;
        for (; at > 0 && open[at - 1 >> 1].estimate > node.estimate; at = at - 1 >> 1) open[at] = open[at - 1 >> 1];
        open[at] = node;
    }

    private Node pop() {
        Node first = open[0], last = open[--openCount];
        int at = 0;
        for (int child = 1; child < openCount; child = 2 * at + 1) {
            if (child + 1 < openCount && open[child + 1].estimate < open[child].estimate) child++;
            if (open[child].estimate >= last.estimate) break;
            open[at] = open[child];
            at = child;
        }
        open[at] = last;
        return first;
    }
}
