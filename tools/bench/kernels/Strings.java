/** Strings: building a status line, and taking it apart. */
public class Strings implements Kernel {
    public int run() {
        int sum = 0;
        for (int i = 0; i < 100000; i++) {
            String line = "Score: " + i * 7 + " Lives: " + (i & 3);
            int colon = line.indexOf(':');
            sum += Integer.parseInt(line.substring(colon + 2, line.indexOf(' ', colon + 2)));
            for (int c = 0; c < line.length(); c++) sum += line.charAt(c);
            if (line.endsWith("3") || line.equals("Game over")) sum++;
        }
        return sum;
    }
}
