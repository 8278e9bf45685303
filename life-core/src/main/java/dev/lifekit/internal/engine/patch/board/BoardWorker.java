package dev.lifekit.internal.engine.patch.board;

import static dev.lifekit.internal.engine.patch.BitPlaneEngine.MARGIN;

import dev.lifekit.internal.engine.Crew;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.kernel.CompiledDynamics;
import dev.lifekit.internal.kernel.Layout;
import dev.lifekit.internal.kernel.Workbench;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Account;
import org.jspecify.annotations.Nullable;

/** Takes blocks of a board through one pass, on one thread. */
final class BoardWorker implements Crew.Worker {
    private final Blocks[] planes;
    private final Blocks board; // plane 0, which also answers for the shape of all
    private final Partition columns;
    private final Partition bands;
    private final BlockSchedule schedule;
    private final Workbench bench;
    private final Surface surface;
    private final Account memory;
    private final CompiledDynamics programs;
    private final boolean deterministic;
    private final int fullMargin; // the generations that new margins are good for
    private @Nullable Slab slab;
    private final long[][] borrowed;
    private final long[][] result; // each becomes a block, and is replaced by the array that the block had

    BoardWorker(Setup setup, CompiledDynamics programs, Blocks[] planes, BlockSchedule schedule, int deepest) {
        fullMargin = Math.min(deepest, MARGIN);
        this.planes = planes;
        board = planes[0];
        this.schedule = schedule;
        columns = board.columns;
        bands = board.bands;
        bench = new Workbench(programs, board.stripRows());
        surface = setup.surface();
        memory = setup.memory();
        this.programs = programs;
        deterministic = setup.dynamics().isDeterministic();
        borrowed = new long[planes.length][];
        result = new long[planes.length][board.empty.length];
    }

    @Override
    public void work(int from, int to, int depth, long generation) {
        if (depth > MARGIN) {
            workInSlabs(from, to, depth, generation);
            return;
        }
        for (int item = from; item < to; item++) {
            int block = schedule.block(item);
            int column = board.columnOf(block);
            int band = board.bandOf(block);
            int reach = schedule.marginLeft(block);
            if (reach < depth || !borrow(block)) {
                for (int plane = 0; plane < planes.length; plane++) {
                    gather(planes[plane], column, band, bench.blankStrip()[plane]);
                }
                reach = fullMargin;
            }
            step(column, band, depth, generation);
            schedule.report(item, store(block), reach - depth);
        }
    }

    private void workInSlabs(int from, int to, int depth, long generation) {
        if (slab == null) {
            slab = memory.scratch(() -> new Slab(programs, board));
        }
        for (int item = from; item < to; ) {
            int first = schedule.block(item);
            int most = Math.min(to - item, columns.count() - board.columnOf(first));
            int blocks = 1;
            while (blocks < most && schedule.block(item + blocks) == first + blocks) {
                blocks++;
            }
            slab.step(first, blocks, depth, generation);
            for (int i = 0; i < blocks; i++) {
                slab.copyOut(i, result[0]);
                schedule.report(item++, store(first + i), 0);
            }
        }
    }

    /** Makes a block the strip as it stands, unless a plane of it has no array and so no margins. */
    private boolean borrow(int block) {
        for (int plane = 0; plane < planes.length; plane++) {
            borrowed[plane] = planes[plane].newer[block];
            if (borrowed[plane] == planes[plane].empty) {
                return false;
            }
        }
        bench.borrow(borrowed);
        return true;
    }

    private void gather(Blocks plane, int column, int band, long[] strip) {
        int height = bands.size(band);
        Margins.join(
                plane.neighbour(column, -1, band, 0),
                plane.newer[board.block(column, band)],
                plane.neighbour(column, 1, band, 0),
                columns.size(columns.beside(column, -1)),
                columns.size(column),
                strip,
                MARGIN,
                MARGIN + height);
        gatherMargin(plane, column, band, -1, bands.size(bands.beside(band, -1)), strip, 0);
        gatherMargin(plane, column, band, 1, MARGIN, strip, MARGIN + height);
        if (surface.hasTangledEdges()) {
            addGhosts(plane, column, band, strip);
        }
    }

    private void gatherMargin(Blocks plane, int column, int band, int dy, int from, long[] strip, int to) {
        long[] west = plane.neighbour(column, -1, band, dy);
        long[] own = plane.neighbour(column, 0, band, dy);
        long[] east = plane.neighbour(column, 1, band, dy);
        int westWidth = columns.size(columns.beside(column, -1));
        int width = columns.size(column);
        for (int i = 0; i < MARGIN; i++) {
            strip[to + i] = Margins.join(west[from + i], own[from + i], east[from + i], westWidth, width);
        }
    }

    /** Live walls and twisted or shifted edges are filled cell by cell, which is why they allow only one generation a pass. */
    private void addGhosts(Blocks plane, int column, int band, long[] strip) {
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

    private void addGhost(Blocks plane, int x, int y, int left, int top, long[] strip) {
        if (!surface.contains(x, y)
                && (surface.hasLiveWalls()
                        ? plane == board
                        : plane.isSet(surface.sourceX(x, y), surface.sourceY(x, y)))) {
            strip[y - top + MARGIN] |= 1L << (x - left + MARGIN);
        }
    }

    private void step(int column, int band, int depth, long generation) {
        int height = bands.size(band);
        long keep = fullMargin == 1 ? board.ownCells(column) : board.bitsOnBoard(column);
        for (int done = 0; done < depth; done++) {
            long[][] into = done == depth - 1 ? result : bench.otherStrip();
            bench.stepInto(into, generation + done, Layout.STRAIGHT, height + 2 * MARGIN, keep);
            for (long[] strip : into) {
                board.clearPastEdges(strip, band, MARGIN);
            }
        }
        for (int row = 0; row < height && !deterministic; row++) {
            bench.gamble(generation, MARGIN + row, columns.start(column) - MARGIN, (long) bands.start(band) + row);
        }
    }

    /** Puts the result in the older buffer, and returns whether the block must keep its surroundings awake. */
    private boolean store(int block) {
        boolean changed = false;
        for (int plane = 0; plane < planes.length; plane++) {
            changed |= store(block, planes[plane], plane);
        }
        return changed;
    }

    private boolean store(int block, Blocks blocks, int plane) {
        long own = board.ownCells(board.columnOf(block));
        int height = bands.size(board.bandOf(block));
        long[] words = result[plane];
        long[] old = blocks.older[block];
        // Under chance a repeat is luck, and only empty space can sleep.
        boolean changed =
                differ(words, old, own, height) || (!deterministic && differ(words, blocks.empty, own, height));
        if (changed || old != blocks.empty) {
            result[plane] = old == blocks.empty ? blocks.newArray() : old;
            if (changed) {
                BlockSummary.forget(words);
            } else {
                BlockSummary.copy(old, words);
            }
            blocks.older[block] = words;
        }
        return changed;
    }

    private static boolean differ(long[] a, long[] b, long own, int height) {
        for (int i = MARGIN; i < MARGIN + height; i++) {
            if (((a[i] ^ b[i]) & own) != 0) {
                return true;
            }
        }
        return false;
    }
}
