package dev.lifekit.internal.analysis.objects;

import static dev.lifekit.internal.rule.Neighbourhood.BLOCKS;
import static dev.lifekit.internal.rule.Neighbourhood.CENTRE;

import dev.lifekit.internal.rule.Neighbourhood;
import dev.lifekit.internal.rule.RuleTable;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Finds the range of rules under which a run on the plane would be the same. Those are the rules that agree with the
 * present one on every kind of 3x3 block that occurs in the run.
 *
 * <p>If the rule only counts neighbours, two blocks are of the same kind when their centres and counts are equal.
 * Otherwise they are of the same kind when a symmetry of the rule turns one into the other.
 */
final class RuleRange {
    private final PlaneRule rule;
    private final RuleTable table;
    private final boolean[] occurs = new boolean[BLOCKS];

    RuleRange(PlaneRule rule) {
        this.rule = rule;
        table = (RuleTable) rule.dynamics().rule();
        // Always treat the empty 3x3 block as seen, so that all the rules that are found agree on B0 (birth with no
        // neighbours). Otherwise empty space would come alive under some of them and not under others.
        occurs[0] = true;
    }

    void add(long[] cells, boolean backgroundAlive) {
        int background = backgroundAlive ? Neighbourhood.FULL : 0;
        occurs[background] = true;
        for (BlockSweep sweep = new BlockSweep(cells, cells.length); sweep.advance(); ) {
            occurs[sweep.block() ^ background] = true;
        }
    }

    /**
     * Returns the notation of the rule that agrees with the present one on every kind of 3x3 block that occurred in the
     * run. For every other kind it gives a live cell if {@code otherwiseLives}, and a dead one if not.
     */
    String notation(boolean otherwiseLives) {
        IntUnaryOperator kindOf = kinds();
        boolean[] fixed = new boolean[BLOCKS];
        for (int block = 0; block < BLOCKS; block++) {
            fixed[kindOf.applyAsInt(block)] |= occurs[block];
        }
        double otherwise = otherwiseLives ? 1 : 0;
        return new RuleTable(block -> fixed[kindOf.applyAsInt(block)] ? table.chanceOfLife(block) : otherwise, 0)
                .notation();
    }

    private IntUnaryOperator kinds() {
        for (Neighbourhood neighbourhood : Neighbourhood.values()) {
            IntUnaryOperator counts = block -> (block & CENTRE) + neighbourhood.count(block);
            if (decideAlone(counts)) {
                return counts;
            }
        }
        return rule::leastImageOf;
    }

    private boolean decideAlone(IntUnaryOperator kindOf) {
        Map<Integer, Double> outcomes = new HashMap<>();
        return IntStream.range(0, BLOCKS)
                .allMatch(block -> outcomes.computeIfAbsent(kindOf.applyAsInt(block), kind -> table.chanceOfLife(block))
                        == table.chanceOfLife(block));
    }
}
