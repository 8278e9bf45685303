package dev.lifekit.internal.engine.statetile;

import dev.lifekit.internal.rule.Counts;
import dev.lifekit.internal.rule.range.LongRange;
import dev.lifekit.internal.rule.range.Shape;

/**
 * Steps classic Larger than Life in strips eight cells wide. Up to range 7 the sum of a square is at most 225, so the eight sums
 * of a row of the strip fit in the lanes of a word. What a row adds to them is read from two tables, one for each half of the cells
 * that the strip sees. Going down the strip, a running sum adds the row that enters the squares and takes off the one that leaves.
 */
final class StripStepper extends RangeStepper {
    private static final int GREATEST_RANGE = 7;
    private static final int HALF = Long.SIZE / 2;
    private static final int TOP_BIT = 0x80;
    private static final long TOP_BITS = TOP_BIT * Lanes.ONES;

    private final int range;
    private final long[] westSums;
    private final long[] eastSums;

    // For each eight cells, what to add to their sums so that the top bit is set if a sum has reached its interval, or
    // passed it.
    private final long[] toStart;
    private final long[] toEnd;

    /** Likewise for the least sum that allows any life. Most sums are below it. */
    private final long toLeast;

    /** For each row, the cells that one half of the tile sees. */
    private final long[] seen = new long[Long.SIZE + 2 * GREATEST_RANGE];

    private final long[] rowSums = new long[seen.length];

    StripStepper(Tiles tiles, LongRange rule) {
        super(tiles);
        range = rule.range();
        westSums = sumsOfCellsFrom(0, range);
        eastSums = sumsOfCellsFrom(range + Lanes.COUNT / 2, range);
        Counts.Interval birth = rule.birth().intervals().get(0);
        Counts.Interval survival = rule.survival().intervals().get(0);
        toStart = toTopBit(birth.first(), survival.first() + 1); // the square includes the cell itself
        toEnd = toTopBit(birth.last() + 1, survival.last() + 2);
        toLeast = (TOP_BIT - Math.min(birth.first(), survival.first() + 1)) * Lanes.ONES;
    }

    static boolean suits(LongRange rule) {
        return rule.weights().shape() == Shape.MOORE
                && rule.range() <= GREATEST_RANGE
                && isOneIntervalBelow(TOP_BIT, rule.birth())
                && isOneIntervalBelow(TOP_BIT - 1, rule.survival());
    }

    private static boolean isOneIntervalBelow(int limit, Counts counts) {
        return counts.intervals().size() == 1 && counts.intervals().get(0).last() < limit;
    }

    /** A strip sees 8 + 2 * range cells of a row, and lane i counts those from i to i + 2 * range. */
    private static long[] sumsOfCellsFrom(int first, int range) {
        long[] sums = new long[1 << (range + Lanes.COUNT / 2)];
        for (int cells = 1; cells < sums.length; cells++) {
            int cell = first + Integer.numberOfTrailingZeros(cells);
            sums[cells] =
                    sums[cells & (cells - 1)] + (Lanes.ONES & Lanes.first(cell + 1) & ~Lanes.first(cell - 2 * range));
        }
        return sums;
    }

    private static long[] toTopBit(int sumIfDead, int sumIfAlive) {
        long[] addends = new long[1 << Lanes.COUNT];
        addends[0] = (TOP_BIT - sumIfDead) * Lanes.ONES;
        for (int cells = 1; cells < addends.length; cells++) {
            long change = (long) (sumIfDead - sumIfAlive) << (Byte.SIZE * Integer.numberOfTrailingZeros(cells));
            addends[cells] = addends[cells & (cells - 1)] + change;
        }
        return addends;
    }

    @Override
    void findLives(Box due, Window window) {
        for (int half = due.left & -HALF; half < due.right; half += HALF) {
            long anyRow = 0;
            for (int row = 0; row < window.rows; row++) {
                seen[row] = window.bits(half - range, row);
                anyRow |= seen[row];
            }
            for (int x = Math.max(half, due.left & -Lanes.COUNT);
                    x < Math.min(half + HALF, due.right);
                    x += Lanes.COUNT) {
                if ((anyRow >>> (x - half)) << (Long.SIZE - Lanes.COUNT - 2 * range) != 0) {
                    sumRows(x - half, window.rows);
                    sumDown(x, due.top, due.height());
                }
            }
        }
    }

    private void sumRows(int shift, int rows) {
        int eastShift = shift + range + Lanes.COUNT / 2;
        for (int row = 0; row < rows; row++) {
            rowSums[row] = westSums[(int) (seen[row] >>> shift) & (westSums.length - 1)]
                    + eastSums[(int) (seen[row] >>> eastShift) & (eastSums.length - 1)];
        }
    }

    private void sumDown(int x, int top, int height) {
        long sums = 0;
        for (int row = 0; row < 2 * range; row++) {
            sums += rowSums[row];
        }
        for (int row = 0; row < height; row++) {
            sums += rowSums[row + 2 * range];
            long low = sums & ~TOP_BITS;
            if (((low + toLeast) & TOP_BITS) != 0) {
                int cells = (int) (seen[row + range] >>> (x % HALF + range)) & 0xFF;
                long within = ((low + toStart[cells]) ^ (low + toEnd[cells])) & ~sums & TOP_BITS;
                lives[top + row] |= Lanes.toBits(within >>> 7) << x;
            }
            sums -= rowSums[row];
        }
    }
}
