package dev.lifekit.internal.bitparallel;

import static dev.lifekit.internal.bitparallel.BitParallelEngine.MARGIN;

import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.engine.Surface;
import java.util.Arrays;

/** Takes blocks of a board through one pass, on one thread. */
final class BoardWorker implements Crew.Worker {
    private final Board board;
    private final Partition columns;
    private final Partition bands;
    private final BlockSchedule schedule;
    private final Workbench bench;
    private final Surface surface;
    private final boolean wraps;
    private final boolean deterministic;

    BoardWorker(Setup setup, Programs programs, Board board, BlockSchedule schedule) {
        this.board = board;
        this.schedule = schedule;
        columns = board.columns;
        bands = board.bands;
        bench = new Workbench(programs, board.stripRows());
        surface = setup.surface();
        wraps = surface.isPlainTorus();
        deterministic = setup.dynamics().isDeterministic();
    }

    @Override
    public void work(int from, int to, int depth, long generation) {
        for (int item = from; item < to; item++) {
            int block = schedule.block(item);
            int column = board.columnOf(block);
            int band = board.bandOf(block);
            gather(column, band);
            step(column, band, depth, generation);
            schedule.report(item, store(block, bands.size(band)));
        }
    }

    private void gather(int column, int band) {
        int height = bands.size(band);
        long[] strip = bench.strip();
        widen(
                neighbour(column, -1, band, 0),
                board.newer[board.block(column, band)],
                neighbour(column, 1, band, 0),
                columns.size(columns.beside(column, -1)),
                columns.size(column),
                strip,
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
            strip[i] = (west[i] >>> westWidth) | own[i] | (east[i] << width);
        }
    }

    private void gatherMargin(int column, int band, int dy, int from, int to) {
        long[] west = neighbour(column, -1, band, dy);
        long[] own = neighbour(column, 0, band, dy);
        long[] east = neighbour(column, 1, band, dy);
        int westWidth = columns.size(columns.beside(column, -1));
        int width = columns.size(column);
        long[] strip = bench.strip();
        for (int i = 0; i < MARGIN; i++) {
            strip[to + i] = (west[from + i] >>> westWidth) | own[from + i] | (east[from + i] << width);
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
        long own = ((1L << columns.size(column)) - 1) << MARGIN;
        long onBoard = wraps ? -1 : surface.cellsOnBoard(columns.start(column) - MARGIN, 0);
        for (int done = 1; done <= depth; done++) {
            bench.step(generation, height + 2 * MARGIN, done == depth ? own : onBoard);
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

    /** Puts the strip in the older buffer, and returns whether the block must keep its surroundings awake. */
    private boolean store(int block, int height) {
        long[] result = bench.strip();
        long[] old = board.older[block];
        if (isSame(result, old, height)) {
            // Under chance a repeat is luck, and only empty space can sleep.
            return !deterministic && !isSame(result, board.empty, height);
        }
        bench.replaceStrip(old == board.empty ? board.newArray() : old);
        board.older[block] = result;
        return true;
    }

    private static boolean isSame(long[] a, long[] b, int height) {
        return Arrays.equals(a, MARGIN, MARGIN + height, b, MARGIN, MARGIN + height);
    }
}
