package dev.lifekit;

import dev.lifekit.internal.engine.CycleSkipper;
import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.PopulationKeeper;
import dev.lifekit.internal.engine.RangeGuard;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.engine.board.BoardEngine;
import dev.lifekit.internal.engine.dense.DenseEngine;
import dev.lifekit.internal.engine.hashlife.HashLifeEngine;
import dev.lifekit.internal.engine.sparse.SparseEngine;
import dev.lifekit.internal.engine.tile.TileEngine;
import dev.lifekit.internal.run.AutoEngine;
import java.util.List;

/** The one place that knows every backend. */
final class Engines {
    private Engines() {}

    /** Returns an empty engine, with the layers above it that it needs. */
    static Engine create(Backend backend, Setup setup, boolean skipCycles) {
        return new PopulationKeeper(forBackend(backend, setup, skipCycles));
    }

    private static Engine forBackend(Backend backend, Setup setup, boolean skipCycles) {
        return switch (backend) {
            case DENSE -> layered(new DenseEngine(setup), setup, skipCycles);
            case SPARSE -> layered(new SparseEngine(setup), setup, skipCycles);
            case BIT_PARALLEL ->
                layered(BoardEngine.suits(setup) ? new BoardEngine(setup) : new TileEngine(setup), setup, skipCycles);
            case HASHLIFE -> new HashLifeEngine(setup);
            case AUTO ->
                new AutoEngine(candidates(setup), chosen -> forBackend(chosen, setup, skipCycles), setup.memoryLimit());
        };
    }

    /** SPARSE is never the fastest, but holds far-apart cells in the least memory. DENSE is best at nothing. */
    private static List<Backend> candidates(Setup setup) {
        return HashLifeEngine.canRun(setup)
                ? List.of(Backend.BIT_PARALLEL, Backend.HASHLIFE, Backend.SPARSE)
                : List.of(Backend.BIT_PARALLEL, Backend.SPARSE);
    }

    /** HashLife needs neither layer: it has no edge, and skips repeats by itself. */
    private static Engine layered(Engine engine, Setup setup, boolean skipCycles) {
        Engine guarded = setup.surface().isFinite() ? engine : new RangeGuard(engine);
        return skipCycles && setup.dynamics().isDeterministic() ? new CycleSkipper(guarded, setup.surface()) : guarded;
    }
}
