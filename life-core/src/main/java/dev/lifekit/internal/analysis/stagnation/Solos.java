package dev.lifekit.internal.analysis.stagnation;

import dev.lifekit.Backend;
import dev.lifekit.internal.analysis.objects.Drivers;
import dev.lifekit.internal.analysis.stagnation.SmallPattern.Placed;
import dev.lifekit.internal.quadtree.LayersBuilder;
import dev.lifekit.internal.rule.Dynamics;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.run.Settings;
import dev.lifekit.internal.space.StateVisitor;
import dev.lifekit.internal.support.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs shapes alone on the plane, to see whether they repeat. Ash is mostly the same few shapes, so successes are remembered. */
final class Solos {
    /** The most cells that the phases of one shape may add up to. */
    private static final int MOST_CELLS = 1 << 20;

    /** The most that is remembered, unless a quarter of the limit is less. */
    private static final long MOST_BYTES_KNOWN = 16 << 20;

    private static final int BYTES_PER_PHASE = 128;

    private static final int NANOS_TO_START = 30_000;
    private static final int NANOS_PER_STEP = 2000;
    private static final int NANOS_PER_CELL = 150;

    /** The phases of a shape whose corner starts at (0, 0), and how far it has moved when it is back. */
    record Solo(List<Placed> phases, long dx, long dy) {
        /** Visits the cells {@code time} generations after the corner was at (x, y). */
        void visit(long x, long y, int time, StateVisitor visitor) {
            Placed phase = phases.get(time % phases.size());
            long laps = time / phases.size();
            phase.shape().visit(x + phase.x() + laps * dx, y + phase.y() + laps * dy, visitor);
        }
    }

    private final Driver alone;
    private final boolean strobes;
    private final int horizon;
    private final List<Map<SmallPattern, Solo>> knownByParity = List.of(new HashMap<>(), new HashMap<>());
    private final Budget cache;
    private final CellList cells;
    private final List<Placed> phases = new ArrayList<>(); // of the run under way
    private int parity;
    private long cellsInPhases;

    Solos(Settings like, int horizon, Budget budget) {
        cache = budget.open();
        cells = new CellList(0, budget);
        this.horizon = horizon;
        Dynamics onPlane = new Dynamics(like.dynamics().rule(), false);
        Backend backend = onPlane.isLifeLike() ? Backend.SPARSE : Backend.DENSE;
        alone = Drivers.onPlane(onPlane, backend, budget);
        strobes = onPlane.isBackgroundAlive(0) != onPlane.isBackgroundAlive(1);
    }

    @Nullable
    Solo known(SmallPattern shape, boolean odd) {
        return knownByParity.get(odd && strobes ? 1 : 0).get(shape);
    }

    void start(SmallPattern shape, boolean odd, Agenda agenda) {
        parity = odd && strobes ? 1 : 0;
        LayersBuilder first = new LayersBuilder(Budget.ofHeap());
        shape.visit(0, 0, first);
        alone.restore(first.build(), BigInteger.valueOf(parity));
        phases.clear();
        phases.add(new Placed(shape, 0, 0));
        cellsInPhases = shape.population();
        agenda.charge(NANOS_TO_START + NANOS_PER_CELL * cellsInPhases);
    }

    /** Steps the shape that was started, which becomes known if it is back. Returns false if it will not be back in time. */
    boolean step(Agenda agenda) {
        alone.step(1);
        cells.copy(alone.engine());
        Placed now = SmallPattern.of(cells);
        if (now == null) {
            return false;
        }
        agenda.charge(NANOS_PER_STEP + NANOS_PER_CELL * (long) now.shape().population());
        if (now.shape().equals(phases.get(0).shape()) && (!strobes || phases.size() % 2 == 0)) {
            remember(now.shape(), new Solo(List.copyOf(phases), now.x(), now.y()));
            return true;
        }
        phases.add(now);
        cellsInPhases += now.shape().population();
        cache.borrow(bytesInPhases());
        return phases.size() <= horizon && cellsInPhases <= MOST_CELLS;
    }

    private long bytesInPhases() {
        return (long) BYTES_PER_PHASE * phases.size() + Long.BYTES * cellsInPhases;
    }

    private void remember(SmallPattern shape, Solo solo) {
        if (cache.held() + bytesInPhases() > Math.min(MOST_BYTES_KNOWN, cache.limit() / 4)) {
            knownByParity.forEach(Map::clear);
            cache.close();
        }
        cache.charge(bytesInPhases());
        knownByParity.get(parity).put(shape, solo);
    }
}
