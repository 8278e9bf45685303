package dev.lifekit.internal.analysis.soup.dish;

/** Copies {@link Runs} between a bitmap and a strip. There must be at least one run. */
interface RunMover {
    /** Fills the strip, taking the margins from the columns on each side. */
    void gather();

    /** Writes the strip back, and notes for each run which groups differ from two generations before. */
    void scatter();
}
