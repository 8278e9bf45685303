package dev.lifekit.internal.engine.patch.board;

import static dev.lifekit.internal.kernel.StripRow.MARGIN;

import dev.lifekit.internal.engine.ParallelPass;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.kernel.CompiledDynamics;
import dev.lifekit.internal.kernel.Layout;
import dev.lifekit.internal.kernel.StripStepper;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Budget;
import org.jspecify.annotations.Nullable;

/** Does one thread's share of a pass over a finite board: it steps the patches that it is given. */
final class BoardWorker implements ParallelPass.Worker {
    private final BoardRows rows;
    private final BoardGrid grid;
    private final Partition columns;
    private final Partition bands;
    private final BoardSchedule schedule;
    private final StripStepper stepper;
    private final BoardGhosts ghosts;
    private final Budget memory;
    private final CompiledDynamics compiled;
    private final boolean deterministic;
    private final int fullMargin;
    private @Nullable Slab slab;
    private final long[][] borrowed;
    // The stepped cells of one patch, by bit plane. To save a copy, these arrays are given to the patch, and the arrays
    // that they replace are reused here.
    private final long[][] stepped;

    BoardWorker(Setup setup, CompiledDynamics compiled, BoardRows rows, BoardGhosts ghosts, BoardSchedule schedule) {
        fullMargin = fullMargin(setup);
        this.rows = rows;
        grid = rows.grid;
        this.schedule = schedule;
        columns = grid.columns;
        bands = grid.bands;
        stepper = new StripStepper(compiled, grid.words);
        this.ghosts = ghosts;
        memory = setup.memory();
        this.compiled = compiled;
        deterministic = setup.dynamics().isDeterministic();
        borrowed = new long[rows.planes()][];
        stepped = new long[rows.planes()][rows.blank.length];
    }

    /** Returns how many generations can be computed from newly filled margins. */
    static int fullMargin(Setup setup) {
        Surface surface = setup.surface();
        if (!setup.dynamics().isDeterministic()) {
            // A probabilistic rule's random choices are made only for a patch's own cells, and not for its margins. So
            // the margins are wrong after one generation.
            return 1;
        }
        // A margin on a torus is copied from the opposite edge. So on a tiny torus it is no thicker than the board's
        // shorter side, and lasts for only that many generations.
        return surface.isPlainTorus() ? Math.min(MARGIN, Math.min(surface.width(), surface.height())) : MARGIN;
    }

    @Override
    public void work(int from, int to, int depth, long generation) {
        if (depth > MARGIN) {
            workInSlabs(from, to, depth, generation);
            return;
        }
        for (int item = from; item < to; item++) {
            int patch = schedule.patch(item);
            int column = grid.columnOf(patch);
            int band = grid.bandOf(patch);
            int reach = schedule.marginGenerations(patch);
            if (reach < depth || !borrow(patch)) {
                for (int plane = 0; plane < rows.planes(); plane++) {
                    gather(plane, column, band, stepper.stripToFill()[plane]);
                }
                reach = fullMargin;
            }
            for (int plane = 0; plane < rows.planes(); plane++) {
                ghosts.addTo(stepper.strip()[plane], plane, patch);
            }
            step(column, band, depth, generation);
            schedule.report(item, store(column, band), reach - depth);
        }
    }

    private void workInSlabs(int from, int to, int depth, long generation) {
        if (slab == null) {
            slab = memory.scratch(() -> new Slab(compiled, rows));
        }
        for (int item = from; item < to; ) {
            int first = schedule.patch(item);
            int most = Math.min(to - item, columns.count() - grid.columnOf(first));
            int count = 1;
            while (count < most && schedule.patch(item + count) == first + count) {
                count++;
            }
            slab.step(first, count, depth, generation);
            for (int i = 0; i < count; i++) {
                stepped[0] = slab.exchange(i, stepped[0]);
                schedule.report(item++, store(grid.columnOf(first) + i, grid.bandOf(first)), 0);
            }
        }
    }

    /**
     * Tries to use a patch's own arrays as the strip, to save copying them, and returns whether it could. It cannot if
     * one of the patch's bit planes has no array of its own. Empty bit planes share one array of zeros, which does not
     * hold this patch's margins.
     */
    private boolean borrow(int patch) {
        for (int plane = 0; plane < rows.planes(); plane++) {
            borrowed[plane] = rows.newer[plane][patch];
            if (borrowed[plane] == rows.blank) {
                return false;
            }
        }
        stepper.useStrip(borrowed);
        return true;
    }

    /** Copies a patch into a strip, with new margins on all four sides. */
    private void gather(int plane, int column, int band, long[] strip) {
        int height = bands.size(band);
        Margins.join(
                rows.neighbour(plane, column, -1, band, 0),
                rows.newer[plane][grid.patch(column, band)],
                rows.neighbour(plane, column, 1, band, 0),
                columns.size(columns.beside(column, -1)),
                columns.size(column),
                strip);
        gatherMargin(plane, column, band, -1, bands.size(bands.beside(band, -1)) - MARGIN, strip, -MARGIN);
        gatherMargin(plane, column, band, 1, 0, strip, height);
    }

    /**
     * Fills the strip's top or bottom margin, from row {@code to} on. It copies four rows of the patch above or below,
     * from row {@code from} on.
     */
    private void gatherMargin(int plane, int column, int band, int dy, int from, long[] strip, int to) {
        long[] west = rows.neighbour(plane, column, -1, band, dy);
        long[] own = rows.neighbour(plane, column, 0, band, dy);
        long[] east = rows.neighbour(plane, column, 1, band, dy);
        int westWidth = columns.size(columns.beside(column, -1));
        int width = columns.size(column);
        for (int i = 0; i < MARGIN; i++) {
            int at = grid.indexOf(from + i);
            strip[grid.indexOf(to + i)] = Margins.join(west[at], own[at], east[at], westWidth, width);
        }
    }

    private void step(int column, int band, int depth, long generation) {
        int height = bands.size(band);
        long keep = fullMargin == 1 ? grid.ownCells(column) : grid.bitsOnBoard(column);
        for (int done = 0; done < depth; done++) {
            long[][] into = done == depth - 1 ? stepped : stepper.otherStrip();
            stepper.stepInto(into, generation + done, Layout.FOLDED, grid.words, keep);
            for (long[] strip : into) {
                grid.clearPastEdges(strip, band);
            }
        }
        for (int row = 0; row < height && !deterministic; row++) {
            stepper.applyChances(
                    generation, grid.indexOf(row), columns.start(column) - MARGIN, (long) bands.start(band) + row);
        }
    }

    /**
     * Stores a patch's stepped cells in the buffer that this pass writes. Returns whether the patch and its neighbours
     * must stay awake.
     */
    private boolean store(int column, int band) {
        boolean changed = false;
        for (int plane = 0; plane < rows.planes(); plane++) {
            changed |= store(column, band, plane);
        }
        return changed;
    }

    private boolean store(int column, int band, int plane) {
        int patch = grid.patch(column, band);
        long[] words = stepped[plane];
        long[] old = rows.older[plane][patch];
        long[] scratch = stepper.otherStrip()[0];
        // Under a probabilistic rule, cells that have repeated may still change in the next generation. So only empty
        // space can sleep.
        boolean changed = rows.differ(words, old, column, band, scratch)
                || (!deterministic && rows.differ(words, rows.blank, column, band, scratch));
        if (changed || old != rows.blank) {
            stepped[plane] = old == rows.blank ? rows.newArray() : old;
            rows.older[plane][patch] = words;
        }
        return changed;
    }
}
