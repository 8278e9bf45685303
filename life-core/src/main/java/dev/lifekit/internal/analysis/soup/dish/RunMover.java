package dev.lifekit.internal.analysis.soup.dish;

/**
 * Copies {@link Runs}, which are the ranges of rows that a pass steps, between a bitmap and a strip. There must be at
 * least one range.
 */
interface RunMover {
    /**
     * Copies the rows to be stepped from the bitmap into the strip. Their margins come from the columns on each side.
     */
    void gather();

    /**
     * Copies the stepped rows from the strip back into the bitmap. For every 4 rows, it notes in {@link Runs#changes}
     * whether they differ from two generations before.
     */
    void scatter();
}
