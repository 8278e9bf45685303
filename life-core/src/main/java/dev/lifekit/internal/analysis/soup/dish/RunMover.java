package dev.lifekit.internal.analysis.soup.dish;

/** Moves one or more {@link Runs} between a bitmap and a strip. */
interface RunMover {
    /** Fills the strip, taking the margins from the columns on each side. */
    void gather();

    /** Writes the strip back, and gives each run the changes from the strip of two generations before. */
    void scatter();
}
