package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.kernel.CompiledDynamics;
import dev.lifekit.internal.rule.Dynamics;
import org.jspecify.annotations.Nullable;

/** Chooses and creates the {@link BaseCase} for a rule. Each thread asks for its own. */
final class BaseCases {
    // For rules of more than two states, a cache holds the stepped centres of leaf-sized squares ("windows"). It has
    // about one entry for every SLOTS_PER_WINDOW branches that the node store can hold. Its size is limited, because
    // reading a very large cache takes longer than stepping a window again.
    private static final int SLOTS_PER_WINDOW = 8;
    private static final int FEWEST_WINDOWS = 16;
    private static final int MOST_WINDOWS = 1 << 16;

    private final Dynamics dynamics;
    private final int parities;
    private @Nullable CompiledDynamics compiled;

    BaseCases(Dynamics dynamics) {
        this.dynamics = dynamics;
        boolean lifeLike = dynamics.isLifeLike();
        parities = lifeLike && !dynamics.at(0).usual().equals(dynamics.at(1).usual()) ? 2 : 1;
    }

    /** Returns 2 for a B0 rule that is applied differently on odd and even generations, and 1 for any other rule. */
    int parities() {
        return parities;
    }

    /**
     * Estimates the working memory for HashLife's base case, which steps the smallest squares, {@code batch} at a time.
     * It may include a cache that is sized by {@code slots}, the number of branches that the node store can hold.
     */
    long bytesFor(int batch, int slots) {
        return dynamics.isLifeLike()
                ? (long) batch * KernelBaseCase.BYTES_PER_SQUARE
                : DiagramBaseCase.bytesFor(batch, windowsFor(slots));
    }

    private static int windowsFor(int slots) {
        return Integer.highestOneBit(Math.max(FEWEST_WINDOWS, Math.min(MOST_WINDOWS, slots / SLOTS_PER_WINDOW)));
    }

    BaseCase make(int batch, int slots) {
        if (!dynamics.isLifeLike()) {
            return new DiagramBaseCase(dynamics.diagram(), batch, windowsFor(slots));
        }
        return new KernelBaseCase(compiled(), batch);
    }

    boolean hasTwoStates() {
        return dynamics.isLifeLike();
    }

    ShipFinder newShipFinder(Arena arena) {
        return new ShipFinder(arena, compiled());
    }

    private CompiledDynamics compiled() {
        compiled = compiled == null ? new CompiledDynamics(dynamics) : compiled;
        return compiled;
    }
}
