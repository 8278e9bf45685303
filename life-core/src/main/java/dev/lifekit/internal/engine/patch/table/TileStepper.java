package dev.lifekit.internal.engine.patch.table;

/** Works out the next generation of tiles, one after another. Each thread has its own stepper. */
interface TileStepper {
    /**
     * Steps the cells in the box {@link TableTile#due}, and writes their next states over the tile's previous
     * generation. Each cell whose stored value this changes is added to {@link TableTile#rewritten}.
     */
    void step(TableTile tile, Window window);
}
