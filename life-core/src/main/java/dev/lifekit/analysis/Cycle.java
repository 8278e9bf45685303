package dev.lifekit.analysis;

import dev.lifekit.Pattern;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.analysis.objects.FoundCycle;
import dev.lifekit.internal.analysis.objects.Speeds;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The repetition that a whole universe falls into.
 *
 * @see Analysis#identify
 */
public final class Cycle {
    /** The kinds of pattern that a cycle can be. */
    public enum Kind {
        /** No cell is left. The period is 1. */
        DIES_OUT,

        /** Cells that never change. */
        STILL_LIFE,

        /** Cells that change and come back to the same place. A ship that circles a torus counts as an oscillator. */
        OSCILLATOR,

        /** Cells that come back in another place. */
        SPACESHIP
    }

    private final FoundCycle found;

    Cycle(FoundCycle found) {
        this.found = found;
    }

    /** Returns whether the pattern dies out, or is a still life, an oscillator or a spaceship. */
    public Kind kind() {
        if (dx() != 0 || dy() != 0) {
            return Kind.SPACESHIP;
        }
        if (period() > 1) {
            return Kind.OSCILLATOR;
        }
        return pattern().isEmpty() ? Kind.DIES_OUT : Kind.STILL_LIFE;
    }

    /** Returns how many generations pass before the cycle begins, or 0 if the universe was in the cycle already. */
    public long generationsBefore() {
        return found.recurrence().onset();
    }

    /**
     * Returns the least number of generations after which the cells are the same again. Under a B0 rule whose
     * background alternates between dead and alive, the background must be the same again too.
     */
    public long period() {
        return found.recurrence().period();
    }

    /** Returns how far the cells move to the right in one period. */
    public long dx() {
        return found.recurrence().dx();
    }

    /** Returns how far the cells move down in one period. */
    public long dy() {
        return found.recurrence().dy();
    }

    /**
     * Returns the speed of a spaceship in lowest terms, where c is one cell a generation: {@code c/4 diagonal},
     * {@code 2c/5 orthogonal} or {@code (2,1)c/6 oblique}.
     */
    public Optional<String> speed() {
        return Speeds.of(dx(), dy(), period());
    }

    /** Returns the cells at the first generation of the cycle. */
    public Pattern pattern() {
        return Internals.patternOf(found.cells());
    }

    /**
     * Returns the canonical apgcode of all the cells together, such as {@code xq4_153}, or {@code xs0_0} if there are
     * no cells. It is the same for every phase, and for every rotation and reflection that is a symmetry of the rule.
     *
     * <p>There is no code if the rule is not Life-like, or if the cycle depends on the edges of a board and would be
     * different on the plane. There is also none for a pattern that is too large for the search's
     * {@link SearchLimit#phaseCells()}.
     */
    public Optional<String> apgcode() {
        return found.apgcode();
    }

    /**
     * Runs one period, and returns the figures that a catalogue of patterns would list, such as heat and symmetry.
     * There are no figures for a pattern that is too large for the search's {@link SearchLimit#phaseCells()}, or over
     * 500,000,000 cells across.
     *
     * @throws dev.lifekit.LimitExceededException if the cells outgrow the heap or the universe's memory limit
     */
    public Optional<Figures> figures() {
        return Analysis.guarded(() -> found.measure().map(Figures::new));
    }

    @Override
    @SuppressWarnings("exports") // javac warns because this public API uses @Nullable, from an optional module
    public boolean equals(@Nullable Object other) {
        return other instanceof Cycle that
                && found.recurrence().equals(that.found.recurrence())
                && pattern().equals(that.pattern())
                && apgcode().equals(that.apgcode());
    }

    @Override
    public int hashCode() {
        return Objects.hash(found.recurrence(), pattern(), apgcode());
    }

    /** Returns text that describes this cycle, including its kind and period. The wording may change. */
    @Override
    public String toString() {
        return kind() + apgcode().map(code -> " " + code).orElse("") + " of period " + period() + ", moving (" + dx()
                + ", " + dy() + "), after " + generationsBefore() + " generations";
    }
}
