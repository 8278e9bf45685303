package dev.lifekit.internal.analysis.objects;

import dev.lifekit.Bounds;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.run.Settings;
import dev.lifekit.internal.support.Budget;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** What a whole universe is once it repeats. It holds no engine, and can be shared between threads. */
public final class Identity {
    /** A code spells out the gaps in a pattern, so a side may be this long, or as long as the limit in phase cells allows. */
    private static final long LONGEST_CODED_SIDE = 100_000;

    private static final long PHASE_CELLS_FOR_EACH_OF_SIDE = 50;

    private final Recurrence recurrence;
    private final Layers cells;
    private final Settings settings;
    private final BigInteger generation;
    private final long phaseCells;
    private final Optional<String> apgcode;

    public Identity(Driver universe, Recurrence recurrence, Limits limits, Budget job) {
        this.recurrence = recurrence;
        phaseCells = limits.phaseCells();
        try (Budget budget = job.open()) {
            Driver first = Drivers.after(universe, recurrence.onset(), budget);
            cells = first.snapshot(budget);
            settings = first.settings();
            generation = first.run().exactGeneration();
            apgcode = apgcodeOf(first, budget);
        }
    }

    public Recurrence recurrence() {
        return recurrence;
    }

    /** The cells at the first generation of the cycle. */
    public Layers cells() {
        return cells;
    }

    public Optional<String> apgcode() {
        return apgcode;
    }

    /** Runs a period and measures it, unless its phases are too large. */
    public Optional<Measures> measure() {
        if (isFarTooLarge()) {
            return Optional.empty();
        }
        Budget budget = Budget.ofSearch(settings.memoryLimit());
        return Measures.of(Driver.holding(settings, cells, generation, budget), recurrence, phaseCells, budget);
    }

    /** Spares running a period to find that out. The phases may differ in size, but hardly eightfold. */
    private boolean isFarTooLarge() {
        double population = cells.live().population().doubleValue();
        return Math.max(population, population * (double) recurrence.period() / 8) > (double) phaseCells;
    }

    private Optional<String> apgcodeOf(Driver universe, Budget budget) {
        long period = recurrence.period();
        if (cells.live().isEmpty()) {
            return period == 1 ? Optional.of(Apgcodes.NOTHING) : Optional.empty();
        }
        Bounds bounds = Drivers.bounds(universe);
        long longestSide = Math.max(LONGEST_CODED_SIDE, phaseCells / PHASE_CELLS_FOR_EACH_OF_SIDE);
        if (!Unfolding.sharesObjectsWithPlane(universe)
                || isFarTooLarge()
                || Math.max(bounds.width(), bounds.height()) > longestSide) {
            return Optional.empty();
        }
        Orbits orbits = new Orbits(new PlaneRule(settings.dynamics()), phaseCells, budget);
        Driver moved = Drivers.forWatching(universe, budget);
        Unfolding unfolding = new Unfolding(settings.surface(), budget);
        long[] flat = Cells.of(moved, budget);
        if (settings.surface().isFinite()) {
            if (orbits.find(flat, false, period)
                    .filter(part -> part.orbit().moves())
                    .isPresent()) {
                return Optional.empty(); // a ship that goes round the board, whose long trail need not be traced
            }
            List<long[]> groups = unfolding.groupsAfter(moved, period);
            flat = groups.size() == 1 ? groups.get(0) : flat;
        }
        return orbits.find(flat, Drivers.isBackgroundAlive(moved), period)
                .filter(part -> part.orbit().period() == period
                        && (settings.surface().isPlane() || unfolding.follows(moved, List.of(part), period)))
                .map(part -> orbits.apgcode(part.orbit()));
    }
}
