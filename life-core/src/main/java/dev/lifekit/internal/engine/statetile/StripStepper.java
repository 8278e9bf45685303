package dev.lifekit.internal.engine.statetile;

import dev.lifekit.internal.rule.CountSet;
import dev.lifekit.internal.rule.range.LongRange;
import dev.lifekit.internal.rule.range.Shape;
import java.util.function.IntToLongFunction;

/**
 * Steps classic Larger than Life in strips eight cells wide. Up to range 7 the sum of a square is at most 225, so the eight sums
 * of a row of the strip fit in the lanes of a word. What a row adds to them is read from three tables: for the strip's own cells,
 * and for the eight on either side. Going down the strip, a running sum adds the row that enters the squares and takes off the one
 * that leaves.
 *
 * <p>A birth needs many cells, so most of the due rectangle has too few in reach, and is passed over by counting bits.
 */
final class StripStepper extends RangeStepper {
    private static final int GREATEST_RANGE = 7;
    private static final int HALF = Long.SIZE / 2;
    private static final int TOP_BIT = 0x80;
    private static final long TOP_BITS = Lanes.ONES << 7;

    // The tables, each indexed by eight cells. They share an array, which leaves the inner loop more registers.
    private static final int WEST_SUMS = 0;
    private static final int OWN_SUMS = 0x100;
    private static final int EAST_SUMS = 0x200;

    /** What to add to the cells' sums so that each top bit tells whether the sum has reached its interval. */
    private static final int TO_START = 0x300;

    /** The same for whether it has passed the interval. */
    private static final int TO_END = 0x400;

    private final long[] tables = new long[0x500];
    private final int span;

    /** No smaller sum allows any life. */
    private final int least;

    // For each row, the cells that one half of the tile sees, starting eight before it.
    private final long[] westHalf = new long[Long.SIZE + 2 * GREATEST_RANGE];
    private final long[] eastHalf = new long[westHalf.length];

    private final long[] rowSums = new long[westHalf.length];

    StripStepper(Tiles tiles, LongRange rule) {
        super(tiles);
        int range = rule.range();
        span = 2 * range;
        CountSet.Interval birth = rule.birth().intervals().get(0);
        CountSet.Interval survival = rule.survival().intervals().get(0);
        least = Math.min(birth.first(), survival.first() + 1); // the square includes the cell itself
        tabulate(WEST_SUMS, 0, cell -> lanesThatSee(cell - Lanes.COUNT, range));
        tabulate(OWN_SUMS, 0, cell -> lanesThatSee(cell, range));
        tabulate(EAST_SUMS, 0, cell -> lanesThatSee(cell + Lanes.COUNT, range));
        tabulateThreshold(TO_START, birth.first(), survival.first() + 1);
        tabulateThreshold(TO_END, birth.last() + 1, survival.last() + 2);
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

    private void tabulateThreshold(int table, int sumIfDead, int sumIfAlive) {
        tabulate(
                table,
                (TOP_BIT - sumIfDead) * Lanes.ONES,
                cell -> (long) (sumIfDead - sumIfAlive) << (Byte.SIZE * cell));
    }

    private void tabulate(int table, long ifAllDead, IntToLongFunction addedByCell) {
        tables[table] = ifAllDead;
        for (int cells = 1; cells <= 0xFF; cells++) {
            tables[table + cells] = tables[table + (cells & (cells - 1))]
                    + addedByCell.applyAsLong(Integer.numberOfTrailingZeros(cells));
        }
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
                stepStrip(seen, x, due.top, start, end);
            }
        }
    }

    private void stepStrip(long[] seen, int x, int top, int start, int end) {
        long[] table = tables;
        int shift = x % HALF;
        long sums = 0;
        for (int row = start; row < start + span; row++) {
            rowSums[row] = sumsOf(table, (int) (seen[row] >>> shift));
            sums += rowSums[row];
        }
        for (int row = start; row < end; row++) {
            rowSums[row + span] = sumsOf(table, (int) (seen[row + span] >>> shift));
            sums += rowSums[row + span];
            long low = sums & ~TOP_BITS;
            int own = (int) (seen[row + (span >> 1)] >>> shift) >> Lanes.COUNT & 0xFF;
            long within = ((low + table[TO_START + own]) ^ (low + table[TO_END + own])) & ~sums & TOP_BITS;
            lives[top + row] |= Lanes.toBits(within >>> 7) << x;
            sums -= rowSums[row];
        }
    }

    private static long sumsOf(long[] table, int cells) {
        return table[WEST_SUMS + (cells & 0xFF)]
                + table[OWN_SUMS + (cells >> 8 & 0xFF)]
                + table[EAST_SUMS + (cells >> 16 & 0xFF)];
    }
}
