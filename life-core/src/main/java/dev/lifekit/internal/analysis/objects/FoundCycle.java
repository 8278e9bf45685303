package dev.lifekit.internal.analysis.objects;

import dev.lifekit.Bounds;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.run.Settings;
import dev.lifekit.internal.support.Budget;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** The cycle of a whole universe, with its cells and apgcode. It holds no engine, so threads can share it. */
public final class FoundCycle {
    /**
     * A pattern that is wider or taller than this gets no apgcode, because even empty space makes an apgcode longer. A
     * search with a high {@link Limits#phaseCells} allows more: one cell of width or height for every
     * {@link #PHASE_CELLS_PER_SIDE_CELL} cells of that limit.
     */
    private static final long LONGEST_CODED_SIDE = 100_000;

    private static final long PHASE_CELLS_PER_SIDE_CELL = 50;

    private final Recurrence recurrence;
    private final Layers cells;
    private final Settings settings;
    private final BigInteger generation;
    private final long phaseCells;
    private final Optional<String> apgcode;

    public FoundCycle(Driver universe, Recurrence recurrence, Limits limits, Budget job) {
        this.recurrence = recurrence;
        phaseCells = limits.phaseCells();
        try (Budget budget = job.open()) {
            Driver first = Universes.after(universe, recurrence.onset(), budget);
            cells = first.snapshot(budget);
            settings = first.settings();
            generation = first.run().exactGeneration();
            apgcode = apgcodeOf(first, budget);
        }
    }

    public Recurrence recurrence() {
        return recurrence;
    }

    public Layers cells() {
        return cells;
    }

    public Optional<String> apgcode() {
        return apgcode;
    }

    /**
     * Runs the cycle for one period, and returns its measurements, such as its least and greatest populations. Returns
     * nothing if the pattern is too large to measure.
     */
    public Optional<CycleFigures> measure() {
        if (isFarTooLarge()) {
            return Optional.empty();
        }
        Budget budget = Budget.ofSearch(settings.memoryLimit());
        return CycleFigures.of(Driver.holding(settings, cells, generation, budget), recurrence, phaseCells, budget);
    }

    /**
     * Tells whether the populations of all the phases are likely to add up to more than {@link #phaseCells}. It
     * estimates the sum without running the cycle, by taking the average population to be an eighth of that of the
     * first phase.
     */
    private boolean isFarTooLarge() {
        double population = cells.live().population().doubleValue();
        return Math.max(population, population * (double) recurrence.period() / 8) > (double) phaseCells;
    }

    private Optional<String> apgcodeOf(Driver universe, Budget budget) {
        long period = recurrence.period();
        if (cells.live().isEmpty()) {
            return period == 1 ? Optional.of(Apgcodes.NOTHING) : Optional.empty();
        }
        Bounds bounds = Universes.bounds(universe);
        long longestSide = Math.max(LONGEST_CODED_SIDE, phaseCells / PHASE_CELLS_PER_SIDE_CELL);
        if (!Unfolding.sharesObjectsWithPlane(universe)
                || isFarTooLarge()
                || Math.max(bounds.width(), bounds.height()) > longestSide) {
            return Optional.empty();
        }
        Orbits orbits = new Orbits(new PlaneRule(settings.dynamics()), phaseCells, budget);
        Driver moved = Universes.forReading(universe, budget);
        Unfolding unfolding = new Unfolding(settings.surface(), budget);
        long[] flat = Cells.of(moved, budget);
        if (settings.surface().isFinite()) {
            if (orbits.find(flat, false, period)
                    .filter(part -> part.orbit().moves())
                    .isPresent()) {
                // The pattern is a ship that travels round the board, and such a cycle gets no apgcode. Returning now
                // saves tracing the ship's long path.
                return Optional.empty();
            }
            List<long[]> groups = unfolding.groupsAfter(moved, period);
            flat = groups.size() == 1 ? groups.get(0) : flat;
        }
        return orbits.find(flat, Universes.isBackgroundAlive(moved), period)
                .filter(part -> part.orbit().period() == period
                        && (settings.surface().isPlane() || unfolding.matches(moved, List.of(part), period)))
                .map(part -> orbits.apgcode(part.orbit()));
    }
}
