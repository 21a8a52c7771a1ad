/** One round of game-like work. It returns a checksum, which must be the same on every machine. */
public interface Kernel {
    int run();
}
