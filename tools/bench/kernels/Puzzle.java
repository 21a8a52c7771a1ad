import java.util.Enumeration;
import java.util.Random;
import java.util.Vector;

/** A match-three board: random swaps, a list of the matches, and gems that fall. */
public class Puzzle implements Kernel {
    private static final int SIZE = 8, COLORS = 5;

    static class Match {
        private final int column, row, length;
        private final boolean isUpright;

        Match(int column, int row, int length, boolean isUpright) {
            this.column = column;
            this.row = row;
            this.length = length;
            this.isUpright = isUpright;
        }

        int clear(int[][] board) {
            for (int i = 0; i < length; i++) board[isUpright ? column : column + i][isUpright ? row + i : row] = 0;
            return length * length;
        }
    }

    private int[][] board;
    private Random random;

    public int run() {
        board = new int[SIZE][SIZE];
        random = new Random(7);
        refill();
        int score = 0;
        for (int move = 0; move < 6000; move++) {
            swap(random.nextInt(SIZE - 1), random.nextInt(SIZE));
            for (Vector matches = findMatches(); !matches.isEmpty(); matches = findMatches()) {
                for (Enumeration each = matches.elements(); each.hasMoreElements();) score += ((Match) each.nextElement()).clear(board);
                refill();
            }
        }
        return score;
    }

    private synchronized void swap(int column, int row) {
        int gem = board[column][row];
        board[column][row] = board[column + 1][row];
        board[column + 1][row] = gem;
    }

    private Vector findMatches() {
        Vector matches = new Vector();
        for (int line = 0; line < SIZE; line++) {
            for (int start = 0, end; start < SIZE; start = end) {
                for (end = start + 1; end < SIZE && board[line][end] == board[line][start];) end++;
                if (end - start >= 3) matches.addElement(new Match(line, start, end - start, true));
            }
            for (int start = 0, end; start < SIZE; start = end) {
                for (end = start + 1; end < SIZE && board[end][line] == board[start][line];) end++;
                if (end - start >= 3) matches.addElement(new Match(start, line, end - start, false));
            }
        }
        return matches;
    }

    private synchronized void refill() {
        for (int column = 0; column < SIZE; column++) {
            int[] gems = board[column];
            for (int row = 0; row < SIZE; row++) {
                if (gems[row] != 0) continue;
                System.arraycopy(gems, 0, gems, 1, row);
                gems[0] = 1 + (random.nextInt() >>> 1) % COLORS;
            }
        }
    }
}
