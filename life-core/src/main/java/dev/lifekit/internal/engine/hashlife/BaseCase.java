package dev.lifekit.internal.engine.hashlife;

/** Finds the results of squares of four leaves by stepping their cells. Each thread has its own. */
interface BaseCase {
    /** The words of a square: those of its NW, NE, SW and SE leaves. */
    int SQUARE_WORDS = 4 * Arena.LEAF_WORDS;

    /**
     * Writes the leaf at the centre of each of {@code count} squares, some generations later.
     *
     * @param generations a power of two, and at most half the side of a leaf
     * @param phase as {@link Jump} gives it
     */
    void step(long[] squares, int count, int generations, int phase, long[] centres);
}
