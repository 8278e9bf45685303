package dev.lifekit.internal.engine.patch.table;

/** Works out the next generation of tiles, one after another. Each thread has its own. */
interface TileStepper {
    /**
     * Writes the next generation of the cells in {@link TableTile#due}, the box to be stepped, to the tile's other
     * buffer. The cells whose values this changes there are added to {@link TableTile#rewritten}.
     */
    void step(TableTile tile, Window window);
}
