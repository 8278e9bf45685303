package dev.lifekit.internal.engine.tile;

import static dev.lifekit.internal.engine.BitParallelEngine.COLUMN_WIDTH;
import static dev.lifekit.internal.engine.BitParallelEngine.MARGIN;
import static dev.lifekit.internal.engine.tile.Tile.HEIGHT;

import dev.lifekit.internal.engine.Crew;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.kernel.CompiledDynamics;
import dev.lifekit.internal.kernel.Workbench;
import dev.lifekit.internal.space.Surface;
import java.util.function.IntSupplier;

/**
 * Takes tiles through one pass, on one thread. Each run of due rows is copied with its margins into a strip, one after
 * another until the strip is full, so that the kernel runs long loops however small the runs are.
 */
final class TileWorker implements Crew.Worker {
    private static final int STRIP_ROWS = 632; // with padding, a length that StripKernel need not round up
    private static final int MOST_RUNS = STRIP_ROWS / 3;

    private final TileSchedule schedule;
    private final IntSupplier newerBuffer;
    private final Workbench bench;
    private final Surface surface;
    private final boolean deterministic;

    // The runs in the strip: rows first to last - 1 of a tile, which is an item of the pass.
    private final int[] runItems = new int[MOST_RUNS];
    private final int[] runFirsts = new int[MOST_RUNS];
    private final int[] runEnds = new int[MOST_RUNS];
    private int runs;
    private int rows;

    TileWorker(Setup setup, CompiledDynamics programs, TileSchedule schedule, IntSupplier newerBuffer) {
        this.schedule = schedule;
        this.newerBuffer = newerBuffer;
        bench = new Workbench(programs, STRIP_ROWS);
        surface = setup.surface();
        deterministic = setup.dynamics().isDeterministic();
    }

    @Override
    public void work(int from, int to, int depth, long generation) {
        int newer = newerBuffer.getAsInt();
        runs = rows = 0;
        for (int item = from; item < to; item++) {
            Tile tile = schedule.tile(item);
            long due = tile.due;
            tile.due = tile.changed = tile.changedWest = tile.changedEast = 0;
            if (tile.editedRows != 0) {
                tile.markEditsChanged();
                tile.editedRows = tile.editedCells = 0;
            }
            while (due != 0) {
                int first = Long.numberOfTrailingZeros(due);
                int end = endOfRun(due, first, depth);
                due &= -2L << (end - 1);
                if (rows + end - first + 2 * depth > STRIP_ROWS) {
                    flush(newer, depth, generation);
                }
                runItems[runs] = item;
                runFirsts[runs] = first;
                runEnds[runs++] = end;
                gather(tile, newer, first - depth, end + depth);
            }
        }
        flush(newer, depth, generation);
    }

    /** A run goes on across gaps that are shorter than the two margins that a new run would need. */
    private static int endOfRun(long due, int first, int depth) {
        long dueSoon = due | (due >>> 1);
        for (int reach = 2; reach < 2 * depth; reach *= 2) {
            dueSoon |= dueSoon >>> reach;
        }
        return Math.min(HEIGHT, first + Long.numberOfTrailingZeros(~(dueSoon >>> first)));
    }

    private void gather(Tile tile, int newer, int first, int end) {
        if (first < 0) {
            gatherRows(tile, -1, newer + HEIGHT + first, -first);
        }
        gatherRows(tile, 0, newer + Math.max(first, 0), Math.min(end, HEIGHT) - Math.max(first, 0));
        if (end > HEIGHT) {
            gatherRows(tile, 1, newer, end - HEIGHT);
        }
    }

    private void gatherRows(Tile tile, int dy, int from, int count) {
        long[] west = tile.around[Tile.index(-1, dy)].rows;
        long[] own = tile.around[Tile.index(0, dy)].rows;
        long[] east = tile.around[Tile.index(1, dy)].rows;
        long[] strip = bench.strip();
        int to = rows;
        if (west == east) { // both are the stand-in for a missing tile
            System.arraycopy(own, from, strip, to, count);
        } else {
            for (int i = 0; i < count; i++) {
                strip[to + i] = (west[from + i] >>> COLUMN_WIDTH) | own[from + i] | (east[from + i] << COLUMN_WIDTH);
            }
        }
        rows = to + count;
    }

    private void flush(int newer, int depth, long generation) {
        for (int done = 0; done < depth; done++) {
            bench.stepInto(bench.otherStrip(), generation + done, rows, done == depth - 1 ? Tile.OWN_CELLS : -1);
        }
        int at = depth;
        for (int run = 0; run < runs; run++) {
            Tile tile = schedule.tile(runItems[run]);
            int first = runFirsts[run];
            int count = runEnds[run] - first;
            if (!deterministic || !surface.isPlane()) {
                finishRows(tile, first, count, at, generation);
            }
            store(tile, (newer ^ HEIGHT) + first, first, count, at, depth);
            at += count + 2 * depth;
        }
        runs = rows = 0;
    }

    /** Does what the kernel cannot, because it does not know where the rows are: chance, and the board's edges. */
    private void finishRows(Tile tile, int first, int count, int at, long generation) {
        long[] strip = bench.strip();
        for (int i = 0; i < count; i++) {
            long y = tile.y + first + i;
            bench.gamble(generation, at + i, tile.x - MARGIN, y);
            strip[at + i] &= surface.cellsOnBoard(tile.x - MARGIN, y);
            if (!deterministic && strip[at + i] != 0) {
                // Under chance a repeat is luck, and only empty space can sleep.
                long row = 1L << (first + i);
                tile.changed |= row;
                tile.changedWest |= (strip[at + i] & Tile.westRim(1)) == 0 ? 0 : row;
                tile.changedEast |= (strip[at + i] & Tile.eastRim(1)) == 0 ? 0 : row;
            }
        }
    }

    /** Overwrites the older buffer, and notes which rows differed. Finding just which touch a rim costs more than it saves. */
    private void store(Tile tile, int to, int first, int count, int at, int depth) {
        long[] strip = bench.strip();
        long[] words = tile.rows;
        long changed = 0;
        long changedCells = 0;
        for (int i = count - 1; i >= 0; i--) {
            long word = strip[at + i];
            long difference = word ^ words[to + i];
            words[to + i] = word;
            changedCells |= difference;
            changed = 2 * changed + isNotZero(difference);
        }
        changed <<= first;
        tile.changed |= changed;
        tile.changedWest |= changed & -isNotZero(changedCells & Tile.westRim(depth));
        tile.changedEast |= changed & -isNotZero(changedCells & Tile.eastRim(depth));
    }

    /** 1 or 0, without a branch. A stored word's top bit is in the margin, so it is never negative. */
    private static long isNotZero(long word) {
        return -word >>> 63;
    }
}
