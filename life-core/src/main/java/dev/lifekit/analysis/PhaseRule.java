package dev.lifekit.analysis;

import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Universe;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.analysis.objects.Markings;
import dev.lifekit.internal.rule.Dynamics;
import dev.lifekit.internal.support.Budget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Works out the phases of a pattern whose copies are sought in a universe, by running it under that universe's rule.
 */
final class PhaseRule {
    /** The instance for searching a {@link Pattern}, which has no rule. The sought pattern then has only one phase. */
    static final PhaseRule NONE = new PhaseRule(null, null, false);

    private static final SearchLimit LIMIT = SearchLimit.DEFAULT.withGenerations(10_000);

    private final @Nullable LifeRule rule;
    private final @Nullable Dynamics dynamics;
    private final boolean atOddGeneration;

    private PhaseRule(@Nullable LifeRule rule, @Nullable Dynamics dynamics, boolean atOddGeneration) {
        this.rule = rule;
        this.dynamics = dynamics;
        this.atOddGeneration = atOddGeneration;
    }

    static PhaseRule of(Universe universe) {
        Dynamics dynamics = Internals.driverOf(universe).settings().dynamics();
        return dynamics.isDeterministic() && !dynamics.fillsEmptySpace()
                ? new PhaseRule(
                        universe.rule(), dynamics, universe.exactGeneration().testBit(0))
                : NONE;
    }

    Pattern unmarked(Pattern cells) {
        return dynamics == null
                ? cells
                : Internals.patternOf(Markings.removeFrom(Internals.layersOf(cells), dynamics, Budget.ofHeap()));
    }

    /** Returns each phase of an oscillator or ship. For any other pattern, returns a list of just that pattern. */
    List<Pattern> phasesOf(Pattern cells) {
        return periodOf(cells).map(period -> run(cells, period.intValue())).orElse(List.of(cells));
    }

    /**
     * Returns a list of length {@code generations}. If {@code cells} are an oscillator or ship, element n is their
     * phase after n generations. Otherwise every element is {@code cells}.
     */
    List<Pattern> firstGenerationsOf(Pattern cells, int generations) {
        return periodOf(unmarked(cells)).isPresent()
                ? run(cells, generations)
                : Collections.nCopies(generations, cells);
    }

    /**
     * Tells whether the given phase of the sought pattern can occur in the universe now. Under some B0 rules the
     * background alternates between dead and alive. Then the even phases of an oscillator or ship can occur only at
     * even generations, and its odd phases only at odd ones. In all other cases the answer is true.
     */
    boolean canShow(int phase, int period) {
        return dynamics == null
                || period == 1
                || dynamics.isBackgroundAlive(phase) == dynamics.isBackgroundAlive(atOddGeneration ? 1 : 0);
    }

    private Optional<Long> periodOf(Pattern cells) {
        if (rule == null || Internals.layersOf(cells).highestState() >= rule.stateCount()) {
            return Optional.empty();
        }
        return Analysis.identify(alone(cells), LIMIT)
                .filter(cycle -> cycle.generationsBefore() == 0
                        && cycle.period() > 1
                        && cycle.period() * cells.population() <= LIMIT.phaseCells())
                .map(Cycle::period);
    }

    private List<Pattern> run(Pattern cells, int generations) {
        List<Pattern> phases = new ArrayList<>(List.of(cells));
        Universe universe = alone(cells);
        while (phases.size() < generations) {
            universe.step();
            phases.add(unmarked(universe.snapshot()));
        }
        return List.copyOf(phases);
    }

    private Universe alone(Pattern cells) {
        return Universe.builder()
                .rule(Objects.requireNonNull(rule))
                .pattern(cells)
                .build();
    }
}
