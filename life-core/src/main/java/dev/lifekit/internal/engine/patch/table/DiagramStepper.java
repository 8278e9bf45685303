package dev.lifekit.internal.engine.patch.table;

import static dev.lifekit.internal.support.Branchless.oneUnlessZero;

/**
 * Steps any rule of range 1, by looking it up in a {@link WordDiagram}. A word holds eight cells side by side, and
 * stepping it costs dozens of array reads. So each word with no change in or next to it is skipped. In a pattern such
 * as a WireWorld circuit, that is most of them.
 *
 * <p>A tile records only its own changes, and not its neighbours'. So the cells on a tile's edge are always checked.
 */
final class DiagramStepper implements TileStepper {
    private static final int COLUMNS = BytePacking.COLUMNS;

    // Offsets into TableTile.changedRows. A row of a tile is several words of eight cells, and a tile is 64 rows high.
    // Bit y of changedRows[ANY_LANE + i] is set if any cell changed in word i of row y. FIRST_LANE and LAST_LANE give
    // the same for only the word's leftmost cell, and only its rightmost.
    private static final int ANY_LANE = 0;
    private static final int FIRST_LANE = COLUMNS;
    private static final int LAST_LANE = 2 * COLUMNS;

    private final TableTiles tiles;
    private final WordDiagram diagram;

    DiagramStepper(TableTiles tiles, WordDiagram diagram) {
        this.tiles = tiles;
        this.diagram = diagram;
    }

    @Override
    public void step(TableTile tile, Window window) {
        int lastColumn = (tile.due.right - 1) / Lanes.COUNT;
        long[] changed = tile.changedRows;
        long dueRows = (-1L >>> -tile.due.height()) << tile.due.top;
        long edgeRows = 1 | 1L << (tile.height - 1);
        long changedToTheWest = 0;
        for (int column = tile.due.left / Lanes.COUNT; column <= lastColumn; column++) {
            long near = changed[ANY_LANE + column]
                    | changedToTheWest
                    | (column + 1 < COLUMNS ? changed[FIRST_LANE + column + 1] : 0);
            long rows = tile.coarsePasses > 0 ? dueRows : dueRows & (near | near << 1 | near >>> 1 | edgeRows);
            if (column == 0 && tile.due.left == 0) {
                rows |= rowsThatAlter(tile, window, 0, dueRows & ~rows);
            }
            if (column == lastColumn && tile.due.right == tile.width) {
                rows |= rowsThatAlter(tile, window, tile.width - 1, dueRows & ~rows);
            }
            changedToTheWest = changed[LAST_LANE + column];
            rewrite(tile, window, column, rows);
        }
    }

    /**
     * Checks the cell in column {@code x} of each row in the mask {@code rows}. Returns a mask of the rows where the
     * array that the pass writes does not already hold that cell's next state.
     */
    private long rowsThatAlter(TableTile tile, Window window, int x, long rows) {
        int lane = x % Lanes.COUNT;
        int from = window.indexOf(x / Lanes.COUNT) - tile.due.top;
        int to = x / Lanes.COUNT * BytePacking.SIDE;
        long altered = 0;
        for (; rows != 0; rows &= rows - 1) {
            int row = Long.numberOfTrailingZeros(rows);
            int next = diagram.next(window.words, from + row, window.rows, lane);
            altered |= oneUnlessZero(next ^ Lanes.get(tiles.older(tile)[to + row], lane)) << row;
        }
        return altered;
    }

    private void rewrite(TableTile tile, Window window, int column, long rows) {
        long[] words = tiles.older(tile);
        long onBoard = Lanes.first(tile.width - column * Lanes.COUNT);
        int from = window.indexOf(column) - tile.due.top;
        int to = column * BytePacking.SIDE;
        long lanes = 0;
        long anyLane = 0;
        long firstLane = 0;
        long lastLane = 0;
        for (; rows != 0; rows &= rows - 1) {
            int row = Long.numberOfTrailingZeros(rows);
            long next = diagram.next(window.words, from + row, window.rows) & onBoard;
            long altered = next ^ words[to + row];
            words[to + row] = next;
            lanes |= altered;
            anyLane |= oneUnlessZero(altered) << row;
            firstLane |= oneUnlessZero(altered & 0xFF) << row;
            lastLane |= oneUnlessZero(altered >>> 56) << row;
        }
        tile.changedRows[ANY_LANE + column] = anyLane;
        tile.changedRows[FIRST_LANE + column] = firstLane;
        tile.changedRows[LAST_LANE + column] = lastLane;
        if (lanes != 0) {
            tile.rewritten.include(
                    column * Lanes.COUNT + Long.numberOfTrailingZeros(lanes) / Byte.SIZE,
                    Long.numberOfTrailingZeros(anyLane),
                    (column + 1) * Lanes.COUNT - Long.numberOfLeadingZeros(lanes) / Byte.SIZE,
                    Long.SIZE - Long.numberOfLeadingZeros(anyLane));
        }
    }
}
