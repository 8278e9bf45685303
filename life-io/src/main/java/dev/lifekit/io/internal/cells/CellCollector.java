package dev.lifekit.io.internal.cells;

import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.quadtree.QuadtreeBuilder;
import dev.lifekit.internal.support.Budget;

/** Collects cells into a tree, and throws {@link LimitExceededException} once there are more than a file may hold. */
public final class CellCollector {
    /** The source checks for an interrupt as it reads bytes. A long run takes only a few, so it needs checks of its own. */
    private static final int CELLS_BETWEEN_CHECKS = 1 << 16;

    private final Budget budget;
    private final RowOrderBuilder ordered;
    private final QuadtreeBuilder scattered;
    private boolean inRowOrder = true;

    // Up to 64 cells of a row wait here, so that the builder is called once for all of them.
    private long waitingX;
    private long waitingY;
    private long waiting;

    public CellCollector(Budget budget) {
        this.budget = budget;
        ordered = new RowOrderBuilder(budget);
        scattered = new QuadtreeBuilder(budget);
    }

    /** Call this before the first cell, unless cells come row by row and each row from the left. */
    public void expectAnyOrder() {
        inRowOrder = false;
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

    private void addApart(long x, long y, long count) {
        requireFewLeaves(count / 16);
        for (long done = 0; done < count; done += Long.SIZE) {
            if (done % CELLS_BETWEEN_CHECKS == CELLS_BETWEEN_CHECKS / 2) {
                budget.checkStop();
            }
            addWord(x + done, y, -1L >>> Math.max(Long.SIZE - (count - done), 0));
        }
    }

    private void flush() {
        (inRowOrder ? ordered : scattered).visit(waitingX, waitingY, waiting);
        requireFewLeaves(leafCount());
    }

    private int leafCount() {
        return ordered.leafCount() + scattered.leafCount();
    }

    private static void requireFewLeaves(long leaves) {
        if (leaves > FileLimits.MOST_LEAVES) {
            throw new LimitExceededException(FileLimits.TOO_MANY_LEAVES);
        }
    }

    /** Ends the collecting. */
    public Quadtree build() {
        flush();
        ordered.endBand();
        requireFewLeaves(leafCount());
        return inRowOrder ? ordered.build() : scattered.build();
    }
}
