package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.kernel.CompiledDynamics;
import dev.lifekit.internal.rule.ConwayWords;
import dev.lifekit.internal.rule.Dynamics;
import java.util.function.IntFunction;

/** Chooses the base case for a rule. */
final class BaseCases {
    private BaseCases() {}

    /** 2 for a B0 rule that differs on odd generations, and otherwise 1. */
    static int phases(Dynamics dynamics) {
        return dynamics.isLifeLike()
                        && !dynamics.at(0).usual().equals(dynamics.at(1).usual())
                ? 2
                : 1;
    }

    /** Returns what makes a thread's base case, for batches of a given size. */
    static IntFunction<BaseCase> of(Dynamics dynamics) {
        if (!dynamics.isLifeLike()) {
            return batch -> new DiagramBaseCase(dynamics.diagram());
        }
        if (phases(dynamics) == 1 && dynamics.at(0).usual().equals(ConwayWords.TABLE)) {
            return batch -> new ConwayBaseCase();
        }
        CompiledDynamics compiled = new CompiledDynamics(dynamics);
        return batch -> new KernelBaseCase(compiled, batch);
    }
}
