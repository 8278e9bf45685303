package dev.lifekit.internal.analysis.soup.dish;

import static dev.lifekit.internal.analysis.soup.dish.Bitmap.GROUP_ROWS;

/**
 * The stretches of a {@link Bitmap} that go into one strip. Each lies within a page. In the strip they follow one another
 * from word 1 on, each with one more group above it and below it.
 */
final class Runs {
    /** A run's changes are three fields of this many bits, one bit for each group. */
    static final int MOST_GROUPS = 20;

    /** About 230,000 cells. A soup that is so busy is not one for the dish. */
    static final int MOST_WORDS = 4096;

    // The top bit of each field, which is that of the run's last group: has it changed, and near which side?
    static final int ANY = 20;
    static final int WEST = 40;
    static final int EAST = 60;

    // The cells that can affect the next column within a round.
    static final long WEST_RIM = 0xFL << Bitmap.MARGIN;
    static final long EAST_RIM = 0xFL << Bitmap.COLUMN_WIDTH;

    private static final int MOST = MOST_WORDS / (3 * GROUP_ROWS);

    /** The index in the bitmap of each run's first word. */
    final int[] starts = new int[MOST];

    /** The index after its last. */
    final int[] ends = new int[MOST];

    /** What the mover found for each run. */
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
