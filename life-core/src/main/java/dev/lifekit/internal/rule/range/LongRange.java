package dev.lifekit.internal.rule.range;

import dev.lifekit.internal.rule.CountSet;
import dev.lifekit.internal.rule.Definition;
import dev.lifekit.internal.rule.Generations;
import dev.lifekit.internal.rule.Neighbourhood;
import dev.lifekit.internal.rule.Palettes;
import dev.lifekit.internal.rule.RuleTable;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A rule of range 2 or more. A cell's sum is the total weight of the cells in state 1 around it. The sum decides birth
 * and survival. With more than two states, a dying cell passes through the higher states, as in {@link Generations}.
 *
 * @param birth the sums at which a dead cell is born, which never include 0
 */
public record LongRange(int stateCount, Weights weights, CountSet birth, CountSet survival) implements Definition {
    /**
     * Returns the rule. If the range is 1, it is a {@link RuleTable} or {@link Generations} instead, which run faster.
     */
    static Definition of(int stateCount, Weights weights, CountSet birth, CountSet survival) {
        LongRange rule = new LongRange(Definition.checkedStateCount(stateCount), weights, birth, survival);
        return weights.range() > 1 ? rule : Generations.of(new RuleTable(rule::chanceOfLife, 0), stateCount);
    }

    private double chanceOfLife(int block) {
        int sum = 0;
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                sum += (block & Neighbourhood.bit(dx, dy)) == 0 ? 0 : weights.at(dx, dy);
            }
        }
        return ((block & Neighbourhood.CENTRE) == 0 ? birth : survival).has(sum) ? 1 : 0;
    }

    public int next(int state, int sum) {
        return Generations.next(state, (state == 0 ? birth : survival).has(sum), stateCount);
    }

    @Override
    public int range() {
        return weights.range();
    }

    @Override
    public int[] palette() {
        return Palettes.ageing(stateCount);
    }

    @Override
    public boolean isHexagonal() {
        // On the hexagonal grid, a rotation by 120 degrees takes (dx, dy) to (-dy, dx - dy).
        for (int dy = -range(); dy <= range(); dy++) {
            for (int dx = -range(); dx <= range(); dx++) {
                if (weights.at(dx, dy) != weights.at(-dy, dx - dy)) {
                    return false;
                }
            }
        }
        return true;
    }

    @Override
    public String notation() {
        return LongRangeNotation.print(this);
    }

    @Override
    public Optional<CountSet> countsForLife(int state) {
        return Optional.of(state == 0 ? birth : survival);
    }

    // The birth and survival sets may hold millions of counts, so compare them as intervals, not count by count.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LongRange that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    private List<Object> parts() {
        return List.of(stateCount, weights, birth.intervals(), survival.intervals());
    }
}
