package dev.lifekit.internal.engine.patch.board;

import static dev.lifekit.internal.kernel.StripRow.MARGIN;

import dev.lifekit.internal.kernel.CompiledDynamics;
import dev.lifekit.internal.kernel.Layout;
import dev.lifekit.internal.kernel.StripStepper;

/**
 * A copy of some patches of a board that lie side by side, small enough to stay in the second-level cache for a pass of
 * many generations. On a board larger than the cache, main memory limits the speed. With slabs, the board is read and
 * written once in 16 generations instead of once in 4.
 *
 * <p>The copy also holds the cells around those patches: one more patch on each side, and a row above and below for
 * each generation of the pass. Nothing beyond that is known, so wrong cells spread inwards from the copy's edges, one
 * cell in each generation. They reach only these extra cells, which are thrown away.
 *
 * <pre>
 *        column 0   1   2  ..   n  n+1
 *              +---+---+---+---+---+
 *              |   |   |   |   |   |     Each column is one array. Every four generations, its margins are
 *              |   +---+---+---+   |     filled again from the columns beside it.
 *              |   |the patches|   |
 * </pre>
 */
final class Slab {
    static final int DEEPEST = 16;

    /**
     * The most patches, side by side, that are copied and stepped together. One more patch at each end is stepped only
     * as a border, which at this size adds a twelfth to the work. The copy then takes about 450 KB.
     */
    static final int MOST_PATCHES = 24;

    private final BoardRows rows;
    private final BoardGrid grid;
    private final StripStepper stepper;
    private final long[] blank;
    private final long[][] result = new long[1][]; // one bit plane, as this class steps only two-state rules
    private long[][] cells = new long[MOST_PATCHES + 2][];
    private long[][] next = new long[MOST_PATCHES + 2][];
    private int firstColumn;
    private int patches;
    private int band;
    private int depth;

    Slab(CompiledDynamics compiled, BoardRows rows) {
        this.rows = rows;
        grid = rows.grid;
        stepper = new StripStepper(compiled, grid.words);
        blank = rows.blank;
        for (int i = 0; i < cells.length; i++) {
            cells[i] = blank.clone();
            next[i] = blank.clone();
        }
    }

    /**
     * Copies {@code patches} patches that lie side by side, from number {@code first} on, and advances the copy by
     * {@code depth} generations.
     */
    void step(int first, int patches, int depth, long generation) {
        this.patches = patches;
        this.depth = depth;
        firstColumn = grid.columnOf(first);
        band = grid.bandOf(first);
        for (int i = 0; i < patches + 2; i++) {
            copyIn(i);
        }
        for (int done = 0; done < depth; done += MARGIN) {
            // Each round of this loop advances a line of patches by a few generations. The patch at each end is stepped
            // only to supply its neighbour's margin in the next round, so the last round skips those two.
            int skipped = done + MARGIN < depth ? 0 : 1;
            for (int i = skipped; i < patches + 2 - skipped; i++) {
                stepColumn(i, Math.min(MARGIN, depth - done), generation + done);
            }
            long[][] spare = cells;
            cells = next;
            next = spare;
        }
    }

    /**
     * Returns the new cells of one of the patches that {@link #step} advanced, and keeps {@code spare} in place of
     * their array. {@code patch} counts those patches from the left, from 0.
     */
    long[] exchange(int patch, long[] spare) {
        long[] stepped = cells[patch + 1];
        cells[patch + 1] = spare;
        return stepped;
    }

    private void copyIn(int i) {
        int nearest = Math.max(1, Math.min(i, patches));
        int column = column(nearest);
        int dx = i - nearest;
        int height = grid.bands.size(band);
        int aboveHeight = grid.bands.size(grid.bands.beside(band, -1));
        long[] above = rows.neighbour(0, column, dx, band, -1);
        long[] below = rows.neighbour(0, column, dx, band, 1);
        long[] copy = cells[i];
        System.arraycopy(rows.neighbour(0, column, dx, band, 0), 0, copy, 0, copy.length);
        for (int row = 0; row < depth; row++) {
            copy[grid.indexOf(-1 - row)] = above[grid.indexOf(aboveHeight - 1 - row)];
            copy[grid.indexOf(height + row)] = below[grid.indexOf(row)];
        }
    }

    private void stepColumn(int i, int generations, long generation) {
        Margins.join(
                i == 0 ? blank : cells[i - 1],
                cells[i],
                i == patches + 1 ? blank : cells[i + 1],
                grid.columns.size(column(i - 1)),
                grid.columns.size(column(i)),
                stepper.stripToFill()[0]);
        result[0] = next[i];
        long keep = grid.bitsOnBoard(firstColumn + i - 1);
        for (int done = 0; done < generations; done++) {
            long[][] into = done == generations - 1 ? result : stepper.otherStrip();
            stepper.stepInto(into, generation + done, Layout.FOLDED, grid.words, keep);
            grid.clearPastEdges(into[0], band);
        }
    }

    private int column(int i) {
        return Math.floorMod(firstColumn + i - 1, grid.columns.count());
    }
}
