package dev.lifekit.analysis;

import dev.lifekit.internal.analysis.growth.Machine;
import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.Orbits;
import dev.lifekit.internal.analysis.objects.Speeds;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A gun, puffer or rake: a head that repeats, and puts out the same objects in every period. Heads that have the same
 * velocity count as one, with their common period.
 *
 * @see Findings#growth()
 */
public final class Growth {
    /** What grows. Later releases may add more. */
    public enum Kind {
        /** A head that stays in place and sends out ships. */
        GUN,

        /** A moving head that leaves something stationary behind it, or stretches a wick. It may send out ships too. */
        PUFFER,

        /** A moving head that sends out ships and nothing else. */
        RAKE
    }

    private final long period;
    private final long dx;
    private final long dy;
    private final Census output;
    private final boolean proved;

    Growth(Machine machine, boolean proved, Orbits orbits) {
        this(machine.period(), machine.shift(), Census.of(machine.output(), orbits), proved);
    }

    Growth(long period, long shift, Census output, boolean proved) {
        this.period = period;
        dx = Cells.x(shift);
        dy = Cells.y(shift);
        this.output = output;
        this.proved = proved;
    }

    /** Returns what grows. */
    public Kind kind() {
        if (dx == 0 && dy == 0) {
            return Kind.GUN;
        }
        Set<String> codes = output.counts().keySet();
        return !codes.isEmpty() && codes.stream().allMatch(code -> code.startsWith("xq")) ? Kind.RAKE : Kind.PUFFER;
    }

    /** Returns the true period: the least after which both the head and what it puts out are the same again. */
    public long period() {
        return period;
    }

    /** Returns how far the head moves to the right in one period. */
    public long dx() {
        return dx;
    }

    /** Returns how far the head moves down in one period. */
    public long dy() {
        return dy;
    }

    /** Returns the speed of the head, written as {@link Cycle#speed()} is. A gun has none. */
    public Optional<String> speed() {
        return Speeds.of(dx, dy, period);
    }

    /**
     * Returns the objects that each period emits or leaves. There are none for a wick, which stays connected to its
     * head.
     */
    public Census output() {
        return output;
    }

    /**
     * Tells whether it is proved to go on for ever: the head, run alone, gives itself and the output; and at no later
     * generation does any head, output or debris come within two cells of another.
     *
     * <p>Otherwise it was only observed, as far as the {@link SearchLimit}, and may stop later. That is the answer when
     * something lies in the way, streams cross, the output is a wick or packed too closely, or the phases of the head add
     * up to more than {@link SearchLimit#phaseCells()}. It is also the answer when something else is active that cannot run
     * alone, such as a fuse that burns the trail.
     */
    public boolean isProved() {
        return proved;
    }

    @Override
    @SuppressWarnings("exports") // JSpecify is not required transitively
    public boolean equals(@Nullable Object other) {
        return other instanceof Growth that
                && period == that.period
                && dx == that.dx
                && dy == that.dy
                && output.equals(that.output)
                && proved == that.proved;
    }

    @Override
    public int hashCode() {
        return Objects.hash(period, dx, dy, output, proved);
    }

    /** Returns the kind, period, displacement and output, and whether they are proved. The wording may change. */
    @Override
    public String toString() {
        return kind() + " of period " + period + ", moving (" + dx + ", " + dy + "), putting out " + output
                + (proved ? ", proved" : ", observed");
    }
}
