package dev.lifekit.analysis;

import dev.lifekit.Pattern;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.objects.Identity;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The repetition that a whole universe falls into.
 *
 * @see Analysis#identify
 */
public final class Cycle {
    /** What repeats. */
    public enum Kind {
        /** No cell is left. The period is 1. */
        DIES_OUT,

        /** Cells that never change. */
        STILL_LIFE,

        /** Cells that change and come back to the same place, as a ship that circles a torus does too. */
        OSCILLATOR,

        /** Cells that come back in another place. */
        SPACESHIP
    }

    private final Identity identity;

    Cycle(Identity identity) {
        this.identity = identity;
    }

    /** Returns what repeats. */
    public Kind kind() {
        if (dx() != 0 || dy() != 0) {
            return Kind.SPACESHIP;
        }
        if (period() > 1) {
            return Kind.OSCILLATOR;
        }
        return pattern().isEmpty() ? Kind.DIES_OUT : Kind.STILL_LIFE;
    }

    /** Returns how many generations the universe had to go before the cycle: 0 if it was in it already. */
    public long generationsBefore() {
        return identity.recurrence().onset();
    }

    /** Returns the least number of generations after which the cells, and a flashing B0 background, are the same again. */
    public long period() {
        return identity.recurrence().period();
    }

    /** Returns how far the cells move to the right in one period. */
    public long dx() {
        return identity.dx();
    }

    /** Returns how far the cells move down in one period. */
    public long dy() {
        return identity.dy();
    }

    /** Returns the cells at the first generation of the cycle. */
    public Pattern pattern() {
        return Internals.patternOf(identity.cells());
    }

    /**
     * Returns the canonical apgcode of all the cells together, such as {@code xq4_153}, or {@code xs0_0} for none. It is
     * the same for every phase, and for every rotation and reflection under which the rule is the same.
     *
     * <p>There is no code for cells that would behave otherwise on the plane, for a pattern over 100,000 cells wide or
     * high, or for one whose phases add up to more than 2<sup>22</sup> cells.
     */
    public Optional<String> apgcode() {
        return identity.apgcode();
    }

    @Override
    @SuppressWarnings("exports") // JSpecify is not required transitively
    public boolean equals(@Nullable Object other) {
        return other instanceof Cycle that && identity.equals(that.identity);
    }

    @Override
    public int hashCode() {
        return identity.hashCode();
    }

    /** Returns the kind, code, period, displacement and generations before the cycle. The wording may change. */
    @Override
    public String toString() {
        return kind() + apgcode().map(code -> " " + code).orElse("") + " of period " + period() + ", moving (" + dx()
                + ", " + dy() + "), after " + generationsBefore() + " generations";
    }
}
