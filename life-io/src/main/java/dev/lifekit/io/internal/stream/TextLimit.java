package dev.lifekit.io.internal.stream;

/**
 * Counts the lines of a file that are text rather than cells: comments, and those that give a rule or a position. Each
 * costs far more to read than a line of cells, so with only the limit on bytes a small gzip file could take hours to
 * read.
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
