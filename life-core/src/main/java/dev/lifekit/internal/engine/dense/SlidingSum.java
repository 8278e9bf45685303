package dev.lifekit.internal.engine.dense;

import dev.lifekit.internal.rule.range.LongRange;
import dev.lifekit.internal.rule.range.Weights;
import dev.lifekit.internal.support.Budget;
import java.util.stream.IntStream;

/**
 * Applies a rule with a long range, using a running sum of the neighbours. The first cell of a row adds up its whole
 * neighbourhood. Each later cell corrects the previous sum, by reading only the places where two adjacent weights
 * differ. If all weights are equal, those places are the two ends of each row of the neighbourhood.
 */
final class SlidingSum implements CellRule {
    private final LongRange rule;
    private final Weights weights;
    private final int range;

    /**
     * The neighbours that change the running sum when it moves one cell to the right. Each takes three ints: dx, dy and
     * the change in its weight.
     */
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
