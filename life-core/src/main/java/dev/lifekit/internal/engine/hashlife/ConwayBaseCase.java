package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.rule.ConwayWords;

/**
 * The base case for Conway's rule, in registers. It serves batches too small for the kernel's loops to get going.
 *
 * <p>A word holds two rows of 32 cells, two apart, since that is one mask away from how leaves hold them. Words 2g and
 * 2g + 1 are group g, rows 4g to 4g + 3:
 *
 * <pre>
 *   a = rows 0, 2      Rows 1 and 3 have a above them and c below, and rows 2 and 4 have b and d.
 *   b = rows 1, 3      Their next generation is written over a and b. So each generation moves the
 *   c = rows 2, 4      square up by one row, and the rows that are still right stay at the top.
 *   d = rows 3, 5
 * </pre>
 */
final class ConwayBaseCase implements BaseCase {
    private static final long EVEN_ROWS = 0x0000FFFF0000FFFFL;
    private static final int GROUPS = 8;

    private final long[] words = new long[2 * (GROUPS + 1)];

    @Override
    public void step(long[] squares, int count, int generations, int parity, long[] centres) {
        int top = 8 - generations; // where the wanted rows will start
        for (int square = 0; square < count; square++) {
            load(squares, SQUARE_WORDS * square, 0);
            load(squares, SQUARE_WORDS * square + SQUARE_WORDS / 2, GROUPS);
            for (int left = generations - 1; left >= 0; left--) {
                step(top / 4, (top + 16 + 2 * left + 3) / 4);
            }
            for (int word = 0; word < Arena.LEAF_WORDS; word++) {
                centres[Arena.LEAF_WORDS * square + word] = centre(top + 4 * word);
            }
        }
    }

    private void load(long[] leaves, int from, int at) {
        for (int i = 0; i < Arena.LEAF_WORDS; i++) {
            long west = leaves[from + i];
            long east = leaves[from + Arena.LEAF_WORDS + i];
            words[at + 2 * i] = (west & EVEN_ROWS) | ((east & EVEN_ROWS) << 16);
            words[at + 2 * i + 1] = ((west >>> 16) & EVEN_ROWS) | (east & ~EVEN_ROWS);
        }
    }

    private void step(int firstGroup, int endGroup) {
        long[] rows = words;
        for (int at = 2 * firstGroup; at < 2 * endGroup; at += 2) {
            long a = rows[at];
            long b = rows[at + 1];
            long c = (a >>> 32) | (rows[at + 2] << 32);
            long d = (b >>> 32) | (rows[at + 3] << 32);
            long either = b ^ c;
            long both = b & c;
            rows[at] = ConwayWords.next(b, either ^ a, both | (either & a));
            rows[at + 1] = ConwayWords.next(c, either ^ d, both | (either & d));
        }
    }

    /** The middle 16 columns of four rows, as a word of a leaf. */
    private long centre(int row) {
        return ((rowsFrom(row) >>> 8) & EVEN_ROWS) | ((rowsFrom(row + 1) << 8) & ~EVEN_ROWS);
    }

    private long rowsFrom(int row) {
        int at = 2 * (row >> 2) + (row & 1);
        return (row & 2) == 0 ? words[at] : (words[at] >>> 32) | (words[at + 2] << 32);
    }
}
