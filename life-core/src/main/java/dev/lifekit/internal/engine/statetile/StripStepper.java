package dev.lifekit.internal.engine.statetile;

import dev.lifekit.internal.rule.CountSet;
import dev.lifekit.internal.rule.range.LongRange;
import dev.lifekit.internal.rule.range.Shape;
import java.util.function.IntToLongFunction;

/**
 * Steps classic Larger than Life in strips eight cells wide. Up to range 7 the sum of a square is at most 225, so the eight sums
 * of a row of the strip fit in the lanes of a word. What a row adds to them is read from two tables, one for each half of the cells
 * in reach. Those are added up down the strip, and the sums of a row's squares are the difference between two such totals.
 *
 * <p>A birth needs many cells, so most of the due rectangle has too few in reach, and is passed over by counting bits.
 */
final class StripStepper extends RangeStepper {
    private static final int GREATEST_RANGE = 7;
    private static final int HALF = Long.SIZE / 2;
    private static final int TOP_BIT = 0x80;
    private static final long TOP_BITS = Lanes.ONES << 7;

    // What a row adds to the sums, indexed by the west or the east half of the cells in reach.
    private final long[] westSums;
    private final long[] eastSums;

    /** Indexed by the strip's own cells: what to add to their sums so that each top bit tells whether a sum has reached its interval. */
    private final long[] toStart;

    /** The same for whether it has passed the interval. */
    private final long[] toEnd;

    private final int span;

    /** No smaller sum allows any life. */
    private final int least;

    // For each row, the cells that one half of the tile sees, starting eight before it.
    private final long[] westHalf = new long[Long.SIZE + 2 * GREATEST_RANGE];
    private final long[] eastHalf = new long[westHalf.length];

    /** A lane of a total may overflow into the next, but that cancels out in a difference. */
    private final long[] totals = new long[westHalf.length + 1];

    StripStepper(Tiles tiles, LongRange rule) {
        super(tiles);
        int range = rule.range();
        span = 2 * range;
        CountSet.Interval birth = rule.birth().intervals().get(0);
        CountSet.Interval survival = rule.survival().intervals().get(0);
        least = Math.min(birth.first(), survival.first() + 1); // the square includes the cell itself
        int cells = Lanes.COUNT / 2 + range;
        westSums = tabulate(cells, 0, cell -> lanesThatSee(cell - range, range));
        eastSums = tabulate(cells, 0, cell -> lanesThatSee(cell + Lanes.COUNT / 2, range));
        toStart = thresholds(birth.first(), survival.first() + 1);
        toEnd = thresholds(birth.last() + 1, survival.last() + 2);
    }

    static boolean suits(LongRange rule) {
        return rule.weights().shape() == Shape.MOORE
                && rule.range() <= GREATEST_RANGE
                && isOneIntervalBelow(TOP_BIT, rule.birth())
                && isOneIntervalBelow(TOP_BIT - 1, rule.survival());
    }

    private static boolean isOneIntervalBelow(int limit, CountSet counts) {
        return counts.intervals().size() == 1 && counts.intervals().get(0).last() < limit;
    }

    private static long lanesThatSee(int x, int range) {
        return Lanes.ONES & Lanes.first(x + range + 1) & ~Lanes.first(x - range);
    }

    private static long[] thresholds(int sumIfDead, int sumIfAlive) {
        return tabulate(
                Lanes.COUNT,
                (TOP_BIT - sumIfDead) * Lanes.ONES,
                cell -> (long) (sumIfDead - sumIfAlive) << (Byte.SIZE * cell));
    }

    private static long[] tabulate(int cellCount, long ifAllDead, IntToLongFunction addedByCell) {
        long[] table = new long[1 << cellCount];
        table[0] = ifAllDead;
        for (int cells = 1; cells < table.length; cells++) {
            table[cells] = table[cells & (cells - 1)] + addedByCell.applyAsLong(Integer.numberOfTrailingZeros(cells));
        }
        return table;
    }

    @Override
    void findLives(Box due, Window window) {
        long[] words = window.words;
        int rows = window.rows;
        int start = window.indexOf(0) - window.range;
        long inReach = (-1L >>> -(HALF + span)) << (Lanes.COUNT - window.range);
        for (int row = 0; row < rows; row++) {
            long own = words[start + row];
            westHalf[row] = (own << Lanes.COUNT | words[start - rows + row] >>> -Lanes.COUNT) & inReach;
            eastHalf[row] =
                    (own >>> (HALF - Lanes.COUNT) | words[start + rows + row] << (HALF + Lanes.COUNT)) & inReach;
        }
        for (int half = due.left & -HALF; half < due.right; half += HALF) {
            long[] seen = half == 0 ? westHalf : eastHalf;
            for (long left = rowsWithEnoughInReach(seen, due.height()); left != 0; ) {
                long pastBand = left + Long.lowestOneBit(left);
                stepBand(seen, due, half, Long.numberOfTrailingZeros(left), Long.numberOfTrailingZeros(pastBand));
                left &= pastBand;
            }
        }
    }

    /** A bit for each due row, counted from 0. */
    private long rowsWithEnoughInReach(long[] seen, int height) {
        long missing = least - 1L;
        for (int row = 0; row < span; row++) {
            missing -= Long.bitCount(seen[row]);
        }
        long rows = 0;
        for (int row = 0; row < height; row++) {
            missing -= Long.bitCount(seen[row + span]);
            rows = rows >>> 1 | (missing & Long.MIN_VALUE);
            missing += Long.bitCount(seen[row]);
        }
        return rows >>> -height;
    }

    /** Steps some of the due rows of one half of the tile, in those of its strips that see enough columns with a cell. */
    private void stepBand(long[] seen, Box due, int half, int start, int end) {
        long columns = 0;
        for (int row = start; row < end + span; row++) {
            columns |= seen[row];
        }
        for (int x = Math.max(half, due.left & -Lanes.COUNT); x < Math.min(half + HALF, due.right); x += Lanes.COUNT) {
            long inReach = (columns >>> (x - half + Lanes.COUNT - span / 2)) << -(Lanes.COUNT + span);
            if (Long.bitCount(inReach) * (span + 1) >= least) {
                addUp(seen, x, start, end + span);
                judge(seen, x, due.top, start, end);
            }
        }
    }

    private void addUp(long[] seen, int x, int start, int end) {
        int west = x % HALF + Lanes.COUNT - span / 2;
        int east = x % HALF + Lanes.COUNT + Lanes.COUNT / 2;
        long total = 0;
        totals[start] = 0;
        for (int row = start; row < end; row++) {
            total += lookUp(westSums, seen[row] >>> west) + lookUp(eastSums, seen[row] >>> east);
            totals[row + 1] = total;
        }
    }

    private void judge(long[] seen, int x, int top, int start, int end) {
        int own = x % HALF + Lanes.COUNT;
        for (int row = start; row < end; row++) {
            long sums = totals[row + span + 1] - totals[row];
            long low = sums & ~TOP_BITS;
            long cells = seen[row + (span >> 1)] >>> own;
            long within = ((low + lookUp(toStart, cells)) ^ (low + lookUp(toEnd, cells))) & ~sums & TOP_BITS;
            lives[top + row] |= Lanes.topsToBits(within) << x;
        }
    }

    /** With this mask the JIT checks no bounds. */
    private static long lookUp(long[] table, long cells) {
        return table[(int) cells & (table.length - 1)];
    }
}
