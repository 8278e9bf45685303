package dev.lifekit.internal.quadtree;

import java.util.function.LongBinaryOperator;

/**
 * How new cells combine with the cells that are already present. Where a new cell is placed and the result is alive,
 * the result has the new cell's state.
 */
public enum Blend implements LongBinaryOperator {
    OR,
    XOR,
    ERASE;

    /** Combines two words of 64 cells, and returns the cells that are alive afterwards. */
    @Override
    public long applyAsLong(long present, long given) {
        return this == OR ? present | given : this == XOR ? present ^ given : present & ~given;
    }

    /**
     * Returns the state that a cell has after a new cell in state {@code given} is placed on it. {@code present} is its
     * state before that. {@code given} must not be 0.
     */
    public int state(int present, int given) {
        return this == ERASE || (this == XOR && present != 0) ? 0 : given;
    }
}
