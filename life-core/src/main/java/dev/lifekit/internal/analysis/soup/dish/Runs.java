package dev.lifekit.internal.analysis.soup.dish;

import static dev.lifekit.internal.kernel.StripRow.GROUP_ROWS;

import dev.lifekit.internal.kernel.StripRow;

/**
 * The ranges of rows, called <em>runs</em>, that are stepped together in one strip. A run is some consecutive groups (4
 * rows each) within one page (256 rows of one column) of a {@link Bitmap}. In the strip the runs follow one another
 * from word 1 on, each with one extra group above it and one below it.
 */
final class Runs {
    /**
     * The most groups of four rows in one range of rows. An element of {@link #changes} has three bit fields of this
     * width, with one bit for each group.
     */
    static final int MOST_GROUPS = 20;

    /**
     * The most words in the strip, which is about 230,000 cells. A soup with more changing cells is left to the tile
     * engine.
     */
    static final int MOST_WORDS = 4096;

    // The position of the top bit of each of the three bit fields in an element of changes. The fields say which groups
    // of four rows changed near the west side, anywhere, and near the east side. The top bit is for the last group in
    // the range of rows.
    static final int WEST = StripRow.WEST_FLAG;
    static final int ANY = WEST + MOST_GROUPS;
    static final int EAST = StripRow.EAST_FLAG;

    private static final int MOST = MOST_WORDS / (3 * GROUP_ROWS);

    /** For each range of rows to be stepped, the index in the bitmap of its first word. */
    final int[] starts = new int[MOST];

    /** For each range of rows to be stepped, the index in the bitmap after its last word. */
    final int[] ends = new int[MOST];

    /** For each range of rows, which of its groups of four rows changed. {@link RunMover#scatter} fills this in. */
    final long[] changes = new long[MOST];

    int count;

    /** The length of the strip in words, including one word at each end that the kernel reads and does not step. */
    int words;

    void clear() {
        count = 0;
        words = 2;
    }

    /**
     * Adds rows to be stepped, and returns false if they do not fit in the strip. {@code groups} has one bit for every
     * 4 rows of the page, which is 256 rows of one column.
     */
    boolean add(int page, long groups) {
        // Fill each gap of 4 or 8 rows. Stepping it costs no more than stepping the margins that two separate ranges of
        // rows would need.
        long rest = groups | (groups << 1 & (groups >>> 1 | groups >>> 2)) | (groups << 2 & groups >>> 1);
        while (rest != 0) {
            int first = Long.numberOfTrailingZeros(rest);
            int length = Long.numberOfTrailingZeros(~(rest >>> first) | 1L << MOST_GROUPS);
            words += (length + 2) * GROUP_ROWS;
            if (words > MOST_WORDS) {
                return false;
            }
            int start = page * Bitmap.PAGE_ROWS + first * GROUP_ROWS;
            starts[count] = start;
            ends[count++] = start + length * GROUP_ROWS;
            rest ^= ((1L << length) - 1) << first;
        }
        return true;
    }

    int rows(int run) {
        return ends[run] - starts[run];
    }

    /**
     * Returns where a range of rows changed, with one bit for every 4 rows of its page (256 rows of one column).
     * {@code field} is {@link #WEST} or {@link #EAST} for changes near that side, or {@link #ANY} for all.
     */
    long changedGroups(int run, int field) {
        long lastAtTop = (changes[run] << (Long.SIZE - 1 - field)) & (-1L << (Long.SIZE - MOST_GROUPS));
        int rowsBelow = -ends[run] & (Bitmap.PAGE_ROWS - 1);
        return lastAtTop >>> (rowsBelow / GROUP_ROWS);
    }
}
