package dev.lifekit.internal.engine.patch.tile;

import dev.lifekit.internal.kernel.Layout;

/** Copies rows between one bit plane of the tiles and a strip, for one thread. A {@link StripPlan} says which rows. */
interface Mover {
    Layout layout();

    /** Fills the strip, and returns how many of its words are in use. */
    int gather(long[][] tiles, long[] strip);

    /**
     * Returns the index of the first row of a four-row group, in the strip that was last filled. {@code place} counts
     * the strip's groups from 0.
     */
    int indexOf(int place);

    /**
     * Copies the rows that this pass had to step from the strip to {@code tiles}. For each tile in the plan, it adds to
     * {@code changes} how those rows differ from {@code earlier}, which may be the rows that are overwritten.
     */
    void scatter(long[] strip, long[][] tiles, long[][] earlier, long borders, long[] changes);
}
