package dev.lifekit.internal.engine.dense;

import dev.lifekit.internal.rule.range.LongRange;
import dev.lifekit.internal.rule.range.Weights;
import dev.lifekit.internal.support.Budget;
import java.util.stream.IntStream;

/**
 * Applies a rule with a long range, using a running sum of the neighbours. The first cell of a row adds up its whole
 * neighbourhood. Moving one cell to the right changes the sum only at offsets whose weight differs from the weight to
 * their right. For a plain shape, those are the two ends of each of its rows.
 */
final class SlidingSum implements CellRule {
    private final LongRange rule;
    private final Weights weights;
    private final int range;

    /** Three ints for each offset at which the sum changes: dx, dy and the difference in weight. */
    private final int[] differences;

    private int sum;

    SlidingSum(LongRange rule, Budget memory) {
        this.rule = rule;
        weights = rule.weights();
        range = rule.range();
        IntStream.Builder found = IntStream.builder();
        for (int dy = -range; dy <= range; dy++) {
            for (int dx = -range - 1; dx <= range; dx++) {
                if (weights.at(dx, dy) != weights.at(dx + 1, dy)) {
                    found.add(dx).add(dy).add(weights.at(dx, dy) - weights.at(dx + 1, dy));
                }
            }
        }
        differences = memory.scratch(() -> found.build().toArray());
    }

    @Override
    public int next(Grid cells, long generation, long x, long y) {
        if (x == cells.area().x()) {
            sum = wholeSum(cells, x, y);
        } else {
            for (int i = 0; i < differences.length; i += 3) {
                sum += cells.get(x + differences[i], y + differences[i + 1]) == 1 ? differences[i + 2] : 0;
            }
        }
        return rule.next(cells.get(x, y), sum);
    }

    private int wholeSum(Grid cells, long x, long y) {
        int whole = 0;
        for (int dy = -range; dy <= range; dy++) {
            for (int dx = -range; dx <= range; dx++) {
                whole += cells.get(x + dx, y + dy) == 1 ? weights.at(dx, dy) : 0;
            }
        }
        return whole;
    }
}
