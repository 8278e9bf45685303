package dev.lifekit.io.internal.stream;

/**
 * Counts a file's comments and header lines, such as a line that gives a rule or a position. They need a limit of their
 * own, because each takes far longer to read than a line of cells. A small gzip file full of them could otherwise take
 * hours to read.
 */
final class TextLimit {
    static final String EXCEEDED = "comments and header lines are past the limit of 100,000 lines or 16 MiB";

    private static final int MOST_LINES = 100_000;
    private static final int MOST_BYTES = 1 << 24;

    private long lines;
    private long bytes;

    /** Counts one comment or header line. Returns false if such lines are now too many, or too long in total. */
    boolean admits(int lineBytes) {
        lines++;
        bytes += lineBytes;
        return lines <= MOST_LINES && bytes <= MOST_BYTES;
    }
}
