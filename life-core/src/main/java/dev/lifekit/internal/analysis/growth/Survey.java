package dev.lifekit.internal.analysis.growth;

import dev.lifekit.Bounds;
import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.Drivers;
import dev.lifekit.internal.analysis.objects.Identity;
import dev.lifekit.internal.analysis.objects.Limits;
import dev.lifekit.internal.analysis.objects.Orbits;
import dev.lifekit.internal.analysis.objects.PlaneRule;
import dev.lifekit.internal.analysis.objects.Recurrence;
import dev.lifekit.internal.analysis.objects.RecurrenceSearch;
import dev.lifekit.internal.analysis.objects.Remains;
import dev.lifekit.internal.analysis.objects.Speeds;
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
 * <p>Each search is quick on the patterns that it is for, and runs to the limit on the others. So they take turns, going
 * eight times as far in each round, and what one finds tells which of the others are still worth running.
 */
public final class Survey {
    private static final long FIRST_ROUND = 512;

    /** The search for a cycle takes long strides, so it reaches its limit, however high, in the round of this length. */
    private static final long LAST_ROUND_FOR_CYCLES = 1 << 17;

    /** Leaves {@link Cells} room for ships to fly on. */
    private static final long LONGEST_SIDE = 1_000_000_000;

    /** Ash is not sought in a cycle that is this many times the limit for one object. So large a cycle rarely splits up. */
    private static final double HOPELESS_SIZE = 64;

    private final Driver universe;
    private final Limits limits;
    private final Budget budget;
    private final @Nullable Orbits orbits;
    private final RecurrenceSearch cycles;
    private Optional<Recurrence> cycle = Optional.empty();
    private Optional<Remains> remains = Optional.empty();
    private Optional<Growing> growing = Optional.empty();
    private boolean outgrown;
    private boolean periodTooLong;

    /** Runs the searches that suit a universe under a deterministic rule. */
    public Survey(Driver universe, Limits limits, Budget budget) {
        this.budget = budget;
        this.universe = universe;
        this.limits = limits;
        Dynamics dynamics = universe.settings().dynamics();
        Orbits known = dynamics.isLifeLike() ? new Orbits(new PlaneRule(dynamics), limits.phaseCells(), budget) : null;
        orbits = known;
        cycles = new RecurrenceSearch(universe, limits, budget);
        boolean plane = universe.settings().surface().isPlane();
        if (known != null && plane && !cycles.isOutgrown() && fitsInCells(Drivers.bounds(universe))) {
            try (Budget part = budget.open()) {
                takeTurns(new GrowthSearch(Drivers.nearOrigin(universe, part), known, limits, part), known);
            }
        } else {
            cycle = cycles.runToEnd();
            outgrown = cycles.isOutgrown();
            if (known != null && !plane) {
                remains = cycle.map(found -> Remains.onBoard(universe, found, known, budget));
            }
        }
    }

    private static boolean fitsInCells(Bounds bounds) {
        return Math.max(bounds.width(), bounds.height()) <= LONGEST_SIDE;
    }

    private void takeTurns(GrowthSearch growth, Orbits known) {
        boolean onlyRepeats = false;
        for (long round = FIRST_ROUND; ; round *= 8) {
            Limits sofar = limits.upTo(round);
            if (!onlyRepeats) {
                Optional<Growing> found = growth.runTo(sofar.generations());
                growing = found.filter(some -> !some.machines().isEmpty());
                onlyRepeats = found.isPresent();
                outgrown = growth.isOutgrown();
            }
            if (growing.isPresent() || outgrown) {
                return;
            }
            boolean last = sofar.equals(limits);
            // The search for ash is slow to give up on a large ship, so the cycle goes
            // first unless the pattern looks settled.
            if ((!onlyRepeats && !last && findsCycle(round, known)) || findsRemains(sofar, known)) {
                return;
            }
            if (last) {
                cycle = cycles.runToEnd();
                return;
            }
            if (findsCycle(round, known)) {
                return;
            }
        }
    }

    private boolean findsCycle(long round, Orbits known) {
        cycle = cycles.runTo(round * Math.max(1, limits.generations() / LAST_ROUND_FOR_CYCLES));
        cycle.ifPresent(found -> findRemainsOf(found, known));
        return cycle.isPresent();
    }

    private boolean findsRemains(Limits sofar, Orbits known) {
        remains = Remains.find(universe, sofar, known, budget);
        remains.ifPresent(this::findCycleOf);
        return remains.isPresent();
    }

    /** Ash repeats as a whole if its objects keep pace. The common multiple of their periods is then a period of the whole. */
    private void findCycleOf(Remains ash) {
        BigInteger multiple = BigInteger.ONE;
        for (Remains.Member object : ash.objects()) {
            Remains.Member first = ash.objects().get(0);
            if (!Speeds.areEqual(object.shift(), object.period(), first.shift(), first.period())) {
                return;
            }
            BigInteger period = BigInteger.valueOf(object.period());
            multiple = multiple.divide(multiple.gcd(period)).multiply(period);
        }
        periodTooLong = multiple.compareTo(BigInteger.valueOf(limits.generations())) > 0;
        if (!periodTooLong) {
            try (Driver settled = Drivers.after(universe, ash.onset(), budget)) {
                cycle = Recurrence.checkByStepping(settled, multiple.longValue(), budget);
            }
            cycle = cycle.map(found -> found.withOnsetIn(universe, ash.onset(), budget));
        }
    }

    private void findRemainsOf(Recurrence found, Orbits known) {
        if (universe.population().doubleValue() * (double) found.period()
                < HOPELESS_SIZE * (double) limits.phaseCells()) {
            remains = Remains.find(
                    universe, limits.upTo(2 * (found.onset() + found.period()) + FIRST_ROUND), known, budget);
        }
    }

    public Optional<Identity> identity() {
        return cycle.map(found -> new Identity(universe, found, limits, budget));
    }

    public Optional<Remains> remains() {
        return remains;
    }

    /** What grows, if anything does. */
    public Optional<Growing> growing() {
        return growing;
    }

    /** The orbits found, which name the objects. Only a Life-like rule has them. */
    public Orbits orbits() {
        return Objects.requireNonNull(orbits);
    }

    public boolean reachedPopulationLimit() {
        return outgrown;
    }

    public boolean reachedGenerationLimit() {
        return periodTooLong || (!outgrown && cycle.isEmpty() && remains.isEmpty() && growing.isEmpty());
    }
}
