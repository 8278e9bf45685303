package dev.lifekit.internal.kernel;

import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.rule.Definition;
import dev.lifekit.internal.rule.Dynamics;
import dev.lifekit.internal.rule.Generations;
import dev.lifekit.internal.rule.MarkingRule;
import dev.lifekit.internal.rule.Transition;
import dev.lifekit.internal.rule.TruthTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The compiled form of a rule, for even and for odd generations. */
public final class CompiledDynamics {
    /**
     * One random choice in a probabilistic rule, such as a birth that happens only with some probability. The compiled
     * rule {@code eligible} finds the cells for which that choice is made.
     */
    public record CompiledChance(Transition transition, Transition.RandomOutcome odds, CompiledRule eligible) {}

    private final CompiledRule[] usual = new CompiledRule[2];
    private final CompiledChance[][] randomOutcomes = new CompiledChance[2][];

    private final Definition rule;

    public CompiledDynamics(Dynamics dynamics) {
        rule = dynamics.rule();
        for (int parity = 0; parity < 2; parity++) {
            Transition transition = dynamics.at(parity);
            usual[parity] = CompiledRule.of(transition.usual());
            List<Transition.RandomOutcome> odds = transition.randomOutcomes();
            randomOutcomes[parity] = new CompiledChance[odds.size()];
            for (int i = 0; i < odds.size(); i++) {
                randomOutcomes[parity][i] = new CompiledChance(
                        transition, odds.get(i), CompiledRule.of(odds.get(i).blocks()));
            }
        }
    }

    /** Whether a rule can be stepped as bit planes. */
    public static boolean canRun(Dynamics dynamics) {
        return dynamics.isLifeLike()
                || dynamics.rule() instanceof Generations
                || dynamics.rule() instanceof MarkingRule;
    }

    int planes() {
        return Layers.countFor(rule.stateCount());
    }

    /**
     * Creates one thread's logic for a Generations, History or Super rule, or returns null for a rule of two states.
     */
    @Nullable
    StateLogic newStateLogic(StripKernel kernel) {
        if (rule instanceof MarkingRule marked) {
            CompiledRule beside = CompiledRule.of(
                    new TruthTable(block -> marked.neighbourhood().count(block) > 0));
            return marked.isHistory()
                    ? new HistoryLogic(kernel, usual[0], beside)
                    : new SuperLogic(kernel, usual[0], beside);
        }
        return rule instanceof Generations ? new AgeingLogic(kernel, usual[0], rule.stateCount()) : null;
    }

    public CompiledRule usual(long generation) {
        return usual[(int) generation & 1];
    }

    public CompiledChance[] randomOutcomes(long generation) {
        return randomOutcomes[(int) generation & 1];
    }
}
