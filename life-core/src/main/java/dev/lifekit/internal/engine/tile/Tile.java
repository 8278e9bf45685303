package dev.lifekit.internal.engine.tile;

import static dev.lifekit.internal.engine.BitParallelEngine.COLUMN_WIDTH;
import static dev.lifekit.internal.engine.BitParallelEngine.MARGIN;

/**
 * 56x64 cells in both buffers. A tile is 64 rows high so that any set of its rows is one {@code long}, with row r as bit r.
 * Sleep is tracked with such sets, so a lone glider costs the twenty rows around it, not the tile.
 */
final class Tile {
    static final int HEIGHT = Long.SIZE;
    static final long OWN_CELLS = ((1L << COLUMN_WIDTH) - 1) << MARGIN;

    /** Both buffers, the object, its links and its share of the lists. */
    static final int BYTES = 2 * HEIGHT * Long.BYTES + 200;

    /** One buffer starts at index 0, and the other at {@code HEIGHT}. The margin bits are 0. */
    final long[] rows = new long[2 * HEIGHT];

    /** The 3x3 tiles around this one, read like a page. */
    final Tile[] around = new Tile[9];

    /** The top-left cell. */
    long x;

    long y;

    /** The rows that the coming pass works on. */
    long due;

    /** The rows that are not as they were two passes ago. */
    long changed;

    /** Those of them whose change may be near enough to reach the tile on that side. */
    long changedWest;

    long changedEast;

    /** The rows edited since the last pass, and the union of the cells edited in them. */
    long editedRows;

    long editedCells;

    static int index(int dx, int dy) {
        return 4 + dx + 3 * dy;
    }

    /** The cells whose influence crosses the west edge within {@code depth} generations. */
    static long westRim(int depth) {
        return ((1L << depth) - 1) << MARGIN;
    }

    static long eastRim(int depth) {
        return westRim(depth) << (COLUMN_WIDTH - depth);
    }

    /** Counts the edits as changes. That is done before the next pass and again after it. */
    void markEditsChanged() {
        changed |= editedRows;
        changedWest |= (editedCells & westRim(MARGIN)) == 0 ? 0 : editedRows;
        changedEast |= (editedCells & eastRim(MARGIN)) == 0 ? 0 : editedRows;
    }

    boolean isEmpty() {
        for (long row : rows) {
            if (row != 0) {
                return false;
            }
        }
        return true;
    }
}
