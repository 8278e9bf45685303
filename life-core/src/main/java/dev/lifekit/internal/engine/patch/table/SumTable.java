package dev.lifekit.internal.engine.patch.table;

import dev.lifekit.internal.rule.CountSet;
import dev.lifekit.internal.rule.range.LongRange;
import dev.lifekit.internal.support.Budget;

/** Looks up whether the weighted sum of a cell's neighbours allows a birth, or a survival. */
final class SumTable {
    /**
     * The most entries in {@link #table}, which has one for each neighbour sum. Larger sums occur only if neighbours
     * have large weights, and are tested against the rule directly.
     */
    private static final int LONGEST_TABLE = 1 << 20;

    private final LongRange rule;
    private final int itself;

    /** The smallest sum that allows a birth or a survival. Most cells have a smaller sum, and need no look-up. */
    final int least;

    /** What each neighbour sum allows, indexed by the sum. Bit 0 is set for a birth, and bit 1 for a survival. */
    private final byte[] table;

    /**
     * Creates a table. {@code itself} is 1 if the sums that will be looked up include the centre cell although the rule
     * does not count it, and otherwise 0.
     */
    SumTable(LongRange rule, int itself, Budget memory) {
        this.rule = rule;
        this.itself = itself;
        least = Math.min(first(rule.birth(), 0), first(rule.survival(), itself));
        table = memory.bytes(Math.min(LONGEST_TABLE, rule.weights().greatestSum() + itself + 1));
        for (int sum = 0; sum < table.length; sum++) {
            table[sum] = (byte) search(sum);
        }
    }

    private static int first(CountSet counts, int extra) {
        return counts.isEmpty() ? Integer.MAX_VALUE : counts.intervals().get(0).first() + extra;
    }

    private int search(int sum) {
        return (rule.birth().has(sum) ? 1 : 0) | (rule.survival().has(sum - itself) ? 2 : 0);
    }

    /**
     * Returns a mask of the cells whose sums allow a birth or a survival, among up to 64 cells of a row. Cell i has the
     * sum {@code sums[first + i]}, and is in state 1 now if bit i of {@code cells} is set.
     */
    long lives(int[] sums, int first, int count, long cells) {
        long lives = 0;
        for (int i = 0; i < count; i++) {
            int sum = sums[first + i];
            if (sum >= least) {
                long allowed = sum < table.length ? table[sum] : search(sum);
                lives |= (allowed >> (cells >>> i & 1) & 1) << i;
            }
        }
        return lives;
    }
}
