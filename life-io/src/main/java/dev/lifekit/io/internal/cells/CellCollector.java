package dev.lifekit.io.internal.cells;

import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.LayersBuilder;
import dev.lifekit.internal.support.Budget;

/**
 * Passes the cells that a reader finds to a {@link LayersBuilder}, up to 64 at a time. It throws
 * {@link LimitExceededException} once there are more cells than a file may hold.
 */
public final class CellCollector {
    /**
     * How many cells of one run are added between checks for an interrupt. Interrupts are normally checked as bytes are
     * read, but a very long run of cells takes only a few bytes of the file.
     */
    private static final int CELLS_BETWEEN_CHECKS = 1 << 16;

    private final Budget budget;
    private LayersBuilder builder;

    // A buffer of up to 64 live cells, to be stored together: bit i of waiting is cell (waitingX + i, waitingY).
    private long waitingX;
    private long waitingY;
    private long waiting;

    public CellCollector(Budget budget) {
        this.budget = budget;
        builder = LayersBuilder.inRowOrder(budget);
    }

    /**
     * Allows cells to be added in any order. Call this before the first cell, unless cells come row by row and each row
     * from the left.
     */
    public void expectAnyOrder() {
        builder = new LayersBuilder(budget);
    }

    public static CellCollector inAnyOrder(Budget budget) {
        CellCollector cells = new CellCollector(budget);
        cells.expectAnyOrder();
        return cells;
    }

    public boolean isEmpty() {
        return waiting == 0;
    }

    /** Adds the cells (x + i, y) for each set bit i. */
    public void addWord(long x, long y, long cells) {
        if (cells != 0) {
            flush();
            waitingX = x;
            waitingY = y;
            waiting = cells;
        }
    }

    /** Adds {@code count} cells from (x, y) rightwards. The count is from 1 to 2^62. */
    public void addRun(long x, long y, long count) {
        if (count < Long.SIZE && y == waitingY && x >= waitingX && x - waitingX + count <= Long.SIZE) {
            waiting |= ((1L << count) - 1) << (x - waitingX);
        } else {
            addApart(x, y, count);
        }
    }

    /**
     * Adds {@code count} cells from (x, y) rightwards, in a state from 1 up. None of them may have been added before.
     */
    public void addRun(long x, long y, long count, int state) {
        addRun(x, y, count);
        for (long done = 0; state > 1 && done < count; done += Long.SIZE) {
            builder.raiseState(x + done, y, wordOfRun(count, done), state);
        }
    }

    /** Sets a cell's state to a value above 1. The caller must also add the cell as a live one, earlier or later. */
    public void raiseState(long x, long y, int state) {
        builder.raiseState(x, y, 1, state);
    }

    private void addApart(long x, long y, long count) {
        requireFewLeaves(count / 16);
        for (long done = 0; done < count; done += Long.SIZE) {
            addWord(x + done, y, wordOfRun(count, done));
        }
    }

    /**
     * Returns a mask with one low bit set for each of the next cells, up to 64, in a row of {@code count} live cells of
     * which {@code done} have been added. In a long row it also checks for an interrupt.
     */
    private long wordOfRun(long count, long done) {
        if (done % CELLS_BETWEEN_CHECKS == CELLS_BETWEEN_CHECKS / 2) {
            budget.checkStop();
        }
        return -1L >>> Math.max(Long.SIZE - (count - done), 0);
    }

    private void flush() {
        builder.addNew(waitingX, waitingY, waiting, 1);
        requireFewLeaves(builder.liveLeafCount());
    }

    private static void requireFewLeaves(long leaves) {
        if (leaves > FileLimits.MOST_LEAVES) {
            throw new LimitExceededException(FileLimits.TOO_MANY_LEAVES);
        }
    }

    /** Returns the cells. No more may be added afterwards. */
    public Layers build() {
        flush();
        Layers cells = builder.build();
        requireFewLeaves(builder.liveLeafCount());
        return cells;
    }
}
