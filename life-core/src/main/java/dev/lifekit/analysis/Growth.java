package dev.lifekit.analysis;

import dev.lifekit.internal.analysis.growth.FoundGrowth;
import dev.lifekit.internal.analysis.growth.MachineSummary;
import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.Orbits;
import dev.lifekit.internal.analysis.objects.Speeds;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A gun, puffer, rake or wickstretcher. Its <em>head</em> is the group of cells that repeats, and that puts out the
 * same objects in every period. Heads that have the same velocity are reported as one {@code Growth}, with their common
 * period.
 *
 * @see Findings#growth()
 */
public final class Growth {
    /** The kinds of growing pattern. Later releases may add more. */
    public enum Kind {
        /** A repeating pattern that stays in place and sends out ships. */
        GUN,

        /** A moving pattern that leaves something stationary behind it. It may send out ships too. */
        PUFFER,

        /** A moving pattern that sends out ships and nothing else. */
        RAKE,

        /** A moving pattern that lengthens a wick, which is a repeating line of cells that stays connected to it. */
        WICKSTRETCHER
    }

    /**
     * An endless series of equal, evenly spaced ships that fly in one line.
     *
     * @param apgcode the code of each ship
     * @param period the generations from one ship to the next, which divides {@link Growth#period()}
     * @param dx how far a ship moves to the right in its own period: 1 or -1 for a glider
     * @param dy how far a ship moves down in its own period
     */
    public record Stream(String apgcode, long period, long dx, long dy) {}

    private final long period;
    private final long dx;
    private final long dy;
    private final Census output;
    private final List<Stream> streams;
    private final boolean proved;

    static List<Growth> allOf(FoundGrowth found, Orbits orbits) {
        return found.machines().stream()
                .map(machine -> new Growth(machine.summary(orbits), found.proved()))
                .toList();
    }

    Growth(MachineSummary machine, boolean proved) {
        period = machine.period();
        dx = Cells.x(machine.shift());
        dy = Cells.y(machine.shift());
        output = Census.of(machine.output());
        streams = machine.streams().stream()
                .map(found ->
                        new Stream(found.apgcode(), found.period(), Cells.x(found.shift()), Cells.y(found.shift())))
                .toList();
        this.proved = proved;
    }

    /** Returns whether this is a gun, a puffer, a rake or a wickstretcher. */
    public Kind kind() {
        if (dx == 0 && dy == 0) {
            return Kind.GUN;
        }
        Set<String> codes = output.counts().keySet();
        if (codes.isEmpty()) {
            return Kind.WICKSTRETCHER;
        }
        return codes.stream().allMatch(code -> code.startsWith("xq")) ? Kind.RAKE : Kind.PUFFER;
    }

    /**
     * Returns the least number of generations after which the gun, puffer or rake repeats, together with its output.
     * The period that is usually quoted for a gun may be shorter: it is the time between two ships in one of its
     * {@link #streams}.
     */
    public long period() {
        return period;
    }

    /** Returns how far the puffer or rake moves to the right in one period. It is 0 for a gun. */
    public long dx() {
        return dx;
    }

    /** Returns how far the puffer or rake moves down in one period. It is 0 for a gun. */
    public long dy() {
        return dy;
    }

    /** Returns the speed of the puffer or rake, in the notation of {@link Cycle#speed()}. A gun has none. */
    public Optional<String> speed() {
        return Speeds.of(dx, dy, period);
    }

    /** Returns the objects that are emitted or left behind in each period. A wickstretcher has none. */
    public Census output() {
        return output;
    }

    /**
     * Returns the streams of ships that are sent out, shortest period first. A gun that fires in four directions has at
     * least four. Ships that fly in one line but are unevenly spaced count as several streams. Each of those has the
     * period after which the spacing repeats.
     */
    public List<Stream> streams() {
        return streams;
    }

    /**
     * Tells whether the growth is proved to go on for ever. The proof shows two things. First, when the head (the
     * repeating part of the gun, puffer or rake) is run alone for a period, the result is the same head plus its
     * output. Second, at no later generation does any head, output or debris come within two cells of another.
     *
     * <p>Otherwise the growth was only observed: every cell was as predicted up to the {@link SearchLimit}, but the
     * growth may stop later. There is no proof when something lies in the way, streams of ships cross, the output is
     * packed too closely or stays connected to the head, or the phases of the head add up to more than
     * {@link SearchLimit#phaseCells()}.
     */
    public boolean isProved() {
        return proved;
    }

    /**
     * Tells whether the gun, puffer or rake repeats after this many generations. For a gun or rake, it is enough that
     * all its streams of ships repeat.
     */
    boolean repeatsAfter(long generations) {
        return generations % period == 0
                || (kind() != Kind.PUFFER
                        && !streams.isEmpty()
                        && streams.stream().allMatch(stream -> generations % stream.period == 0));
    }

    @Override
    @SuppressWarnings("exports") // javac warns because this public API uses @Nullable, from an optional module
    public boolean equals(@Nullable Object other) {
        return other instanceof Growth that
                && period == that.period
                && dx == that.dx
                && dy == that.dy
                && output.equals(that.output)
                && streams.equals(that.streams)
                && proved == that.proved;
    }

    @Override
    public int hashCode() {
        return Objects.hash(period, dx, dy, output, streams, proved);
    }

    /** Returns text that describes this growth, including its kind and period. The wording may change. */
    @Override
    public String toString() {
        return kind() + " of period " + period + ", moving (" + dx + ", " + dy + "), putting out " + output
                + (proved ? ", proved" : ", observed");
    }
}
