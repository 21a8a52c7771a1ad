import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/** Streams: saving and loading a level, with run-length encoded tiles and a list of items. */
public class Levels implements Kernel {
    private static final int WIDTH = 64, HEIGHT = 32, ITEMS = 60;
    private static final String[] KINDS = { "coin", "key", "potion", "door" };

    public int run() {
        int sum = 0;
        try {
            for (int level = 0; level < 30; level++) {
                byte[] saved = save(level);
                for (int attempt = 0; attempt < 10; attempt++) sum = sum * 31 + load(saved);
            }
        } catch (IOException e) {
            throw new RuntimeException(e.toString());
        }
        return sum;
    }

    private static byte[] save(int level) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        for (int left = WIDTH * HEIGHT, run; left > 0; left -= run) {
            run = Math.min(left, 1 + (left + level) % 7);
            out.writeByte(run);
            out.writeShort(left * 31 & 511);
        }
        out.writeInt(ITEMS);
        for (int i = 0; i < ITEMS; i++) {
            out.writeUTF(KINDS[(i + level) % KINDS.length]);
            out.writeShort(i * 17 % WIDTH);
            out.writeShort(i * 5 % HEIGHT);
            out.writeBoolean(i % 3 == 0);
        }
        return bytes.toByteArray();
    }

    private static int load(byte[] saved) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(saved));
        short[][] map = new short[HEIGHT][WIDTH];
        for (int at = 0; at < WIDTH * HEIGHT;) {
            int end = at + in.readUnsignedByte();
            for (short tile = in.readShort(); at < end; at++) map[at / WIDTH][at % WIDTH] = tile;
        }
        int sum = 0;
        for (int left = in.readInt(); left > 0; left--) {
            String kind = in.readUTF();
            int x = in.readShort(), y = in.readShort();
            if (in.readBoolean() || kind.equals("key")) sum += map[y][x];
        }
        return sum;
    }
}
