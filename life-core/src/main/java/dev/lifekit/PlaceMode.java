package dev.lifekit;

/** How {@link Universe#place(Pattern, PlaceMode)} combines a pattern with the cells that are already there. */
public enum PlaceMode {
    /** The pattern's cells come to life, in the states that it gives them. All others stay as they are. */
    OR,

    /**
     * The rectangle of the pattern's {@link Pattern#bounds()} is overwritten with the pattern, including its dead
     * cells.
     */
    COPY,

    /**
     * Each live cell of the pattern toggles the universe's cell at that place: a live cell in any state dies, and a
     * dead cell comes to life.
     */
    XOR,

    /** Every cell that is alive in the pattern dies in the universe. */
    ERASE
}
