package dev.lifekit.internal.engine.patch.table;

import dev.lifekit.internal.rule.range.LongRange;
import dev.lifekit.internal.rule.range.NamedNeighbourhood;
import dev.lifekit.internal.support.Budget;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns a neighbourhood into a few <em>terms</em>: places at which to read running sums, each with a factor. For
 * example, if S(x) is the sum of a row up to x, then the 11 cells around x add up to S(x + 5) - S(x - 6), which is two
 * terms.
 *
 * <p>If running sums are taken along the direction of each edge of the neighbourhood, terms are needed only at its
 * corners. So the cost does not grow with the range. A circle has no straight edges, and needs two terms for each
 * column.
 */
final class Stencil {
    /** An offset to a cell that comes later in reading order. Running sums are taken along such a direction. */
    record Direction(int dx, int dy) {}

    private static final Direction EAST = new Direction(1, 0);
    private static final Direction SOUTH = new Direction(0, 1);
    private static final Direction SOUTH_EAST = new Direction(1, 1);
    private static final Direction SOUTH_WEST = new Direction(-1, 1);

    /** How many cells beyond the rule's range a running sum may have to be read. */
    private static final int SPILL = 3;

    final List<Direction> directions;

    /**
     * The places at which running sums are read. Each takes three ints: dx, dy and the factor to multiply the sum by.
     */
    final int[] terms;

    /**
     * The extra weight, 0 or 1, that the sums give to the centre cell although the rule does not count that cell. A
     * weight of 1 leaves no hole in the neighbourhood, so fewer running sums must be read.
     */
    private final int extraForItself;

    final SumTable sumTable;
    private final LongRange rule;

    Stencil(LongRange rule, Budget memory) {
        this.rule = rule;
        directions = directionsFor(rule.weights().shape());
        extraForItself = rule.weights().at(0, 0) == 0
                        && !directions.isEmpty()
                        && rule.weights().shape() != NamedNeighbourhood.CHECKERBOARD
                ? 1
                : 0;
        terms = memory.ints(listTerms(new int[0]));
        listTerms(terms);
        sumTable = new SumTable(rule, extraForItself, memory);
    }

    private static List<Direction> directionsFor(@Nullable NamedNeighbourhood shape) {
        if (shape == null) {
            return List.of();
        }
        return switch (shape) {
            case MOORE, CROSS, HASH -> List.of(EAST, SOUTH);
            case CIRCLE, EUCLIDEAN -> List.of(SOUTH);
            case VON_NEUMANN -> List.of(SOUTH, SOUTH_EAST, SOUTH_WEST);
            case SALTIRE -> List.of(SOUTH_EAST, SOUTH_WEST);
            case STAR -> List.of(EAST, SOUTH, SOUTH_EAST, SOUTH_WEST);
            case HEXAGON, ASTERISK, TRIPOD -> List.of(EAST, SOUTH, SOUTH_EAST);
            case CHECKERBOARD, ALIGNED_CHECKERBOARD -> List.of(new Direction(2, 0), new Direction(0, 2));
            case GAUSSIAN -> List.of(EAST, EAST, SOUTH, SOUTH);
        };
    }

    /** Writes as many of the {@link #terms} as fit in the array, and returns the length that all of them need. */
    private int listTerms(int[] array) {
        int reach = rule.range() + SPILL;
        int length = 0;
        for (int dy = -reach; dy <= reach; dy++) {
            for (int dx = -reach; dx <= reach; dx++) {
                int factor = factor(dx, dy, directions.size());
                if (factor != 0 && length < array.length) {
                    array[length] = dx;
                    array[length + 1] = dy;
                    array[length + 2] = factor;
                }
                length += factor == 0 ? 0 : 3;
            }
        }
        return length;
    }

    /**
     * A cell's neighbour sum is found by adding up multiples of running sums near it. This returns the multiple for the
     * running sum at offset (dx, dy), if the cells have been summed along the first {@code count} of the
     * {@link #directions}.
     *
     * <p>With no directions, it is just the weight of the neighbour at (dx, dy). Summing eastwards, for example, turns
     * the weights w(x) into w(x) - w(x + 1), because a cell is the difference between two adjacent running sums.
     */
    private int factor(int dx, int dy, int count) {
        if (count == 0) {
            return rule.weights().at(dx, dy) + (dx == 0 && dy == 0 ? extraForItself : 0);
        }
        Direction step = directions.get(count - 1);
        return factor(dx, dy, count - 1) - factor(dx + step.dx, dy + step.dy, count - 1);
    }
}
