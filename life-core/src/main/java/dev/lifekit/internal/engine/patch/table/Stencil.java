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
    /**
     * A direction in which cells are added up into running sums, such as (1, 0) for along a row. It always points to a
     * cell that comes later in reading order.
     */
    record Direction(int dx, int dy) {}

    private static final Direction EAST = new Direction(1, 0);
    private static final Direction SOUTH = new Direction(0, 1);
    private static final Direction SOUTH_EAST = new Direction(1, 1);
    private static final Direction SOUTH_WEST = new Direction(-1, 1);

    /** How far beyond the rule's range, in cells, the offsets in {@link #terms} can reach. */
    private static final int SPILL = 3;

    final List<Direction> directions;

    /**
     * The formula for a cell's neighbour count, as triples (dx, dy, factor). Each stands for
     * {@code factor * S(x + dx, y + dy)}, where S holds running sums of the live cells along {@link #directions}. The
     * count for the cell (x, y) is the total of these products.
     */
    final int[] terms;

    /**
     * 1 if this stencil's sums include the centre cell although the rule does not count it, and otherwise 0. The centre
     * is included because a shape with no hole is quicker to add up. {@link #sumTable} corrects for it.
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

    /** Writes the contents of {@link #terms} to {@code array}, as far as they fit, and returns their full length. */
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
     * A cell's neighbour count is a total of multiples of running sums, and this returns the multiplier for the sum at
     * offset (dx, dy). For example, if S(x) is the sum of a row up to x, the 11 cells around x add up to
     * S(x + 5) - S(x - 6). So the result is 1 for dx = 5, -1 for dx = -6, and 0 elsewhere.
     *
     * @param count the running sums are taken along the first {@code count} of the {@link #directions}
     */
    private int factor(int dx, int dy, int count) {
        if (count == 0) {
            return rule.weights().at(dx, dy) + (dx == 0 && dy == 0 ? extraForItself : 0);
        }
        Direction step = directions.get(count - 1);
        return factor(dx, dy, count - 1) - factor(dx + step.dx, dy + step.dy, count - 1);
    }
}
