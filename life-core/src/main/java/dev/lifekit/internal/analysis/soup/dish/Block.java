package dev.lifekit.internal.analysis.soup.dish;

import dev.lifekit.Bounds;
import dev.lifekit.internal.analysis.objects.Cells;

/** A square of 8x8 cells as one {@code long}, in which cell (x, y) is bit 8y + x. Nearly every object of a soup fits one. */
final class Block {
    static final int SIDE = 8;

    /** The top row. */
    static final long ROW = 0xFF;

    private Block() {}

    static long cell(int x, int y) {
        return 1L << (SIDE * y + x);
    }

    /** The block of some cells, with its corner at that of their bounds, or 0 if they do not fit. */
    static long of(long[] cells) {
        Bounds bounds = Cells.bounds(cells);
        if (Math.max(bounds.width(), bounds.height()) > SIDE) {
            return 0;
        }
        long block = 0;
        for (long cell : cells) {
            block |= cell(Cells.x(cell) - (int) bounds.x(), Cells.y(cell) - (int) bounds.y());
        }
        return block;
    }

    static long[] toCells(long block) {
        long[] cells = new long[Long.bitCount(block)];
        for (int i = 0; i < cells.length; i++, block &= block - 1) {
            int bit = Long.numberOfTrailingZeros(block);
            cells[i] = Cells.at(bit % SIDE, bit / SIDE);
        }
        return cells;
    }
}
