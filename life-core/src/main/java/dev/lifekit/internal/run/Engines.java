package dev.lifekit.internal.run;

import dev.lifekit.Backend;
import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.engine.dense.DenseEngine;
import dev.lifekit.internal.engine.hashlife.HashLifeEngine;
import dev.lifekit.internal.engine.patch.board.BoardEngine;
import dev.lifekit.internal.engine.patch.table.TableEngine;
import dev.lifekit.internal.engine.patch.tile.TileEngine;
import dev.lifekit.internal.engine.sparse.SparseEngine;
import dev.lifekit.internal.kernel.CompiledDynamics;
import dev.lifekit.internal.rule.Dynamics;
import dev.lifekit.internal.space.Surface;
import java.util.List;

/**
 * Creates engines, and lists the backends that can run a given rule and board. No other class knows all the engines.
 */
final class Engines {
    private Engines() {}

    /**
     * Returns an empty engine, or throws {@link IllegalArgumentException} if the backend cannot run this rule on this
     * board.
     */
    static Engine create(Backend backend, Setup setup) {
        Dynamics dynamics = setup.dynamics();
        Surface surface = setup.surface();
        if (dynamics.range() > 1 && surface.hasIrregularEdges() && !surface.hasLiveWalls()) {
            throw new IllegalArgumentException("A rule of range " + dynamics.range()
                    + " has no meaning across edges that are joined with a shift, a twist or a turn");
        }
        if (!dynamics.isLifeLike() && backend == Backend.SPARSE) {
            throw new IllegalArgumentException(backend + " cannot run "
                    + (dynamics.stateCount() == 2 && !dynamics.isDeterministic()
                            ? "a rule whose chances depend on more than neighbour counts"
                            : "rules of more states or a longer range"));
        }
        return switch (backend) {
            case DENSE -> new DenseEngine(setup);
            case SPARSE -> new SparseEngine(setup);
            case BIT_PARALLEL -> bitParallel(setup);
            case HASHLIFE -> new HashLifeEngine(setup);
            case AUTO -> throw new AssertionError("AUTO is not an engine");
        };
    }

    private static Engine bitParallel(Setup setup) {
        if (!CompiledDynamics.canRun(setup.dynamics())) {
            return new TableEngine(setup);
        }
        return BoardEngine.suits(setup) ? new BoardEngine(setup) : new TileEngine(setup);
    }

    /**
     * The backends that AUTO may use, in order of preference. The first is a direct one. SPARSE is never the fastest,
     * but holds far-apart cells in the least memory. DENSE is left out, since it has no advantage.
     */
    static List<Backend> candidates(Setup setup) {
        if (!setup.dynamics().isLifeLike()) {
            return HashLifeEngine.canRun(setup)
                    ? List.of(Backend.BIT_PARALLEL, Backend.HASHLIFE)
                    : List.of(Backend.BIT_PARALLEL);
        }
        return HashLifeEngine.canRun(setup)
                ? List.of(Backend.BIT_PARALLEL, Backend.HASHLIFE, Backend.SPARSE)
                : List.of(Backend.BIT_PARALLEL, Backend.SPARSE);
    }
}
