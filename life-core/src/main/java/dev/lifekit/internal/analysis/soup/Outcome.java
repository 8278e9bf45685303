package dev.lifekit.internal.analysis.soup;

import java.util.List;

/** What became of one soup. */
sealed interface Outcome {
    /** The lifespan of a soup that settled too soon to be among the longest-lived. */
    long UNMEASURED = -1;

    long soup();

    /** It left the objects with these apgcodes. */
    record Settled(long soup, List<String> objects, long lifespan) implements Outcome {}

    record Grows(long soup, GrowingSoup growth) implements Outcome {}

    record Undecided(long soup) implements Outcome {}
}
