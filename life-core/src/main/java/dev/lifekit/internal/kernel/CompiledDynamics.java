package dev.lifekit.internal.kernel;

import dev.lifekit.internal.rule.Dynamics;
import dev.lifekit.internal.rule.Transition;
import java.util.List;

/** The compiled form of a rule, for even and for odd generations. */
public final class CompiledDynamics {
    /** One chance in a rule, and the compiled rule that finds the cells that take it. */
    public record Gamble(Transition transition, Transition.Gamble odds, CompiledRule takers) {}

    private final CompiledRule[] usual = new CompiledRule[2];
    private final Gamble[][] gambles = new Gamble[2][];

    public CompiledDynamics(Dynamics dynamics) {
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

    public CompiledRule usual(long generation) {
        return usual[(int) generation & 1];
    }

    public Gamble[] gambles(long generation) {
        return gambles[(int) generation & 1];
    }
}
