package dev.lifekit.internal.engine.patch.table;

/** Works out the next generation of tiles, one after another. Each thread has its own. */
interface TileStepper {
    /**
     * Brings the due cells of the older buffer to the next generation, and adds those that it alters to {@link
     * TableTile#rewritten}.
     */
    void step(TableTile tile, Window window);
}
