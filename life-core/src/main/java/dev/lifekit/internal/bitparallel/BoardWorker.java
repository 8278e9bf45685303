package dev.lifekit.internal.bitparallel;

import static dev.lifekit.internal.bitparallel.BitParallelEngine.MARGIN;

import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.engine.Surface;

/** Takes blocks of a board through one pass, on one thread. */
final class BoardWorker implements Crew.Worker {
    private static final long WEST_MARGIN = (1L << MARGIN) - 1;

    private final Board board;
    private final Partition columns;
    private final Partition bands;
    private final BlockSchedule schedule;
    private final Workbench bench;
    private final Surface surface;
    private final boolean wraps;
    private final boolean deterministic;
    private final int deepest;
    private long[] result; // becomes a block, and is replaced by the array that the block had

    BoardWorker(Setup setup, Programs programs, Board board, BlockSchedule schedule, int deepest) {
        this.deepest = deepest;
        this.board = board;
        this.schedule = schedule;
        columns = board.columns;
        bands = board.bands;
        bench = new Workbench(programs, board.stripRows());
        surface = setup.surface();
        wraps = surface.isPlainTorus();
        deterministic = setup.dynamics().isDeterministic();
        result = board.newArray();
    }

    @Override
    public void work(int from, int to, int depth, long generation) {
        for (int item = from; item < to; item++) {
            int block = schedule.block(item);
            int column = board.columnOf(block);
            int band = board.bandOf(block);
            int reach = board.newer[block] == board.empty ? 0 : schedule.marginLeft(block);
            if (reach >= depth) {
                bench.borrow(board.newer[block]);
            } else {
                gather(column, band);
                reach = deepest;
            }
            step(column, band, depth, generation);
            schedule.report(item, store(block, board.ownCells(column), bands.size(band)), reach - depth);
        }
    }

    private void gather(int column, int band) {
        int height = bands.size(band);
        widen(
                neighbour(column, -1, band, 0),
                board.newer[board.block(column, band)],
                neighbour(column, 1, band, 0),
                columns.size(columns.beside(column, -1)),
                columns.size(column),
                bench.blankStrip(),
                MARGIN + height);
        gatherMargin(column, band, -1, bands.size(bands.beside(band, -1)), 0);
        gatherMargin(column, band, 1, MARGIN, MARGIN + height);
        if (surface.hasGhosts() && !wraps) {
            addGhosts(column, band);
        }
    }

    /** Every array is used at the same index, so that the JIT vectorises the loop. */
    private static void widen(long[] west, long[] own, long[] east, int westWidth, int width, long[] strip, int end) {
        for (int i = MARGIN; i < end; i++) {
            strip[i] = join(west[i], own[i], east[i], westWidth, width);
        }
    }

    /** A word's own cells, with margins from the words beside it. */
    private static long join(long west, long own, long east, int westWidth, int width) {
        long eastMargin = ~WEST_MARGIN << width;
        return ((west >>> westWidth) & WEST_MARGIN)
                | (own & ~WEST_MARGIN & ~eastMargin)
                | ((east << width) & eastMargin);
    }

    private void gatherMargin(int column, int band, int dy, int from, int to) {
        long[] west = neighbour(column, -1, band, dy);
        long[] own = neighbour(column, 0, band, dy);
        long[] east = neighbour(column, 1, band, dy);
        int westWidth = columns.size(columns.beside(column, -1));
        int width = columns.size(column);
        long[] strip = bench.strip();
        for (int i = 0; i < MARGIN; i++) {
            strip[to + i] = join(west[from + i], own[from + i], east[from + i], westWidth, width);
        }
    }

    private long[] neighbour(int column, int dx, int band, int dy) {
        return !wraps && (columns.isEnd(column, dx) || bands.isEnd(band, dy))
                ? board.empty
                : board.newer[board.block(columns.beside(column, dx), bands.beside(band, dy))];
    }

    /** Twisted and shifted edges are filled cell by cell, which is why they allow only one generation a pass. */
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
        if (!surface.contains(x, y) && board.isAlive(surface.sourceX(x, y), surface.sourceY(x, y))) {
            bench.strip()[y - top + MARGIN] |= 1L << (x - left + MARGIN);
        }
    }

    private void step(int column, int band, int depth, long generation) {
        int height = bands.size(band);
        long onBoard = wraps ? -1 : surface.cellsOnBoard(columns.start(column) - MARGIN, 0);
        long keep = deepest == 1 ? board.ownCells(column) : onBoard;
        for (int done = 0; done < depth; done++) {
            if (done < depth - 1) {
                bench.step(generation + done, height + 2 * MARGIN, keep);
            } else {
                bench.stepInto(result, generation + done, height + 2 * MARGIN, keep);
            }
            if (!wraps && bands.isEnd(band, -1)) {
                bench.strip()[MARGIN - 1] = 0;
            }
            if (!wraps && bands.isEnd(band, 1)) {
                bench.strip()[MARGIN + height] = 0;
            }
        }
        for (int row = 0; row < height && !deterministic; row++) {
            bench.gamble(generation, MARGIN + row, columns.start(column), (long) bands.start(band) + row);
        }
    }

    /** Puts the result in the older buffer, and returns whether the block must keep its surroundings awake. */
    private boolean store(int block, long own, int height) {
        long[] old = board.older[block];
        // Under chance a repeat is luck, and only empty space can sleep.
        boolean changed =
                differ(result, old, own, height) || (!deterministic && differ(result, board.empty, own, height));
        if (changed || old != board.empty) {
            long[] spare = old == board.empty ? board.newArray() : old;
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
