package dev.lifekit.analysis;

import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.analysis.objects.CycleFigures;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The measurements that a catalogue of patterns lists for a still life, oscillator or spaceship, taken over one period.
 *
 * @see Cycle#figures()
 */
public final class Figures {
    private final CycleFigures figures;

    Figures(CycleFigures figures) {
        this.figures = figures;
    }

    /** Returns the population of the smallest phase. */
    public long minPopulation() {
        return figures.minPopulation();
    }

    /** Returns the population of the largest phase. */
    public long maxPopulation() {
        return figures.maxPopulation();
    }

    /**
     * Returns the smallest rectangle that holds every phase. A spaceship moves, so its rectangle instead has the width
     * of the widest phase, the height of the tallest, and the top-left corner of the first.
     */
    public Bounds bounds() {
        return figures.bounds();
    }

    /** Returns how many cells change their state in a generation, on average. */
    public double heat() {
        return figures.heat();
    }

    /**
     * Returns the number of cells that change, divided by the number of cells that are ever alive. It is 0 for a still
     * life, and 1 for a spaceship.
     */
    public double volatility() {
        double changing = (double) rotor().population();
        return changing == 0 ? 0 : changing / (changing + (double) stator().population());
    }

    /** Returns the cells that change. For a spaceship, those are all the cells that it covers during one period. */
    public Pattern rotor() {
        return Internals.patternOf(figures.rotor());
    }

    /** Returns the live cells that never change. */
    public Pattern stator() {
        return Internals.patternOf(figures.stator());
    }

    /**
     * Returns the <em>mod</em>: the least divisor of the period after which the cells have the same shape again,
     * perhaps rotated or reflected.
     */
    public long mod() {
        return figures.mod();
    }

    /**
     * Returns Catagolue's name for the symmetry of the cells, such as {@code C1} for none, {@code D2_+1} or
     * {@code D8_1}. Under a Life-like rule, a rotation or reflection counts only if it also leaves the rule unchanged.
     * On the hexagonal grid a name ends before the underscore, as in {@code D12}.
     */
    public String symmetry() {
        return figures.symmetry();
    }

    /**
     * Returns the rule with the fewest birth and survival conditions under which the pattern still evolves exactly as
     * it does now. If the universe's rule is a plain B/S rule, the result is a plain B/S rule on the same
     * neighbourhood. Otherwise the result has the same symmetries as the universe's rule. There is no result unless the
     * rule is Life-like and the topology is the plane.
     */
    public Optional<LifeRule> minRule() {
        return figures.ruleRange().stream().findFirst().map(LifeRule::parse);
    }

    /**
     * Returns the rule with the most birth and survival conditions under which the pattern still evolves exactly as it
     * does now. In all other respects it works like {@link #minRule()}.
     */
    public Optional<LifeRule> maxRule() {
        return figures.ruleRange().stream().skip(1).findFirst().map(LifeRule::parse);
    }

    @Override
    @SuppressWarnings("exports") // javac warns because this public API uses @Nullable, from an optional module
    public boolean equals(@Nullable Object other) {
        return other instanceof Figures that && figures.equals(that.figures);
    }

    @Override
    public int hashCode() {
        return figures.hashCode();
    }

    /** Returns text that gives the main measurements, such as the range of populations. The wording may change. */
    @Override
    public String toString() {
        return minPopulation() + " to " + maxPopulation() + " cells, heat " + heat() + ", mod " + mod() + ", "
                + symmetry();
    }
}
