package dev.lifekit.internal.quadtree;

import java.util.function.LongBinaryOperator;

/** How given cells combine with those already there. A cell that is given and ends up alive has the given state. */
public enum Blend implements LongBinaryOperator {
    OR,
    XOR,
    ERASE;

    /** Which of 64 cells are alive afterwards. */
    @Override
    public long applyAsLong(long present, long given) {
        return this == OR ? present | given : this == XOR ? present ^ given : present & ~given;
    }

    /** The state of a cell afterwards, where {@code given} is not 0. */
    public int state(int present, int given) {
        return this == ERASE || (this == XOR && present != 0) ? 0 : given;
    }
}
