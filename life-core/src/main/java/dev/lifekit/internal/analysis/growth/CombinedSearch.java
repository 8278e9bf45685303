package dev.lifekit.internal.analysis.growth;

import dev.lifekit.Bounds;
import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.FoundAsh;
import dev.lifekit.internal.analysis.objects.FoundCycle;
import dev.lifekit.internal.analysis.objects.Limits;
import dev.lifekit.internal.analysis.objects.Orbits;
import dev.lifekit.internal.analysis.objects.PlacedObject;
import dev.lifekit.internal.analysis.objects.PlaneRule;
import dev.lifekit.internal.analysis.objects.Recurrence;
import dev.lifekit.internal.analysis.objects.RecurrenceSearch;
import dev.lifekit.internal.analysis.objects.Speeds;
import dev.lifekit.internal.analysis.objects.Universes;
import dev.lifekit.internal.rule.Dynamics;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import java.math.BigInteger;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the cycle, the ash and the growth of a universe at once.
 *
 * <p>Each of the three searches is quick on the patterns that it is made for, but runs all the way to the limit on
 * others. So they take turns, in stages that each go eight times as far as the one before. What one search finds tells
 * which of the others are still worth running.
 */
public final class CombinedSearch {
    private static final long FIRST_STAGE = 512;

    /**
     * The search for a cycle takes long steps, so it can afford to run ahead of the searches for ash and growth. It
     * runs n times as far as they do, where n is the generation limit divided by this number, and at least 1.
     */
    private static final long LAST_STAGE_FOR_CYCLES = 1 << 17;

    /**
     * The greatest width or height of a pattern that is searched for ash and growth. A larger one is only searched for
     * a cycle. The limit leaves room in the 32-bit coordinates of {@link Cells} for ships to travel further.
     */
    private static final long LONGEST_SIDE = 1_000_000_000;

    /**
     * A cycle is not split into objects if its population times its period is at least
     * {@code HOPELESS_SIZE * limits.phaseCells()}. Such a large cycle rarely consists of small objects.
     */
    private static final double HOPELESS_SIZE = 64;

    /**
     * The longest period that {@link #growthOf} tries. The search steps through several periods, and even after sixteen
     * of this length, the coordinates of a ship still fit in {@link Cells}.
     */
    private static final long LONGEST_PERIOD_TRIED = 1 << 24;

    private final Driver universe;
    private final Limits limits;
    private final Budget budget;
    private final @Nullable Orbits orbits;
    private final RecurrenceSearch cycles;
    private Optional<Recurrence> cycle = Optional.empty();
    private Optional<FoundAsh> ash = Optional.empty();
    private Optional<FoundGrowth> growth = Optional.empty();
    private boolean overPopulationLimit;
    private boolean periodTooLong;

    /** Runs all the searches that apply to the universe's rule and topology. The rule must be deterministic. */
    public CombinedSearch(Driver universe, Limits limits, Budget budget) {
        this.budget = budget;
        this.universe = universe;
        this.limits = limits;
        Dynamics dynamics = universe.settings().dynamics();
        Orbits known = dynamics.isLifeLike() ? new Orbits(new PlaneRule(dynamics), limits.phaseCells(), budget) : null;
        orbits = known;
        cycles = new RecurrenceSearch(universe, limits, budget);
        boolean plane = universe.settings().surface().isPlane();
        if (known != null && plane && !cycles.isOverPopulationLimit() && fitsInCells(Universes.bounds(universe))) {
            try (Budget scope = budget.open()) {
                takeTurns(new GrowthSearch(Universes.nearOrigin(universe, scope), known, limits, scope), known);
            }
        } else {
            cycle = cycles.runToEnd();
            overPopulationLimit = cycles.isOverPopulationLimit();
            if (known != null && !plane) {
                ash = cycle.map(found -> FoundAsh.onBoard(universe, found, known, budget));
            }
        }
    }

    /**
     * Looks only for growth. If the population does not show a period within the limits, {@code likelyPeriod} is tried.
     * The rule must be deterministic.
     */
    public static Optional<FoundGrowth> growthOf(
            Driver universe, long likelyPeriod, Limits limits, Orbits orbits, Budget budget) {
        if (!universe.settings().surface().isPlane()
                || limits.populationOf(universe) < 0
                || !fitsInCells(Universes.bounds(universe))) {
            return Optional.empty();
        }
        Driver start = Universes.nearOrigin(universe, budget);
        Optional<FoundGrowth> found = new GrowthSearch(start, orbits, limits, budget).runTo(limits.generations());
        return found.isPresent() || likelyPeriod > LONGEST_PERIOD_TRIED
                ? found
                : new GrowthSearch(start, orbits, limits, budget).tryPeriod((int) likelyPeriod);
    }

