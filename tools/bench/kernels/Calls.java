/** Static calls and recursion: a game-tree search. */
public class Calls implements Kernel {
    public int run() {
        return search(11, 12345, true);
    }

    private static int search(int depth, int position, boolean mine) {
        if (depth == 0) return score(position);
        int best = mine ? -1000 : 1000;
        for (int move = 0; move < 4; move++) {
            int value = search(depth - 1, play(position, move), !mine);
            best = mine ? Math.max(best, value) : Math.min(best, value);
        }
        return best;
    }

    private static int play(int position, int move) {
        return position * 31 + move * 17 + (position >>> 7);
    }

    private static int score(int position) {
        return (position >> 3 & 511) - 256;
    }
}
