package dev.lifekit;

import java.util.function.IntBinaryOperator;
import java.util.function.ToIntFunction;

/**
 * A rule of any family, and its meaning written out again from the family's definition with none of the library's code.
 *
 * @param next is given the state at each offset from a cell
 * @param chance the probability that a cell takes the state that {@code next} gives, and does not keep its own
 */
record Law(LifeRule rule, int stateCount, int range, ToIntFunction<IntBinaryOperator> next, double chance) {
    /** The neighbours clockwise from north, as {dx, dy}. */
    static final int[][] MOORE = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};

    static final int[][] VON_NEUMANN = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    static final int[][] HEXAGONAL = {{0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}};

    Law(LifeRule rule, int stateCount, int range, ToIntFunction<IntBinaryOperator> next) {
        this(rule, stateCount, range, next, 1);
    }

    static Law elementary(int number) {
        return new Law(
                LifeRule.elementary(number),
                2,
                1,
                at -> number >> (4 * at.applyAsInt(-1, 0) + 2 * at.applyAsInt(0, 0) + at.applyAsInt(1, 0)) & 1);
    }

    /** Returns a rule of four states in which a cell may copy a neighbour, which its own state picks. */
    static Law copying(int[][] neighbours, double chance) {
        ToIntFunction<IntBinaryOperator> next = at -> {
            int[] offset = neighbours[at.applyAsInt(0, 0)];
            return at.applyAsInt(offset[0], offset[1]);
        };
        LifeRule rule =
                LifeRule.of(4, block -> block.chance(chance) ? next.applyAsInt(block::state) : block.state(0, 0));
        return new Law(rule, 4, 1, next, chance);
    }

    boolean fillsEmptySpace() {
        return next.applyAsInt((dx, dy) -> 0) != 0;
    }
}
