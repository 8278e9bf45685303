package dev.lifekit.internal.engine.patch.table;

import java.util.Arrays;

/**
 * Steps a long-range rule. A subclass finds the cells whose neighbour counts allow a birth or a survival, and this
 * class then writes the next states.
 */
abstract class RangeStepper implements TileStepper {
    final TableTiles tiles;
    private final PlanePacking packing;

    /**
     * The cells whose neighbour counts allow a birth or a survival. The array is laid out like a bit plane of a tile,
     * and is all 0 again after each tile is stepped.
     */
    final long[] lives;

    RangeStepper(TableTiles tiles) {
        this.tiles = tiles;
        packing = (PlanePacking) tiles.packing;
        lives = new long[tiles.side * tiles.side / Long.SIZE];
    }

    /** Marks in {@link #lives} the cells of {@code due} whose neighbour counts allow a birth or a survival. */
    abstract void findLives(Box due, Window window);

    /**
     * Marks in {@link #lives} the cells of one row whose neighbour sums allow a birth or a survival. {@code row} counts
     * from the top of the rectangle {@code due}, and the row's sums start at {@code sums[first]}.
     */
    final void findLivesInRow(Box due, Window window, int row, SumTable sumTable, int[] sums, int first) {
        for (int x = due.left; x < due.right; x = (x | (Long.SIZE - 1)) + 1) {
            int count = Math.min(due.right - x, Long.SIZE - x % Long.SIZE);
            long cells = window.bits(x, window.range + row);
            lives[x / Long.SIZE * tiles.side + due.top + row] =
                    sumTable.lives(sums, first + x - due.left, count, cells) << x;
        }
    }

    @Override
    public final void step(TableTile tile, Window window) {
        Box due = tile.due;
        findLives(due, window);
        for (int x = due.left & -Long.SIZE; x < due.right; x += Long.SIZE) {
            long cells = (-1L << Math.max(0, due.left - x)) & (-1L >>> Math.max(0, x + Long.SIZE - due.right));
            rewrite(tile, x, cells);
        }
    }

    private void rewrite(TableTile tile, int x, long cells) {
        int column = x / Long.SIZE * tiles.side;
        int top = tile.due.top;
        int bottom = tile.due.bottom;
        long[] altered = lives;
        long anyRow = packing.step(tiles.newer(tile), tiles.older(tile), lives, column + top, column + bottom, cells);
        if (anyRow != 0) {
            while (altered[column + top] == 0) {
                top++;
            }
            while (altered[column + bottom - 1] == 0) {
                bottom--;
            }
            Arrays.fill(lives, column + top, column + bottom, 0);
            tile.rewritten.include(
                    x + Long.numberOfTrailingZeros(anyRow),
                    top,
                    x + Long.SIZE - Long.numberOfLeadingZeros(anyRow),
                    bottom);
        }
    }
}
