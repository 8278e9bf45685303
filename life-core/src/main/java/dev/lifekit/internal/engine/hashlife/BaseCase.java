package dev.lifekit.internal.engine.hashlife;

/** Finds the result of a square of four leaves by stepping its cells. */
interface BaseCase {
    /** Returns the leaf at the centre of {@code branch} after 1 to 8 generations. The store must have room for it. */
    int result(int branch, int generations);

    /** Says where the next jump starts. Its parts start an even number of generations later. */
    default void startAt(long generation) {}

    /** 1 if that is an odd generation of a B0 rule that alternates, whose results differ from the even ones, or else 0. */
    default int phase() {
        return 0;
    }
}
