package dev.lifekit.internal.rule;

import java.util.Optional;

/** A rule of any family. Definitions are immutable, and equal when they behave alike. */
public interface Definition {
    int MOST_STATES = 256;

    int stateCount();

    /** How far a cell can see along either axis. */
    default int range() {
        return 1;
    }

    /** Whether a cell can leave state 0 when all that it sees is in state 0. */
    default boolean fillsEmptySpace() {
        return false;
    }

    default boolean isDeterministic() {
        return true;
    }

    /** A new array with an opaque ARGB colour for each state. */
    int[] palette();

    /** The canonical spelling. */
    String notation();

    /** The neighbour counts at which a cell in state 0 or 1 is in state 1 next, if counts alone decide that. */
    default Optional<CountSet> countsForLife(int state) {
        return Optional.empty();
    }

    static int checkedStateCount(int stateCount) {
        if (stateCount < 2 || stateCount > MOST_STATES) {
            throw new IllegalArgumentException("a rule has from 2 to " + MOST_STATES + " states, not " + stateCount);
        }
        return stateCount;
    }
}
