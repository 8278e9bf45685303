package dev.lifekit.internal.engine.bytetile;

import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.rule.Counts;
import dev.lifekit.internal.rule.range.LongRange;
import dev.lifekit.internal.rule.range.Shape;

/**
 * Steps classic Larger than Life eight cells at a time. Up to range 7 the sum of the square is at most 225, so it fits in a lane.
 * Columns are summed by adding the row that enters and taking off the one that leaves. Multiplying by a run of ones then adds
 * neighbouring lanes together, and the high half of the product is what spills into the next word.
 */
final class SquareStepper extends Stepper {
    private static final int GREATEST_RANGE = 7;

    private final int range;
    private final int stateCount;

    // Added to a sum, each carries if the sum is at least the first count of its interval, or past the last.
    private final long birthStart;
    private final long birthEnd;
    private final long survivalStart;
    private final long survivalEnd;

    private final long[] next = new long[ByteTile.SMALLEST_SIDE];
    private final long[] columnSums =
            new long[(ByteTile.SMALLEST_SIDE / Lanes.COUNT + 2) * (ByteTile.SMALLEST_SIDE + 2 * GREATEST_RANGE)];
    private final long[] inStateOne;

    SquareStepper(Setup setup, ByteTiles tiles, LongRange rule) {
        super(setup, tiles);
        range = rule.range();
        stateCount = rule.stateCount();
        inStateOne = new long[stateCount == 2 ? 0 : columnSums.length];
        Counts.Interval birth = rule.birth().intervals().get(0);
        Counts.Interval survival = rule.survival().intervals().get(0);
        birthStart = carryAt(birth.first());
        birthEnd = carryAt(birth.last() + 1);
        survivalStart = carryAt(survival.first() + 1); // the square includes the cell itself
        survivalEnd = carryAt(survival.last() + 2);
    }

    static boolean suits(LongRange rule) {
        return rule.weights().shape() == Shape.MOORE
                && rule.range() <= GREATEST_RANGE
                && rule.birth().intervals().size() == 1
                && rule.survival().intervals().size() == 1;
    }

    private static long carryAt(int sum) {
        return (256 - sum) * Lanes.ONES;
    }

    @Override
    void rewriteDueWords(ByteTile tile) {
        long[] live = stateCount == 2 ? window.words : inStateOne;
        for (int i = 0; stateCount > 2 && i < window.columns * window.rows; i++) {
            live[i] = Lanes.equalTo(window.words[i], 1);
        }
        int height = tile.due.height();
        for (int column = tile.due.firstColumn() - 1; column <= tile.due.endColumn(); column++) {
            sumDown(live, window.indexOf(column), height);
        }
        for (int column = tile.due.firstColumn(); column < tile.due.endColumn(); column++) {
            int at = window.indexOf(column);
            sumAcross(at, height);
            judge(live, at, height);
            for (int row = 0; stateCount > 2 && row < height; row++) {
                next[row] = Lanes.aged(window.words[at + row], next[row], stateCount);
            }
            store(tile, column, next);
        }
    }

    private void sumDown(long[] live, int start, int height) {
        long sum = 0;
        for (int at = start - range; at < start + range; at++) {
            sum += live[at];
        }
        for (int at = start; at < start + height; at++) {
            sum += live[at + range];
            columnSums[at] = sum;
            sum -= live[at - range];
        }
    }

    private void sumAcross(int start, int height) {
        long thisAndWest = Lanes.ONES & Lanes.first(range + 1);
        long east = Lanes.ONES & ~Lanes.first(Lanes.COUNT - range);
        int stride = window.rows;
        for (int row = 0; row < height; row++) {
            long middle = columnSums[start + row];
            next[row] = Math.multiplyHigh(columnSums[start + row - stride], thisAndWest)
                    + middle * thisAndWest
                    + Math.multiplyHigh(middle, east)
                    + columnSums[start + row + stride] * east;
        }
    }

    /** Replaces each sum by whether it allows a birth or a survival. */
    private void judge(long[] live, int start, int height) {
        for (int row = 0; row < height; row++) {
            long alive = Lanes.mask(live[start + row]);
            long reachesStart = Lanes.carries(next[row], birthStart ^ (alive & (birthStart ^ survivalStart)));
            next[row] = reachesStart ^ Lanes.carries(next[row], birthEnd ^ (alive & (birthEnd ^ survivalEnd)));
        }
    }
}
