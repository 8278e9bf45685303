package dev.lifekit.internal.engine.dense;

import dev.lifekit.internal.rule.range.LongRange;
import dev.lifekit.internal.rule.range.Weights;
import dev.lifekit.internal.support.Budget;
import java.util.stream.IntStream;

/**
 * Applies a rule with a long range, which depends on a weighted sum of each cell's neighbours. The first cell of a row
 * adds up its whole neighbourhood. Each later cell corrects the previous cell's sum, reading only the neighbours whose
 * weight differs between the two sums. If all weights are equal, those are at the two ends of each row of the
 * neighbourhood.
 */
final class SlidingSum implements CellRule {
    private final LongRange rule;
    private final Weights weights;
    private final int range;

    /**
     * How to turn one cell's weighted sum of neighbours into that of the next cell to the right. There are three ints
     * for each position whose weight differs between the two sums: its dx, its dy and the change in its weight.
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
