package dev.lifekit.internal.kernel;

import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.rule.Definition;
import dev.lifekit.internal.rule.Dynamics;
import dev.lifekit.internal.rule.Generations;
import dev.lifekit.internal.rule.Marked;
import dev.lifekit.internal.rule.Transition;
import dev.lifekit.internal.rule.TruthTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The compiled form of a rule, for even and for odd generations. */
public final class CompiledDynamics {
    /** One chance in a rule, and the compiled rule that finds the cells that take it. */
    public record Gamble(Transition transition, Transition.Gamble odds, CompiledRule takers) {}

    private final CompiledRule[] usual = new CompiledRule[2];
    private final Gamble[][] gambles = new Gamble[2][];

    private final Definition rule;

    public CompiledDynamics(Dynamics dynamics) {
        rule = dynamics.rule();
        for (int parity = 0; parity < 2; parity++) {
            Transition transition = dynamics.at(parity);
            usual[parity] = CompiledRule.of(transition.usual());
            List<Transition.Gamble> odds = transition.gambles();
            gambles[parity] = new Gamble[odds.size()];
            for (int i = 0; i < odds.size(); i++) {
                gambles[parity][i] = new Gamble(
                        transition, odds.get(i), CompiledRule.of(odds.get(i).blocks()));
            }
        }
    }

    /** Whether a rule can be stepped as bit planes. */
    public static boolean canRun(Dynamics dynamics) {
        return dynamics.isLifeLike()
                || dynamics.rule() instanceof Generations
                || (dynamics.rule() instanceof Marked marked && marked.isHistory());
    }

    int planes() {
        return Layers.countFor(rule.stateCount());
    }

    /** Returns null for a rule of two states. */
    @Nullable
    StateLogic newStateLogic(StripKernel kernel) {
        if (rule instanceof Marked marked) {
            TruthTable beside = new TruthTable(block -> marked.neighbourhood().count(block) > 0);
            return new HistoryLogic(kernel, usual[0], CompiledRule.of(beside));
        }
        return rule instanceof Generations ? new AgeingLogic(kernel, usual[0], rule.stateCount()) : null;
    }

    public CompiledRule usual(long generation) {
        return usual[(int) generation & 1];
    }

    public Gamble[] gambles(long generation) {
        return gambles[(int) generation & 1];
    }
}
