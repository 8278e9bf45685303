package dev.lifekit.internal.hashlife;

/** Finds the result of a square of four leaves by stepping its cells. */
interface BaseCase {
    /** Returns the leaf at the centre of {@code branch} after 1 to 8 generations. The store must have room for it. */
    int result(int branch, int generations);
}
