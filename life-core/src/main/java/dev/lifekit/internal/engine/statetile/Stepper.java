package dev.lifekit.internal.engine.statetile;

/** Works out the next generation of tiles, one after another. Each thread has its own. */
interface Stepper {
    /** Brings the due cells of the older buffer to the next generation, and adds those that it alters to {@link Tile#rewritten}. */
    void step(Tile tile, Window window);
}
