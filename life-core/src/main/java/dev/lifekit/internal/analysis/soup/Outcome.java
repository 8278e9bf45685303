package dev.lifekit.internal.analysis.soup;

import java.util.List;

/** What became of one soup. */
sealed interface Outcome {
    /** Stands for a lifespan that was not measured, because the soup settled too soon to be among the longest-lived. */
    long UNMEASURED = -1;

    long soup();

    /** A soup that settled, and left the objects with these apgcodes. */
    record Settled(long soup, List<String> objects, long lifespan) implements Outcome {}

    record Grows(long soup, GrowingSoup growth) implements Outcome {}

    record Undecided(long soup) implements Outcome {}
}
