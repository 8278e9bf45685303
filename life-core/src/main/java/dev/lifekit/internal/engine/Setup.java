package dev.lifekit.internal.engine;

import dev.lifekit.internal.rule.Dynamics;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Budget;
import java.util.concurrent.Executor;

/**
 * Everything that an engine is built from.
 *
 * @param threads the most threads to use: the caller plus at most {@code threads - 1} tasks in {@code executor}
 * @param memory the budget that is charged for all that the engine allocates
 */
public record Setup(Dynamics dynamics, Surface surface, int threads, Executor executor, Budget memory) {
    /**
     * Whether cells can be born with no live cell of the pattern near them. That happens on a finite board under a B0
     * rule, or when the cells outside the board count as alive.
     */
    public boolean fillsEmptySpace() {
        return dynamics.fillsEmptySpace() || surface.hasLiveWalls();
    }
}
