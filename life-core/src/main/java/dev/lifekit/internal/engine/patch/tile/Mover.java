package dev.lifekit.internal.engine.patch.tile;

import dev.lifekit.internal.kernel.Layout;

/** Moves the rows that a {@link StripPlan} names between one plane of the tiles and a strip, for one thread. */
interface Mover {
    Layout layout();

    /** Fills the strip, and returns how many of its words are in use. */
    int gather(long[][] tiles, long[] strip);

    /** Where the first row of the group at a place lies in the strip that was last gathered. */
    int indexOf(int place);

    /**
     * Copies the groups that are due from the strip to {@code tiles}. For each target in turn, it adds to {@code changes}
     * how they differ from {@code earlier}, which may be the rows that are overwritten.
     */
    void scatter(long[] strip, long[][] tiles, long[][] earlier, long borders, long[] changes);
}
