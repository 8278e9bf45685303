package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Arena.LEAF_WORDS;

import dev.lifekit.internal.rule.Diagram;
import dev.lifekit.internal.support.Hashing;
import java.util.stream.IntStream;

/**
 * The base case for rules of more than two states. It cuts a square into <em>blocks</em> of 2x2 cells, each an int with a byte
 * for a cell.
 *
 * <p>Four blocks make a <em>window</em> of 4x4 cells, which decides the next generation of the block in its middle. The rule's
 * diagram takes up to 36 reads for that, but circuits and loops have few distinct windows, so a small cache answers most in one.
 * The new block is written over the window's top-left one. So each generation moves the square up and left by a cell, and makes
 * it a block shorter.
 */
final class DiagramBaseCase implements BaseCase {
    /** The cache grows with the batch, and so with the store. */
    private static final int WINDOWS_PER_TASK = 64;

    /** An entry is the west half of a window, its east half, and the new block. All zeros is true of every rule. */
    private static final int ENTRY_WORDS = 3;

    static final int BYTES_PER_TASK = WINDOWS_PER_TASK * ENTRY_WORDS * Long.BYTES;

    /** The blocks along the side of the largest square. */
    private static final int STRIDE = 8;

    private final Diagram diagram;
    private final int side;
    private final int[] blocks = new int[STRIDE * STRIDE];

    /** The top-left block of each window, in the order of stepping. One loop over this is much faster than three short ones. */
    private final int[][] windowsByGenerations;

    private final long[] cache;
    private final int cacheShift;

    // The cells of each half of a window that matter. Without the corners, fewer windows are distinct.
    private final long westCells;
    private final long eastCells;

    DiagramBaseCase(Diagram diagram, int batch) {
        this.diagram = diagram;
        side = LeafFormat.forStates(diagram.stateCount()).side();
        windowsByGenerations =
                IntStream.rangeClosed(0, side / 2).mapToObj(this::listWindows).toArray(int[][]::new);
        int windows = Integer.highestOneBit(WINDOWS_PER_TASK * batch);
        cache = new long[ENTRY_WORDS * windows];
        cacheShift = Long.SIZE - Integer.numberOfTrailingZeros(windows);
        westCells = diagram.readsCorners() ? -1 : 0xFF00FFFF_FFFFFF00L;
        eastCells = diagram.readsCorners() ? -1 : 0x00FFFFFF_FFFF00FFL;
    }

    @Override
    public void step(long[] squares, int count, int generations, int phase, long[] centres) {
        int margin = side / 2 - generations; // too far from the centre to matter
        int[] windows = windowsByGenerations[generations];
        for (int square = 0; square < count; square++) {
            for (int y = 0; y < side - margin; y++) {
                int top = margin + 2 * y;
                cut(row(squares, square, top), row(squares, square, top + 1), margin, STRIDE * y);
            }
            stepBlocks(windows);
            for (int y = 0; y < side / 2; y++) {
                putTwoRows(centres, LEAF_WORDS * square, y);
            }
        }
    }

    /** A row of a square in one word: 16 cells of four bits, or 8 of eight. */
    private long row(long[] squares, int square, int y) {
        int west = SQUARE_WORDS * square + (y < side ? 0 : 2 * LEAF_WORDS);
        return leafRow(squares, west, y & (side - 1)) | leafRow(squares, west + LEAF_WORDS, y & (side - 1)) << 32;
    }

    /** Cells of sixteen bits lose their empty high halves. */
    private long leafRow(long[] leaves, int at, int y) {
        if (hasNibbles()) {
            return (leaves[at + (y >> 1)] >>> (Integer.SIZE * y)) & 0xFFFFFFFFL;
        }
        long pairs = (leaves[at + y] | (leaves[at + y] >>> 8)) & 0x0000FFFF0000FFFFL;
        return (pairs | (pairs >>> 16)) & 0xFFFFFFFFL;
    }

    private boolean hasNibbles() {
        return side == LeafFormat.NIBBLES.side();
    }

    /** Makes a row of blocks from two rows of cells. */
    private void cut(long upper, long lower, int margin, int at) {
        for (int x = 0; x < side - margin; x++) {
            int cell = margin + 2 * x;
            if (hasNibbles()) {
                int pairs = ((int) (upper >>> (4 * cell)) & 0xFF) | ((int) (lower >>> (4 * cell)) & 0xFF) << 16;
                blocks[at + x] = (pairs | pairs << 4) & 0x0F0F0F0F;
            } else {
                blocks[at + x] = ((int) (upper >>> (8 * cell)) & 0xFFFF) | (int) (lower >>> (8 * cell)) << 16;
            }
        }
    }

    private void putTwoRows(long[] leaves, int at, int y) {
        long upper = 0;
        long lower = 0;
        for (int x = 0; x < side / 2; x++) {
            long block = Integer.toUnsignedLong(blocks[STRIDE * y + x]);
            if (hasNibbles()) {
                upper |= ((block | block >>> 4) & 0xFF) << (8 * x);
                lower |= ((block >>> 16 | block >>> 20) & 0xFF) << (8 * x);
            } else {
                upper |= ((block & 0xFF) | (block & 0xFF00) << 8) << (32 * x);
                lower |= ((block >>> 16 & 0xFF) | (block >>> 24) << 16) << (32 * x);
            }
        }
        if (hasNibbles()) {
            leaves[at + y] = upper | lower << 32;
        } else {
            leaves[at + 2 * y] = upper;
            leaves[at + 2 * y + 1] = lower;
        }
    }

    private int[] listWindows(int generations) {
        IntStream.Builder windows = IntStream.builder();
        for (int across = side / 2 + generations - 1; across >= side / 2; across--) {
            for (int i = 0; i < across * across; i++) {
                windows.add(STRIDE * (i / across) + i % across);
            }
        }
        return windows.build().toArray();
    }

    private void stepBlocks(int[] windows) {
        for (int block : windows) {
            long west = Arena.pair(blocks[block], blocks[block + STRIDE]) & westCells;
            long east = Arena.pair(blocks[block + 1], blocks[block + 1 + STRIDE]) & eastCells;
            int at = ENTRY_WORDS * (int) ((west * Hashing.GOLDEN + east * NodeIndex.MIXER) >>> cacheShift);
            if (((cache[at] ^ west) | (cache[at + 1] ^ east)) != 0) {
                learn(at, west, east);
            }
            blocks[block] = (int) cache[at + 2];
        }
    }

    private void learn(int at, long west, long east) {
        int block = 0;
        for (int y = 0; y < 2; y++) {
            int above = windowRow(west, east, y);
            int here = windowRow(west, east, y + 1);
            int below = windowRow(west, east, y + 2);
            block |= (cell(above, here, below) | cell(above >>> 8, here >>> 8, below >>> 8) << 8) << (16 * y);
        }
        cache[at] = west;
        cache[at + 1] = east;
        cache[at + 2] = block;
    }

    private static int windowRow(long west, long east, int y) {
        return ((int) (west >>> (16 * y)) & 0xFFFF) | (int) (east >>> (16 * y)) << 16;
    }

    /** The next state of the second cell of a row. */
    private int cell(int above, int here, int below) {
        return diagram.next(
                above & 0xFF,
                above >>> 8 & 0xFF,
                above >>> 16 & 0xFF,
                here & 0xFF,
                here >>> 8 & 0xFF,
                here >>> 16 & 0xFF,
                below & 0xFF,
                below >>> 8 & 0xFF,
                below >>> 16 & 0xFF);
    }
}
