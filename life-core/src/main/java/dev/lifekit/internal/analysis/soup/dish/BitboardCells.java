package dev.lifekit.internal.analysis.soup.dish;

import dev.lifekit.Bounds;
import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.space.Bitboard;

/** Converts between a {@link Bitboard}, which is 8x8 cells in one long, and a sorted list of {@link Cells}. */
final class BitboardCells {

    private BitboardCells() {}

    /**
     * Packs cells into one long as an 8x8 square that starts at the top left of their bounding box. Returns 0 if they
     * do not fit.
     */
    static long of(long[] cells) {
        Bounds bounds = Cells.bounds(cells);
        if (Math.max(bounds.width(), bounds.height()) > Bitboard.SIDE) {
            return 0;
        }
        long bitboard = 0;
        for (long cell : cells) {
            bitboard |= Bitboard.cell(Cells.x(cell) - (int) bounds.x(), Cells.y(cell) - (int) bounds.y());
        }
        return bitboard;
    }

    static long[] toCells(long bitboard) {
        long[] cells = new long[Long.bitCount(bitboard)];
        for (int i = 0; i < cells.length; i++, bitboard &= bitboard - 1) {
            int bit = Long.numberOfTrailingZeros(bitboard);
            cells[i] = Cells.at(bit % Bitboard.SIDE, bit / Bitboard.SIDE);
        }
        return cells;
    }
}
