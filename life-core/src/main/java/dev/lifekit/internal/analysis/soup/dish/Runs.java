package dev.lifekit.internal.analysis.soup.dish;

import static dev.lifekit.internal.kernel.StripRow.GROUP_ROWS;

import dev.lifekit.internal.kernel.StripRow;

/**
 * The runs that go into one strip. A run is some consecutive groups of one page of a {@link Bitmap}. In the strip they
 * follow one another from word 1 on, each with one more group above it and below it.
 */
final class Runs {
    /** A run's changes are three fields of this many bits, one bit for each group. */
    static final int MOST_GROUPS = 20;

    /** About 230,000 cells. A soup with more changing cells than that is left to the tile engine. */
    static final int MOST_WORDS = 4096;

    // The top bit of each field. The fields say which groups changed near the west side, anywhere, and near the east
    // side.
    // The top bit is for the run's last group.
    static final int WEST = StripRow.WEST_FLAG;
    static final int ANY = WEST + MOST_GROUPS;
    static final int EAST = StripRow.EAST_FLAG;

    private static final int MOST = MOST_WORDS / (3 * GROUP_ROWS);

    /** The index in the bitmap of each run's first word. */
    final int[] starts = new int[MOST];

    /** The index after its last. */
    final int[] ends = new int[MOST];

    /** For each run, which of its groups changed. The mover fills this in. */
    final long[] changes = new long[MOST];

    int count;

    /** The length of the strip, with the word at each end that the kernel only reads. */
    int words;

    void clear() {
        count = 0;
        words = 2;
    }

    /** Adds some groups of a page, and returns false if they do not fit. */
    boolean add(int page, long groups) {
        // Stepping a gap of one or two groups costs no more than the margins of two runs.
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

    /** The groups that one field of a run's changes names, as a set of those of its page. */
    long changedGroups(int run, int field) {
        long lastAtTop = (changes[run] << (Long.SIZE - 1 - field)) & (-1L << (Long.SIZE - MOST_GROUPS));
        int rowsBelow = -ends[run] & (Bitmap.PAGE_ROWS - 1);
        return lastAtTop >>> (rowsBelow / GROUP_ROWS);
    }
}
