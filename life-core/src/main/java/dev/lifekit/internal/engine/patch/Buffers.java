package dev.lifekit.internal.engine.patch;

import dev.lifekit.internal.space.StateVisitor;

/**
 * The cells of every patch, stored twice. The <em>newer</em> buffer holds the present cells, and a pass writes its
 * results to the <em>older</em> buffer.
 *
 * <p>Here x and y are counted from the top-left cell of a patch. Cells are passed as 64 of a row in one {@code long},
 * in which bit i is cell (x + i, y) and x is a multiple of 64. A method that takes a patch's number works on the newer
 * buffer.
 */
public abstract class Buffers {
    /**
     * The one array that is shared by all patches with no memory of their own. Such a patch is <em>blank</em>: all its
     * cells are dead.
     */
    public final long[] blank;

    private int parity;

    protected Buffers(long[] blank) {
        this.blank = blank;
    }

    /** Returns the array that holds a patch's present cells. Read it with {@link #live}. */
    public abstract long[] newer(int patch);

    public abstract long[] older(int patch);

    /**
     * Returns the live cells among the 64 from (x, y) rightwards, in a patch's array. The array must not be
     * {@link #blank}. Bits past the right edge of the patch may have any value.
     */
    protected abstract long live(long[] words, int x, int y);

    /** Returns the state of the cell at (x, y) in a patch. Here x need not be a multiple of 64. */
    public abstract int state(int patch, int x, int y);

    /**
     * Returns the state of the cell at (x, y) of a patch in the older buffer, which holds the cells from before the
     * last pass.
     */
    protected abstract int olderState(int patch, int x, int y);

    /** Returns the cells, among the 64 from (x, y) rightwards, whose state differs between the two buffers. */
    protected abstract long changed(int patch, int x, int y);

    protected abstract boolean isUnchanged(int patch);

    /** Counts the live cells in the array of a patch of the given size. The array must not be {@link #blank}. */
    protected int count(long[] words, int width, int height) {
        int count = 0;
        for (int x = 0; x < width; x += Long.SIZE) {
            long own = firstCells(width - x);
            for (int y = 0; y < height; y++) {
                count += Long.bitCount(live(words, x, y) & own);
            }
        }
        return count;
    }

    /**
     * Visits the cells (x + i, y) of a patch, for each set bit i of {@code live}, with one call to the visitor for each
     * state among them. (left, top) is the position of the patch in the universe.
     */
    protected abstract void visitStates(int patch, int x, int y, long live, long left, long top, StateVisitor visitor);

    /**
     * Of the cells in the mask {@code cells}, gives state 1 to those that are also in {@code alive}, and state 0 to the
     * others. Returns whether any cell changed.
     */
    protected abstract boolean write(int patch, int x, int y, long cells, long alive);

    /**
     * Sets one bit of (state - 1) in each cell of the mask {@code cells}. Those cells must be alive, and must not have
     * that bit set yet. For example, a cell gets state 6 by starting in state 1 and having bits 0 and 2 set.
     */
    protected abstract void setStateBit(int patch, int x, int y, long cells, int bit);

    /** Frees the buffer that does not hold the present cells, without allocating. */
    protected abstract void dropOlder();

    public void swap() {
        parity ^= 1;
    }

    /** Which of the two copies of the patches holds the present cells, 0 or 1. A pass writes to the other copy. */
    public final int parity() {
        return parity;
    }

    /**
     * Returns a mask of the first {@code count} cells of a word, or of all 64 if the count is larger. The count must be
     * positive.
     */
    static long firstCells(int count) {
        return -1L >>> Math.max(0, Long.SIZE - count);
    }
}
