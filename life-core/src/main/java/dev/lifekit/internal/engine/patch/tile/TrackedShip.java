package dev.lifekit.internal.engine.patch.tile;

import static dev.lifekit.internal.kernel.StripRow.GROUP_ROWS;
import static dev.lifekit.internal.kernel.StripRow.MARGIN;

import dev.lifekit.internal.space.Bitboard;
import dev.lifekit.internal.space.RowVisitor;

/**
 * A spaceship whose position is tracked outside the tiles. Each pass of four generations moves it without changing its
 * shape. Instances are reused.
 */
final class TrackedShip {

    /**
     * Cells further from a ship than this distance cannot affect it within a pass of four generations. In the first
     * three generations, the ship and those cells can each grow by three cells. In the fourth, they interact if they
     * are two cells apart.
     */
    static final int CLEARANCE = 2 * (MARGIN - 1) + 2;

    /**
     * The ship's cells, as an 8x8 {@link Bitboard} whose top-left cell is (x, y). It is 0 once the ship is back in the
     * tiles.
     */
    long shape;

    long x;
    long y;
    int dx;
    int dy;

    // The first and last column and row of the ship's path: the rectangle that it needs for the coming passes.
    long left;
    long top;
    long right;
    long bottom;

    /**
     * Reads the ship's shape and position from some rows and columns of a tile whose top-left cell is (tileX, tileY).
     * Returns false if they hold no cell, or if the cells do not fit in an 8x8 square.
     */
    boolean read(long[] rows, int first, int last, long columns, long tileX, long tileY) {
        long used = 0;
        int highest = last;
        for (int row = last; row >= first; row--) {
            used |= rows[row] & columns;
            highest = (rows[row] & columns) != 0 ? row : highest;
        }
        int column = Long.numberOfTrailingZeros(used);
        x = tileX + column - MARGIN;
        y = tileY + highest;
        shape = 0;
        for (int row = highest; row <= last; row++) {
            long cells = (rows[row] & columns) >>> column;
            if (cells != 0 && (cells >= 1 << Bitboard.SIDE || row - highest >= Bitboard.SIDE)) {
                return false;
            }
            shape |= Bitboard.ofRow(cells, row - highest);
        }
        return shape != 0;
    }

    void move(int passes) {
        x += (long) dx * passes;
        y += (long) dy * passes;
    }

    /**
     * Works out the rectangle that the ship crosses in the next {@code passes} passes, with {@link #CLEARANCE} cells
     * around it.
     */
    void planPath(int passes) {
        long columns = shape | (shape >>> 32);
        columns |= columns >>> 16;
        columns |= columns >>> 8;
        int lastColumn = Long.SIZE - 1 - Long.numberOfLeadingZeros(columns & Bitboard.ROW);
        int lastRow = (Long.SIZE - 1 - Long.numberOfLeadingZeros(shape)) / Bitboard.SIDE;
        left = x + Math.min(0, dx * passes) - CLEARANCE;
        top = y + Math.min(0, dy * passes) - CLEARANCE;
        right = x + lastColumn + Math.max(0, dx * passes) + CLEARANCE;
        bottom = y + lastRow + Math.max(0, dy * passes) + CLEARANCE;
    }

    /**
     * Whether two ships may collide: the rectangles that they will cross overlap, and their velocities differ. Ships of
     * the same velocity that have kept apart for one pass stay apart for ever.
     */
    boolean mayMeet(TrackedShip other) {
        return (dx != other.dx || dy != other.dy)
                && left <= other.right
                && other.left <= right
                && top <= other.bottom
                && other.top <= bottom;
    }

    /**
     * Returns a mask of a tile's four-row groups that lie in the rectangle from {@link #planPath}. The rectangle must
     * reach the tile.
     */
    int groupsOf(long tileY) {
        return (2 << (lastRowOf(tileY) / GROUP_ROWS)) - (1 << (firstRowOf(tileY) / GROUP_ROWS));
    }

    /**
     * Counts the live cells of a tile that lie in the rectangle from {@link #planPath}. The rectangle must reach the
     * tile.
     */
    int cellsInPath(long[] rows, long tileX, long tileY) {
        long columns =
                (-1L << Math.max(0, left - tileX + MARGIN)) & (-1L >>> Math.max(0, 63 - (right - tileX + MARGIN)));
        int count = 0;
        for (int row = firstRowOf(tileY), last = lastRowOf(tileY); row <= last; row++) {
            count += Long.bitCount(rows[row] & columns);
        }
        return count;
    }

    private int firstRowOf(long tileY) {
        return (int) Math.max(0, top - tileY);
    }

    private int lastRowOf(long tileY) {
        return (int) Math.min(Tile.HEIGHT - 1, bottom - tileY);
    }

    void visit(RowVisitor visitor) {
        for (int row = 0; row < Bitboard.SIDE; row++) {
            visitor.visit(x, y + row, Bitboard.row(shape, row));
        }
    }
}
