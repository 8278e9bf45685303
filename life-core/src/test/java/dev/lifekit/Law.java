package dev.lifekit;

import java.util.function.IntBinaryOperator;
import java.util.function.ToIntFunction;

/**
 * A rule of any family, and its meaning written out again from the family's definition with none of the library's code.
 *
 * @param next is given the state at each offset from a cell
 */
record Law(LifeRule rule, int stateCount, int range, ToIntFunction<IntBinaryOperator> next) {
    /** The neighbours clockwise from north, as {dx, dy}. */
    static final int[][] MOORE = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};

    static final int[][] VON_NEUMANN = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    static final int[][] HEXAGONAL = {{0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}};

    boolean fillsEmptySpace() {
        return next.applyAsInt((dx, dy) -> 0) != 0;
    }
}
