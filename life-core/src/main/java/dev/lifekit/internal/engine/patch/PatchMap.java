package dev.lifekit.internal.engine.patch;

import dev.lifekit.Bounds;

/** Where an engine's patches lie. They form a grid of columns and rows, and no side of a patch is longer than 1,024 cells. */
public interface PatchMap {
    /** One more than the highest number of a patch. The numbers start at 0 and have no gaps. */
    int end();

    /** Returns the patch that holds a cell. If none does, it returns a patch that is blank or lies elsewhere. */
    int find(long x, long y);

    long left(int patch);

    long top(int patch);

    int width(int patch);

    int height(int patch);

    /** Where the next column of the grid starts, to the right of x. It is {@code Long.MAX_VALUE} if there is none. */
    long nextLeft(long x);

    /** Where the next row of the grid starts, below y. It is {@code Long.MAX_VALUE} if there is none. */
    long nextTop(long y);

    /** Whether an area covers more places of the grid than there are patches. A scan then goes through all the patches. */
    boolean hasFewerPatchesThan(Bounds area);
}
