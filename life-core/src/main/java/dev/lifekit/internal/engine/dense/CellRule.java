package dev.lifekit.internal.engine.dense;

import dev.lifekit.internal.rule.BlockRule;
import dev.lifekit.internal.rule.ChanceDiagram;
import dev.lifekit.internal.rule.Dynamics;
import dev.lifekit.internal.rule.Transition;
import dev.lifekit.internal.rule.range.LongRange;
import dev.lifekit.internal.support.Budget;
import java.util.Collections;
import java.util.List;

/**
 * A rule that is applied to one cell at a time. The cells of each row must be asked for from left to right, because an
 * implementation may reuse work from the previous cell.
 */
interface CellRule {
    int next(Grid cells, long generation, long x, long y);

    /**
     * Returns the rule for even generations and the rule for odd ones. They differ only for a B0 rule, in which a cell
     * is born with no live neighbours.
     */
    static List<CellRule> evenAndOdd(Dynamics dynamics, Budget memory) {
        if (dynamics.rule() instanceof LongRange rule) {
            return Collections.nCopies(2, new SlidingSum(rule, memory));
        }
        if (dynamics.rule() instanceof BlockRule rule) {
            int[] block = new int[9];
            return Collections.nCopies(2, (cells, generation, x, y) -> rule.next(cells.statesAround(x, y, block)));
        }
        if (dynamics.rule() instanceof ChanceDiagram rule) {
            int[] block = new int[9];
            return Collections.nCopies(
                    2, (cells, generation, x, y) -> rule.next(cells.statesAround(x, y, block), generation, x, y));
        }
        return List.of(of(dynamics.at(0)), of(dynamics.at(1)));
    }

    private static CellRule of(Transition transition) {
        return (cells, generation, x, y) -> transition.next(cells.blockAround(x, y), generation, x, y) ? 1 : 0;
    }
}
