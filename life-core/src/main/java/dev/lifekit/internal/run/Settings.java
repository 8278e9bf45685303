package dev.lifekit.internal.run;

import dev.lifekit.Backend;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.rule.Dynamics;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Budget;
import java.util.concurrent.Executor;

/** The settings of a universe, which do not change after it is built. */
public record Settings(
        Dynamics dynamics,
        Surface surface,
        Backend backend,
        boolean skipCycles,
        int threads,
        Executor executor,
        long memoryLimit) {
    public Settings on(Backend other) {
        return new Settings(dynamics, surface, other, skipCycles, threads, executor, memoryLimit);
    }

    Setup setup(Budget memory) {
        return new Setup(dynamics, surface, threads, executor, memory);
    }
}
