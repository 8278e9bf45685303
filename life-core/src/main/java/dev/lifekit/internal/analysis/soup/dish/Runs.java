package dev.lifekit.internal.analysis.soup.dish;

import static dev.lifekit.internal.kernel.StripRow.GROUP_ROWS;

import dev.lifekit.internal.kernel.StripRow;

/**
 * The list of <em>runs</em> that one pass steps. A run is a range of rows within one 56x256 block of a {@link Bitmap},
 * and its height is a multiple of 4.
 *
 * <p>For stepping, the runs are copied into the strip one after another, starting at index 1. Each has a margin of 4
 * rows above it and 4 below it.
 */
final class Runs {
    /**
     * The greatest height of one range of rows to be stepped, in groups of 4 rows. Each mask in {@link #changes} has
     * one bit for each group, so it is this many bits wide.
     */
    static final int MOST_GROUPS = 20;

    /**
     * The most words in the strip. They hold about 230,000 cells. A soup that needs more in one pass is left to the
     * tile engine.
     */
    static final int MOST_WORDS = 4096;

    // Each long in "changes" holds three masks for one range of stepped rows. A mask has one bit for every 4 rows, with
    // the bottom rows in its highest bit. These constants are the positions of those highest bits. The WEST and EAST
    // masks show changes near those ends of the rows, and the ANY mask shows changes anywhere.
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
     * Adds some rows of a page (a 56x256 block of cells) to those to be stepped. {@code groups} has one bit for every 4
     * rows. Returns false if the rows do not fit in the strip.
     */
    boolean add(int page, long groups) {
        // Join two ranges of rows that are only 4 or 8 rows apart. Stepping the gap costs no more than stepping the
        // margins of two separate ranges.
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
     * Returns a mask of the rows that changed when range number {@code run} was stepped. The mask covers the whole
     * 256-row block that holds the range, with one bit for every 4 rows.
     *
     * @param field {@link #WEST} or {@link #EAST} for only the changes near that side, or {@link #ANY} for all
     */
    long changedGroups(int run, int field) {
        long lastAtTop = (changes[run] << (Long.SIZE - 1 - field)) & (-1L << (Long.SIZE - MOST_GROUPS));
        int rowsBelow = -ends[run] & (Bitmap.PAGE_ROWS - 1);
        return lastAtTop >>> (rowsBelow / GROUP_ROWS);
    }
}
