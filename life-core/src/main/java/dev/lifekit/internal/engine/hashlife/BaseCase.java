package dev.lifekit.internal.engine.hashlife;

/**
 * The bottom of HashLife's recursion. It finds the result of a square of four leaves by applying the rule to the cells.
 * Each thread has its own instance.
 */
interface BaseCase {
    /** The number of longs that hold one square: those of its NW, NE, SW and SE leaves, in that order. */
    int SQUARE_WORDS = 4 * Arena.LEAF_WORDS;

    /**
     * Steps {@code count} squares, and writes the leaf at the centre of each to {@code centres}.
     *
     * @param generations 0 or a power of two, and at most half the side of a leaf
     * @param parity 1 if the rule differs on odd generations and the squares start on one, and otherwise 0
     */
    void step(long[] squares, int count, int generations, int parity, long[] centres);
}
