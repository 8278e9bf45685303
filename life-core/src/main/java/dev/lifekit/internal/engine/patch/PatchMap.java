package dev.lifekit.internal.engine.patch;

import dev.lifekit.Bounds;

/**
 * Where an engine's patches lie. They form a grid of columns and rows, and no side of a patch is longer than 1,024
 * cells.
 */
public interface PatchMap {
    /** Returns one more than the highest patch number. Patches are numbered from 0, with no gaps. */
    int end();

    /**
     * Returns the number of the patch that holds cell (x, y). If there is none, it returns an empty patch or, for a
     * cell off the board, a patch that does not hold the cell.
     */
    int find(long x, long y);

    long left(int patch);

    long top(int patch);

    int width(int patch);

    int height(int patch);

    /**
     * Returns the x at which the next column of patches starts, to the right of {@code x}, or {@code Long.MAX_VALUE} if
     * there is none.
     */
    long nextLeft(long x);

    /**
     * Returns the y at which the next row of patches starts, below {@code y}, or {@code Long.MAX_VALUE} if there is
     * none.
     */
    long nextTop(long y);

    /**
     * Whether the total number of patches is less than the number needed to cover {@code area}. If so, it is quicker to
     * visit every patch than to look up each position in the area.
     */
    boolean hasFewerPatchesThan(Bounds area);
}
