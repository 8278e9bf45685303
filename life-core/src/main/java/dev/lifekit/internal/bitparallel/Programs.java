package dev.lifekit.internal.bitparallel;

import dev.lifekit.internal.kernel.Program;
import dev.lifekit.internal.rule.Dynamics;
import dev.lifekit.internal.rule.Transition;
import java.util.List;

/** The compiled form of a rule, for even and for odd generations. */
final class Programs {
    /** One chance in a rule, and the program that finds the cells that take it. */
    record Gamble(Transition transition, Transition.Gamble odds, Program takers) {}

    private final Program[] usual = new Program[2];
    private final Gamble[][] gambles = new Gamble[2][];

    Programs(Dynamics dynamics) {
        for (int parity = 0; parity < 2; parity++) {
            Transition transition = dynamics.at(parity);
            usual[parity] = Program.of(transition.usual());
            List<Transition.Gamble> odds = transition.gambles();
            gambles[parity] = new Gamble[odds.size()];
            for (int i = 0; i < odds.size(); i++) {
                gambles[parity][i] = new Gamble(
                        transition, odds.get(i), Program.of(odds.get(i).blocks()));
            }
        }
    }

    Program usual(long generation) {
        return usual[(int) generation & 1];
    }

    Gamble[] gambles(long generation) {
        return gambles[(int) generation & 1];
    }
}
