package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Arena.LEAF_WORDS;

import dev.lifekit.internal.rule.Diagram;
import java.util.Arrays;

/**
 * The base case for rules of more than two states. Each row of a square is one word: 16 cells of four bits, or 8 of eight.
 *
 * <p>It steps 2x2 cells at a time, from the 4x4 <em>window</em> around them. The rule's diagram takes up to 36 reads for that,
 * but circuits and loops have few distinct windows, so a small cache answers most in one. The new cells are written over the
 * window's top-left corner. So each generation moves the square up and left by a cell, and two cells shorter.
 */
final class DiagramBaseCase implements BaseCase {
    /** The cache grows with the batch, and so with the store. */
    private static final int WINDOWS_PER_TASK = 64;

    /** An entry is the upper half of a window, its lower half, and the two new rows. All zeros is true of every rule. */
    private static final int ENTRY_WORDS = 3;

    static final int BYTES_PER_TASK = WINDOWS_PER_TASK * ENTRY_WORDS * Long.BYTES;

    private final Diagram diagram;
    private final int side;
    private final int cellBits;
    private final long windowRow;
    private final long[] rows;
    private final long[] cache;
    private final int cacheShift;

    DiagramBaseCase(Diagram diagram, int batch) {
        this.diagram = diagram;
        side = LeafFormat.forStates(diagram.stateCount()).side();
        cellBits = Integer.SIZE / side;
        windowRow = (1L << (4 * cellBits)) - 1;
        rows = new long[2 * side];
        int windows = Integer.highestOneBit(WINDOWS_PER_TASK * batch);
        cache = new long[ENTRY_WORDS * windows];
        cacheShift = Long.SIZE - Integer.numberOfTrailingZeros(windows);
    }

    @Override
    public void step(long[] squares, int count, int generations, int phase, long[] centres) {
        int margin = side / 2 - generations; // too far from the centre to matter
        Arrays.fill(centres, 0, LEAF_WORDS * count, 0);
        for (int square = 0; square < count; square++) {
            for (int y = margin; y < 2 * side - margin; y++) {
                int west = SQUARE_WORDS * square + (y < side ? 0 : 2 * LEAF_WORDS);
                long row = row(squares, west, y & (side - 1)) | (row(squares, west + LEAF_WORDS, y & (side - 1)) << 32);
                rows[y - margin] = row >>> (margin * cellBits);
            }
            for (int left = generations - 1; left >= 0; left--) {
                for (int y = 0; y < side + 2 * left; y += 2) {
                    stepTwoRows(y, (side + 2 * left) * cellBits);
                }
            }
            for (int y = 0; y < side; y++) {
                putRow(centres, LEAF_WORDS * square, y, rows[y] & 0xFFFFFFFFL);
            }
        }
    }

    /** A row of a leaf in 32 bits. Cells of sixteen bits lose their empty high halves. */
    private long row(long[] leaves, int at, int y) {
        if (side == LeafFormat.NIBBLES.side()) {
            return (leaves[at + (y >> 1)] >>> (Integer.SIZE * y)) & 0xFFFFFFFFL;
        }
        long pairs = (leaves[at + y] | (leaves[at + y] >>> 8)) & 0x0000FFFF0000FFFFL;
        return (pairs | (pairs >>> 16)) & 0xFFFFFFFFL;
    }

    private void putRow(long[] leaves, int at, int y, long row) {
        if (side == LeafFormat.NIBBLES.side()) {
            leaves[at + (y >> 1)] |= row << (Integer.SIZE * y);
        } else {
            long pairs = (row | (row << 16)) & 0x0000FFFF0000FFFFL;
            leaves[at + y] = (pairs | (pairs << 8)) & 0x00FF00FF00FF00FFL;
        }
    }

    private void stepTwoRows(int y, int newBits) {
        long first = rows[y];
        long second = rows[y + 1];
        long third = rows[y + 2];
        long fourth = rows[y + 3];
        long upperRow = 0;
        long lowerRow = 0;
        for (int bit = 0; bit < newBits; bit += 2 * cellBits) {
            long upper = ((first >>> bit) & windowRow) | (((second >>> bit) & windowRow) << 32);
            long lower = ((third >>> bit) & windowRow) | (((fourth >>> bit) & windowRow) << 32);
            int at = ENTRY_WORDS * (int) (NodeIndex.hash(upper, lower) >>> cacheShift);
            if (((cache[at] ^ upper) | (cache[at + 1] ^ lower)) != 0) {
                learn(at, upper, lower);
            }
            upperRow |= (cache[at + 2] & 0xFFFFFFFFL) << bit;
            lowerRow |= (cache[at + 2] >>> 32) << bit;
        }
        rows[y] = upperRow;
        rows[y + 1] = lowerRow;
    }

    private void learn(int at, long upper, long lower) {
        int top = twoCells(Arena.low(upper), Arena.high(upper), Arena.low(lower));
        int bottom = twoCells(Arena.high(upper), Arena.low(lower), Arena.high(lower));
        cache[at] = upper;
        cache[at + 1] = lower;
        cache[at + 2] = Arena.pair(top, bottom);
    }

    private int twoCells(int above, int here, int below) {
        return cell(above, here, below) | (cell(above >>> cellBits, here >>> cellBits, below >>> cellBits) << cellBits);
    }

    /** The next state of the second cell of a row. */
    private int cell(int above, int here, int below) {
        int mask = (1 << cellBits) - 1;
        int middle = cellBits;
        int east = 2 * cellBits;
        return diagram.next(
                above & mask,
                (above >>> middle) & mask,
                (above >>> east) & mask,
                here & mask,
                (here >>> middle) & mask,
                (here >>> east) & mask,
                below & mask,
                (below >>> middle) & mask,
                (below >>> east) & mask);
    }
}
