package dev.lifekit.internal.space;

/**
 * A square of 8x8 cells as one {@code long}, in which cell (x, y) is bit 8y + x. Most small objects and ships fit in
 * such a square.
 */
public final class Bitboard {
    public static final int SIDE = 8;

    /** The mask of the eight cells of the top row. */
    public static final long ROW = 0xFF;

    private Bitboard() {}

    public static long cell(int x, int y) {
        return 1L << (SIDE * y + x);
    }

    /** Returns row y, with cell x as bit x. */
    public static long row(long board, int y) {
        return (board >>> (SIDE * y)) & ROW;
    }

    /** Returns a bitboard whose row y is the low eight bits of {@code cells}, and whose other rows are empty. */
    public static long ofRow(long cells, int y) {
        return (cells & ROW) << (SIDE * y);
    }
}
