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
     * Copies the stepped rows from the strip back to {@code tiles}. It also compares them with the same rows of
     * {@code earlier}, and adds the differences to {@code changes}, which has one element for each tile written.
     * {@code earlier} and {@code tiles} may be the same array.
     */
    void scatter(long[] strip, long[][] tiles, long[][] earlier, long borders, long[] changes);
}
