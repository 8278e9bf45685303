package dev.lifekit.internal.engine.patch;

import dev.lifekit.internal.space.StateVisitor;

/**
 * The cells of every patch, in the newer and the older buffer.
 *
 * <p>Here x and y are counted from the top-left cell of a patch. Cells are passed as 64 of a row in one {@code long}, in which
 * bit i is cell (x + i, y) and x is a multiple of 64. A method that takes a patch's number works on the newer buffer.
 */
public abstract class Buffers {
    /** The array of every patch that has no memory of its own. Such a patch is <em>blank</em>: all its cells are dead. */
    public final long[] blank;

    private int parity;

    protected Buffers(long[] blank) {
        this.blank = blank;
    }

    /** The array from which {@link #live} reads a patch's present cells. */
    public abstract long[] newer(int patch);

    public abstract long[] older(int patch);

    /** Reads live cells from an array that is not blank. Bits past the right edge of the patch may have any value. */
    protected abstract long live(long[] words, int x, int y);

    /** Counts the live cells in an array that is not blank, for a patch of this size. */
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

    /** Visits the live cells of a row once for each state among them. The patch's top-left cell is (left, top). */
    protected abstract void visitStates(int patch, int x, int y, long live, long left, long top, StateVisitor visitor);

    /** Puts {@code alive} in state 1 and the rest of {@code cells} in state 0, and returns whether that changed any. */
    protected abstract boolean write(int patch, int x, int y, long cells, long alive);

    /** Sets one bit of (state - 1) in some live cells, in which that bit is clear. */
    protected abstract void setStateBit(int patch, int x, int y, long cells, int bit);

    /** Frees the older buffer, without allocating. */
    protected abstract void dropOlder();

    /** Makes the older buffer the newer, at the end of a pass. */
    public void swap() {
        parity ^= 1;
    }

    /** Which of the two buffers is the newer, 0 or 1. */
    public final int parity() {
        return parity;
    }

    /** A mask of the first {@code count} cells of a word, or of all 64 if the count is larger. It must be positive. */
    static long firstCells(int count) {
        return -1L >>> Math.max(0, Long.SIZE - count);
    }
}
