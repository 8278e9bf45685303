package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Arena.LEAF_WORDS;

import dev.lifekit.internal.kernel.CompiledDynamics;
import dev.lifekit.internal.kernel.StripKernel;

/**
 * Steps the smallest squares of HashLife, those of four leaves, for rules of two states. It copies many squares into
 * one strip, in pairs side by side, so that the kernel's loop is long enough to gain from vectors. Squares that touch
 * in the strip make each other's edge cells wrong, but the errors never reach the centres, which are all that is kept.
 */
final class KernelBaseCase implements BaseCase {
    /**
     * The bytes of working space for one square: its rows in this class's two strips, and in the kernel's own arrays.
     */
    static final int BYTES_PER_SQUARE = 512;

    /** The most squares in one strip. With more, the kernel's arrays would not fit in the L1 cache. */
    private static final int MOST_SQUARES = 32;

    private static final int SIDE = 32;
    private static final int MARGIN = 8;
    private static final long ROW = 0xFFFF;

    private final CompiledDynamics rule;
    private final StripKernel kernel;
    private long[] cells;
    private long[] next;

    KernelBaseCase(CompiledDynamics rule, int batch) {
        this.rule = rule;
        kernel = new StripKernel(SIDE * ((Math.min(batch, MOST_SQUARES) + 1) / 2));
        cells = kernel.newStrip();
        next = kernel.newStrip();
    }

    @Override
    public void step(long[] squares, int count, int generations, int parity, long[] centres) {
        for (int first = 0; first < count; first += MOST_SQUARES) {
            int end = Math.min(first + MOST_SQUARES, count);
            int rows = 0;
            for (int square = first; square < end; square += 2, rows += SIDE) {
                load(squares, SQUARE_WORDS * square, SQUARE_WORDS * Math.min(square + 1, end - 1), rows);
            }
            for (int left = generations; left > 0; left--) {
                kernel.step(rule.usual(parity + generations - left), cells, next, rows - MARGIN + left, -1L);
                long[] stepped = next;
                next = cells;
                cells = stepped;
            }
            for (int square = first; square < end; square++) {
                int place = square - first;
                store(SIDE * (place / 2) + MARGIN, SIDE * (place % 2) + MARGIN, centres, LEAF_WORDS * square);
            }
        }
    }

    /**
     * Copies two squares of 32x32 cells side by side into the strip, from row {@code top} down. Each square is given as
     * four 16x16 leaves, with four rows in each word, whereas a word of the strip is one row of 64 cells.
     */
    private void load(long[] squares, int west, int east, int top) {
        for (int word = 0; word < 2 * LEAF_WORDS; word++) {
            int at = word + (word & LEAF_WORDS);
            long a = squares[west + at];
            long b = squares[west + at + LEAF_WORDS];
            long c = squares[east + at];
            long d = squares[east + at + LEAF_WORDS];
            long evenWest = evenRows(a, b);
            long oddWest = oddRows(a, b);
            long evenEast = evenRows(c, d);
            long oddEast = oddRows(c, d);
            int row = top + 4 * word;
            cells[row] = Arena.pair((int) evenWest, (int) evenEast);
            cells[row + 1] = Arena.pair((int) oddWest, (int) oddEast);
            cells[row + 2] = Arena.pair(Arena.high(evenWest), Arena.high(evenEast));
            cells[row + 3] = Arena.pair(Arena.high(oddWest), Arena.high(oddEast));
        }
    }

    /** Joins two words of 4 rows by 16 cells side by side, and returns the even rows (0 and 2), 32 cells each. */
    private static long evenRows(long west, long east) {
        return (west & 0x0000FFFF0000FFFFL) | ((east & 0x0000FFFF0000FFFFL) << 16);
    }

    private static long oddRows(long west, long east) {
        return ((west >>> 16) & 0x0000FFFF0000FFFFL) | (east & 0xFFFF0000FFFF0000L);
    }

    private void store(int top, int left, long[] centres, int at) {
        for (int word = 0; word < LEAF_WORDS; word++) {
            int row = top + 4 * word;
            centres[at + word] = ((cells[row] >>> left) & ROW)
                    | (((cells[row + 1] >>> left) & ROW) << 16)
                    | (((cells[row + 2] >>> left) & ROW) << 32)
                    | ((cells[row + 3] >>> left) << 48);
        }
    }
}
