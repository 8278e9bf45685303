package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.kernel.CompiledDynamics;
import dev.lifekit.internal.rule.ConwayWords;
import dev.lifekit.internal.rule.Dynamics;
import org.jspecify.annotations.Nullable;

/** Makes the base case that suits a rule, once for each thread. */
final class BaseCases {
    /** Conway's rule is stepped in registers until batches may be this large, so that a small run compiles no kernel. */
    private static final int SMALLEST_KERNEL_BATCH = 64;

    /** Fewer squares than this make too short a strip for the kernel to be the faster. */
    private static final int FEWEST_IN_KERNEL = 6;

    // The cache of a many-state base case grows with the store, until missing it costs less than reaching it.
    private static final int SLOTS_PER_WINDOW = 8;
    private static final int FEWEST_WINDOWS = 16;
    private static final int MOST_WINDOWS = 1 << 16;

    private final Dynamics dynamics;
    private final boolean isConway;
    private final int phases;
    private @Nullable CompiledDynamics compiled;

    BaseCases(Dynamics dynamics) {
        this.dynamics = dynamics;
        boolean lifeLike = dynamics.isLifeLike();
        phases = lifeLike && !dynamics.at(0).usual().equals(dynamics.at(1).usual()) ? 2 : 1;
        isConway = lifeLike && phases == 1 && dynamics.at(0).usual().equals(ConwayWords.TABLE);
    }

    /** 2 for a B0 rule that differs on odd generations, and otherwise 1. */
    int phases() {
        return phases;
    }

    /** About what a base case takes, for batches of this size in a store with so many slots for branches. */
    long bytesFor(int batch, int slots) {
        return dynamics.isLifeLike()
                ? (long) batch * KernelBaseCase.BYTES_PER_SQUARE
                : DiagramBaseCase.bytesFor(dynamics.diagram(), batch, windowsFor(slots));
    }

    private static int windowsFor(int slots) {
        return Integer.highestOneBit(Math.max(FEWEST_WINDOWS, Math.min(MOST_WINDOWS, slots / SLOTS_PER_WINDOW)));
    }

    BaseCase make(int batch, int slots) {
        if (!dynamics.isLifeLike()) {
            return new DiagramBaseCase(dynamics.diagram(), batch, windowsFor(slots));
        }
        if (isConway && batch < SMALLEST_KERNEL_BATCH) {
            return new ConwayBaseCase();
        }
        compiled = compiled == null ? new CompiledDynamics(dynamics) : compiled;
        BaseCase kernel = new KernelBaseCase(compiled, batch);
        if (!isConway) {
            return kernel;
        }
        BaseCase registers = new ConwayBaseCase();
        return (squares, count, generations, phase, centres) ->
                (count < FEWEST_IN_KERNEL ? registers : kernel).step(squares, count, generations, phase, centres);
    }
}
