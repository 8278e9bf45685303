package dev.lifekit.internal.analysis.growth;

import dev.lifekit.internal.analysis.growth.Inequalities.Range;
import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.Divisors;
import dev.lifekit.internal.analysis.objects.Orbit.Track;
import dev.lifekit.internal.analysis.objects.Part;
import dev.lifekit.internal.support.Stop;
import java.util.function.LongPredicate;

/**
 * Proves that no copy in one procession ever comes within reach of any in another.
 *
 * <p>Each copy stays in a box whose place is linear in the time and in the copy's number. So the times and numbers at which
 * two boxes are close solve some inequalities. Where there are finitely many, the cells are compared at each. Where
 * there are not, as when two streams cross, nothing is proved.
 */
final class Passing {
    // The unknowns, in the order of their coefficients.
    private static final int TIME = 0;
    private static final int COPY = 1;

    /** The cells that may still be compared: about a second's work. */
    private long effortLeft = 1 << 27;

    /** False means that they meet, or that it is too hard to tell. */
    boolean keepApart(Procession one, Procession other) {
        Stop.ON_INTERRUPT.check();
        try {
            if (one.isEndless() || other.isEndless()) {
                return one.isEndless() ? eachCopyKeepsApart(one, other) : eachCopyKeepsApart(other, one);
            }
            Range times = closeness(one, other).rangeOf(TIME);
            if (times.most() == Long.MAX_VALUE) {
                // They keep pace, so they repeat together.
                long period = Divisors.leastCommonMultiple(
                        one.first().orbit().period(), other.first().orbit().period());
                times = new Range(times.least(), times.least() + period - 1);
            }
            return holdsThroughout(times, time -> areApartAt(time, one, other));
        } catch (ArithmeticException periodsTooLong) {
            return false;
        }
    }

    private boolean eachCopyKeepsApart(Procession endless, Procession other) {
        return holdsThroughout(
                closeness(endless, other).rangeOf(COPY),
                n -> keepApart(endless.from(n).firstAlone(), other));
    }

    private boolean holdsThroughout(Range range, LongPredicate test) {
        for (long value = range.least(); value <= range.most(); value++) {
            effortLeft -= 64;
            if (range.most() - value > effortLeft / 64 || !test.test(value)) {
                return false;
            }
        }
        return true;
    }

    private boolean areApartAt(long time, Procession one, Procession other) {
        long[] these = one.first().orbit().phaseAt(time - one.birth());
        long[] those = other.first().orbit().phaseAt(time - other.birth());
        long offset = one.first().offsetAt(time - one.birth()) - other.first().offsetAt(time - other.birth());
        effortLeft -= these.length + those.length;
        return !Cells.areWithinReach(these, offset, those);
    }

    /** When a copy of each has appeared, from time 0 on, and their boxes are within reach. */
    private static Inequalities closeness(Procession one, Procession other) {
        Inequalities close = new Inequalities();
        close.add(0, -1, 0, 0);
        close.add(0, 0, -1, 0);
        close.add(0, 0, 0, -1);
        close.add((double) -one.birth(), -1, one.period(), 0);
        close.add((double) -other.birth(), -1, 0, other.period());
        for (boolean horizontal : new boolean[] {true, false}) {
            Course a = Course.of(one, horizontal);
            Course b = Course.of(other, horizontal);
            long scale = (long) a.period * b.period;
            long perTime = (long) a.shift * b.period - (long) b.shift * a.period;
            long perCopy = Math.multiplyExact(a.spacing, b.period);
            long perOtherCopy = Math.multiplyExact(b.spacing, a.period);
            close.add((b.high - a.low + Cells.REACH) * scale, perTime, perCopy, -perOtherCopy);
            close.add((a.high - b.low + Cells.REACH) * scale, -perTime, -perCopy, perOtherCopy);
        }
        return close;
    }

    /** Along one axis, copy n lies from {@code low} to {@code high}, plus (time * shift + n * spacing) / period. */
    private record Course(double low, double high, int shift, long spacing, int period) {
        /** Keeps a rounding error from hiding a meeting. */
        private static final double MARGIN = 0.01;

        static Course of(Procession procession, boolean horizontal) {
            Part first = procession.first();
            Track track = horizontal ? first.orbit().alongX() : first.orbit().alongY();
            long step = horizontal ? Cells.x(procession.step()) : Cells.y(procession.step());
            double start = (horizontal ? Cells.x(first.anchor()) : Cells.y(first.anchor()))
                    - (double) procession.birth() * track.shift() / track.period();
            return new Course(
                    start + track.low() - MARGIN,
                    start + track.high() + MARGIN,
                    track.shift(),
                    step * track.period() - procession.period() * track.shift(),
                    track.period());
        }
    }
}
