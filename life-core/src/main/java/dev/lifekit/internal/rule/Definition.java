package dev.lifekit.internal.rule;

import java.util.Optional;

/**
 * A rule of any family, such as two-state, Generations or Larger than Life. Definitions are immutable, and equal when
 * they behave alike.
 */
public interface Definition {
    int MOST_STATES = 256;

    int stateCount();

    /** The greatest distance, along either axis, between a cell and one of its neighbours. */
    default int range() {
        return 1;
    }

    /** Whether a cell can leave state 0 when all its neighbours are in state 0. */
    default boolean fillsEmptySpace() {
        return false;
    }

    default boolean isDeterministic() {
        return true;
    }

    /** Whether the rule reads only the six neighbours that a cell has on a hexagonal grid. */
    default boolean isHexagonal() {
        return false;
    }

    /** Returns the same rule with another seed for its random numbers. A deterministic rule returns itself. */
    default Definition withSeed(long seed) {
        return this;
    }

    /** A new array with an opaque ARGB colour for each state. */
    int[] palette();

    /** The rule as text, in its standard notation. */
    String notation();

    /**
     * Returns the neighbour counts at which a cell in {@code state}, which is 0 or 1, has state 1 in the next
     * generation. The result is empty if the rule depends on more than counts.
     */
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
