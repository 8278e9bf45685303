package dev.lifekit.internal.engine.dense;

import dev.lifekit.internal.rule.BlockRule;
import dev.lifekit.internal.rule.Dynamics;
import dev.lifekit.internal.rule.range.LongRange;
import dev.lifekit.internal.support.Account;

/** A rule applied to one cell at a time. It is asked about each row from left to right. */
interface CellRule {
    int next(Grid cells, long generation, long x, long y);

    static CellRule of(Dynamics dynamics, Account memory) {
        if (dynamics.rule() instanceof LongRange rule) {
            return new SlidingSum(rule, memory);
        }
        if (dynamics.rule() instanceof BlockRule rule) {
            int[] block = new int[9];
            return (cells, generation, x, y) -> rule.next(cells.statesAround(x, y, block));
        }
        return (cells, generation, x, y) ->
                dynamics.at(generation).next(cells.blockAround(x, y), generation, x, y) ? 1 : 0;
    }
}