    private static boolean fitsInCells(Bounds bounds) {
        return Math.max(bounds.width(), bounds.height()) <= LONGEST_SIDE;
    }

    private void takeTurns(GrowthSearch growthSearch, Orbits known) {
        boolean onlyRepeats = false;
        for (long stage = FIRST_STAGE; ; stage *= 8) {
            Limits stageLimits = limits.upTo(stage);
            if (!onlyRepeats) {
                Optional<FoundGrowth> found = growthSearch.runTo(stageLimits.generations());
                growth = found.filter(some -> !some.machines().isEmpty());
                onlyRepeats = found.isPresent();
                overPopulationLimit = growthSearch.isOverPopulationLimit();
            }
            if (growth.isPresent() || overPopulationLimit) {
                return;
            }
            boolean last = stageLimits.equals(limits);
            // Look for a cycle before looking for ash, because the search for ash is slow to give up on a large ship.
            // But look for ash first in the last stage, or if the search for growth found only repeating objects.
            if ((!onlyRepeats && !last && findsCycle(stage, known)) || findsAsh(stageLimits, known)) {
                return;
            }
            if (last) {
                cycle = cycles.runToEnd();
                return;
            }
            if (findsCycle(stage, known)) {
                return;
            }
        }
    }

    private boolean findsCycle(long stage, Orbits known) {
        cycle = cycles.runTo(stage * Math.max(1, limits.generations() / LAST_STAGE_FOR_CYCLES));
        cycle.ifPresent(found -> findAshOf(found, known));
        return cycle.isPresent();
    }

    private boolean findsAsh(Limits stageLimits, Orbits known) {
        ash = FoundAsh.find(universe, stageLimits, known, budget);
        ash.ifPresent(this::findCycleOf);
        return ash.isPresent();
    }

    /**
     * Finds the cycle of a universe whose ash is known. It has a cycle if all the objects have the same velocity. The
     * least common multiple of their periods is then a multiple of the cycle's period.
     */
    private void findCycleOf(FoundAsh ash) {
        BigInteger multiple = BigInteger.ONE;
        for (PlacedObject object : ash.objects()) {
            PlacedObject first = ash.objects().get(0);
            if (!Speeds.areEqual(object.shift(), object.period(), first.shift(), first.period())) {
                return;
            }
            BigInteger period = BigInteger.valueOf(object.period());
            multiple = multiple.divide(multiple.gcd(period)).multiply(period);
        }
        periodTooLong = multiple.compareTo(BigInteger.valueOf(limits.generations())) > 0;
        if (!periodTooLong) {
            try (Driver settled = Universes.after(universe, ash.onset(), budget)) {
                cycle = Recurrence.checkByStepping(settled, multiple.longValue(), budget);
            }
            cycle = cycle.map(found -> found.withOnsetIn(universe, ash.onset(), budget));
        }
    }

    private void findAshOf(Recurrence found, Orbits known) {
        if (universe.population().doubleValue() * (double) found.period()
                < HOPELESS_SIZE * (double) limits.phaseCells()) {
            ash = FoundAsh.find(
                    universe, limits.upTo(2 * (found.onset() + found.period()) + FIRST_STAGE), known, budget);
        }
    }

    public Optional<FoundCycle> foundCycle() {
        return cycle.map(found -> new FoundCycle(universe, found, limits, budget));
    }

    public Optional<FoundAsh> ash() {
        return ash;
    }

    public Optional<FoundGrowth> growth() {
        return growth;
    }

    /** Returns the orbits that the searches found. The rule must be Life-like. */
    public Orbits orbits() {
        return Objects.requireNonNull(orbits);
    }

    public boolean reachedPopulationLimit() {
        return overPopulationLimit;
    }

    public boolean reachedGenerationLimit() {
        return periodTooLong || (!overPopulationLimit && cycle.isEmpty() && ash.isEmpty() && growth.isEmpty());
    }
}
