package dev.lifekit.internal.engine.board;

import static dev.lifekit.internal.engine.BitParallelEngine.MARGIN;

import dev.lifekit.internal.engine.Crew;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.kernel.CompiledDynamics;
import dev.lifekit.internal.kernel.Workbench;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Account;
import org.jspecify.annotations.Nullable;

/** Takes blocks of a board through one pass, on one thread. */
final class BoardWorker implements Crew.Worker {
    private final Blocks board;
    private final Cuts columns;
    private final Cuts bands;
    private final BlockSchedule schedule;
    private final Workbench bench;
    private final Surface surface;
    private final Account memory;
    private final CompiledDynamics programs;
    private final boolean deterministic;
    private final int fullMargin; // the generations that new margins are good for
    private @Nullable Slab slab;
    private long[] result; // becomes a block, and is replaced by the array that the block had

    BoardWorker(Setup setup, CompiledDynamics programs, Blocks board, BlockSchedule schedule, int deepest) {
        fullMargin = Math.min(deepest, MARGIN);
        this.board = board;
        this.schedule = schedule;
        columns = board.columns;
        bands = board.bands;
        bench = new Workbench(programs, board.stripRows());
        surface = setup.surface();
        memory = setup.memory();
        this.programs = programs;
        deterministic = setup.dynamics().isDeterministic();
        result = new long[board.empty.length];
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
            int reach = board.newer[block] == board.empty ? 0 : schedule.marginLeft(block);
            if (reach >= depth) {
                bench.borrow(board.newer[block]);
            } else {
                gather(column, band);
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
                slab.copyOut(i, result);
                schedule.report(item++, store(first + i), 0);
            }
        }
    }

    private void gather(int column, int band) {
        int height = bands.size(band);
        Margins.join(
                board.neighbour(column, -1, band, 0),
                board.newer[board.block(column, band)],
                board.neighbour(column, 1, band, 0),
                columns.size(columns.beside(column, -1)),
                columns.size(column),
                bench.blankStrip(),
                MARGIN,
                MARGIN + height);
        gatherMargin(column, band, -1, bands.size(bands.beside(band, -1)), 0);
        gatherMargin(column, band, 1, MARGIN, MARGIN + height);
        if (surface.hasTangledEdges()) {
            addGhosts(column, band);
        }
    }

    private void gatherMargin(int column, int band, int dy, int from, int to) {
        long[] west = board.neighbour(column, -1, band, dy);
        long[] own = board.neighbour(column, 0, band, dy);
        long[] east = board.neighbour(column, 1, band, dy);
        int westWidth = columns.size(columns.beside(column, -1));
        int width = columns.size(column);
        long[] strip = bench.strip();
        for (int i = 0; i < MARGIN; i++) {
            strip[to + i] = Margins.join(west[from + i], own[from + i], east[from + i], westWidth, width);
        }
    }

    /** Live walls and twisted or shifted edges are filled cell by cell, which is why they allow only one generation a pass. */
    private void addGhosts(int column, int band) {
        int left = columns.start(column);
        int top = bands.start(band);
        int right = left + columns.size(column);
        int bottom = top + bands.size(band);
        for (int x = left - 1; x <= right && (top == 0 || bottom == surface.height()); x++) {
            addGhost(x, top - 1, left, top);
            addGhost(x, bottom, left, top);
        }
        for (int y = top - 1; y <= bottom && (left == 0 || right == surface.width()); y++) {
            addGhost(left - 1, y, left, top);
            addGhost(right, y, left, top);
        }
    }

    private void addGhost(int x, int y, int left, int top) {
        if (!surface.contains(x, y)
                && (surface.hasLiveWalls() || board.isAlive(surface.sourceX(x, y), surface.sourceY(x, y)))) {
            bench.strip()[y - top + MARGIN] |= 1L << (x - left + MARGIN);
        }
    }

    private void step(int column, int band, int depth, long generation) {
        int height = bands.size(band);
        long keep = fullMargin == 1 ? board.ownCells(column) : board.bitsOnBoard(column);
        for (int done = 0; done < depth; done++) {
            bench.stepInto(
                    done == depth - 1 ? result : bench.otherStrip(), generation + done, height + 2 * MARGIN, keep);
            board.clearPastEdges(bench.strip(), band, MARGIN);
        }
        for (int row = 0; row < height && !deterministic; row++) {
            bench.gamble(generation, MARGIN + row, columns.start(column) - MARGIN, (long) bands.start(band) + row);
        }
    }

    /** Puts the result in the older buffer, and returns whether the block must keep its surroundings awake. */
    private boolean store(int block) {
        long own = board.ownCells(board.columnOf(block));
        int height = bands.size(board.bandOf(block));
        long[] old = board.older[block];
        // Under chance a repeat is luck, and only empty space can sleep.
        boolean changed =
                differ(result, old, own, height) || (!deterministic && differ(result, board.empty, own, height));
        if (changed || old != board.empty) {
            long[] spare = old == board.empty ? board.newArray() : old;
            if (changed) {
                BlockSummary.forget(result);
            } else {
                BlockSummary.copy(old, result);
            }
            board.older[block] = result;
            result = spare;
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
