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

/** Steps patches of a finite board through one pass, on one thread. */
final class BoardWorker implements ParallelPass.Worker {
    private final Blocks blocks;
    private final BlockGrid grid;
    private final Partition columns;
    private final Partition bands;
    private final BlockSchedule schedule;
    private final StripStepper stepper;
    private final Surface surface;
    private final Budget memory;
    private final CompiledDynamics programs;
    private final boolean deterministic;
    private final int fullMargin; // how many generations can be computed from newly filled margins
    private @Nullable Slab slab;
    private final long[][] borrowed;
    // The stepped cells of one patch, by bit plane. To save a copy, these arrays are given to the patch, and the arrays
    // that they replace are reused here.
    private final long[][] result;

    BoardWorker(Setup setup, CompiledDynamics programs, Blocks blocks, BlockSchedule schedule, int deepest) {
        fullMargin = Math.min(deepest, MARGIN);
        this.blocks = blocks;
        grid = blocks.grid;
        this.schedule = schedule;
        columns = grid.columns;
        bands = grid.bands;
        stepper = new StripStepper(programs, grid.stripRows());
        surface = setup.surface();
        memory = setup.memory();
        this.programs = programs;
        deterministic = setup.dynamics().isDeterministic();
        borrowed = new long[blocks.planes()][];
        result = new long[blocks.planes()][blocks.blank.length];
    }

    @Override
    public void work(int from, int to, int depth, long generation) {
        if (depth > MARGIN) {
            workInSlabs(from, to, depth, generation);
            return;
        }
        for (int item = from; item < to; item++) {
            int block = schedule.block(item);
            int column = grid.columnOf(block);
            int band = grid.bandOf(block);
            int reach = schedule.marginLeft(block);
            if (reach < depth || !borrow(block)) {
                for (int plane = 0; plane < blocks.planes(); plane++) {
                    gather(plane, column, band, stepper.stripToFill()[plane]);
                }
                reach = fullMargin;
            }
            step(column, band, depth, generation);
            schedule.report(item, store(block), reach - depth);
        }
    }

    private void workInSlabs(int from, int to, int depth, long generation) {
        if (slab == null) {
            slab = memory.scratch(() -> new Slab(programs, blocks));
        }
        for (int item = from; item < to; ) {
            int first = schedule.block(item);
            int most = Math.min(to - item, columns.count() - grid.columnOf(first));
            int count = 1;
            while (count < most && schedule.block(item + count) == first + count) {
                count++;
            }
            slab.step(first, count, depth, generation);
            for (int i = 0; i < count; i++) {
                slab.copyOut(i, result[0]);
                schedule.report(item++, store(first + i), 0);
            }
        }
    }

    /**
     * Uses a patch's own arrays as the strip, to save copying them. Returns false if any bit plane uses the array that
     * all empty patches share, because that array does not hold this patch's margins.
     */
    private boolean borrow(int block) {
        for (int plane = 0; plane < blocks.planes(); plane++) {
            borrowed[plane] = blocks.newer[plane][block];
            if (borrowed[plane] == blocks.blank) {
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
                blocks.neighbour(plane, column, -1, band, 0),
                blocks.newer[plane][grid.block(column, band)],
                blocks.neighbour(plane, column, 1, band, 0),
                columns.size(columns.beside(column, -1)),
                columns.size(column),
                strip,
                MARGIN,
                MARGIN + height);
        gatherMargin(plane, column, band, -1, bands.size(bands.beside(band, -1)), strip, 0);
        gatherMargin(plane, column, band, 1, MARGIN, strip, MARGIN + height);
        if (surface.hasIrregularEdges()) {
            addGhosts(plane, column, band, strip);
        }
    }

    private void gatherMargin(int plane, int column, int band, int dy, int from, long[] strip, int to) {
        long[] west = blocks.neighbour(plane, column, -1, band, dy);
        long[] own = blocks.neighbour(plane, column, 0, band, dy);
        long[] east = blocks.neighbour(plane, column, 1, band, dy);
        int westWidth = columns.size(columns.beside(column, -1));
        int width = columns.size(column);
        for (int i = 0; i < MARGIN; i++) {
            strip[to + i] = Margins.join(west[from + i], own[from + i], east[from + i], westWidth, width);
        }
    }

    /**
     * Adds to a strip the cells that a patch sees just outside the board: live walls, or copies of cells across a
     * twisted or shifted edge. The added layer is only one cell thick, so on such boards a pass is one generation.
     */
    private void addGhosts(int plane, int column, int band, long[] strip) {
        int left = columns.start(column);
        int top = bands.start(band);
        int right = left + columns.size(column);
        int bottom = top + bands.size(band);
        for (int x = left - 1; x <= right && (top == 0 || bottom == surface.height()); x++) {
            addGhost(plane, x, top - 1, left, top, strip);
            addGhost(plane, x, bottom, left, top, strip);
        }
        for (int y = top - 1; y <= bottom && (left == 0 || right == surface.width()); y++) {
            addGhost(plane, left - 1, y, left, top, strip);
            addGhost(plane, right, y, left, top, strip);
        }
    }

    private void addGhost(int plane, int x, int y, int left, int top, long[] strip) {
        if (!surface.contains(x, y)
                && (surface.hasLiveWalls()
                        ? plane == 0
                        : blocks.isSet(plane, surface.sourceX(x, y), surface.sourceY(x, y)))) {
            strip[y - top + MARGIN] |= 1L << (x - left + MARGIN);
        }
    }

    private void step(int column, int band, int depth, long generation) {
        int height = bands.size(band);
        long keep = fullMargin == 1 ? grid.ownCells(column) : grid.bitsOnBoard(column);
        for (int done = 0; done < depth; done++) {
            long[][] into = done == depth - 1 ? result : stepper.otherStrip();
            stepper.stepInto(into, generation + done, Layout.STRAIGHT, height + 2 * MARGIN, keep);
            for (long[] strip : into) {
                grid.clearPastEdges(strip, band, MARGIN);
            }
        }
        for (int row = 0; row < height && !deterministic; row++) {
            stepper.applyChances(
                    generation, MARGIN + row, columns.start(column) - MARGIN, (long) bands.start(band) + row);
        }
    }

    /**
     * Stores a patch's stepped cells in the buffer that this pass writes. Returns whether the patch and its neighbours
     * must stay awake.
     */
    private boolean store(int block) {
        boolean changed = false;
        for (int plane = 0; plane < blocks.planes(); plane++) {
            changed |= store(block, plane);
        }
        return changed;
    }

    private boolean store(int block, int plane) {
        long[] words = result[plane];
        long[] old = blocks.older[plane][block];
        // Under a random rule, cells that have repeated may still change in the next generation. So only empty space
        // can sleep.
        boolean changed =
                blocks.differ(words, old, block) || (!deterministic && blocks.differ(words, blocks.blank, block));
        if (changed || old != blocks.blank) {
            result[plane] = old == blocks.blank ? blocks.newArray() : old;
            blocks.older[plane][block] = words;
        }
        return changed;
    }
}
