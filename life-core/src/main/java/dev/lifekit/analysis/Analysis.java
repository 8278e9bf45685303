package dev.lifekit.analysis;

import dev.lifekit.LifeRule;
import dev.lifekit.LimitExceededException;
import dev.lifekit.Pattern;
import dev.lifekit.Symmetry;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.analysis.growth.CombinedSearch;
import dev.lifekit.internal.analysis.objects.Components;
import dev.lifekit.internal.analysis.objects.FoundAsh;
import dev.lifekit.internal.analysis.objects.FoundCycle;
import dev.lifekit.internal.analysis.objects.FoundObjects;
import dev.lifekit.internal.analysis.objects.Limits;
import dev.lifekit.internal.analysis.objects.Markings;
import dev.lifekit.internal.analysis.objects.Orbits;
import dev.lifekit.internal.analysis.objects.PlaneRule;
import dev.lifekit.internal.analysis.objects.RecentOrbits;
import dev.lifekit.internal.analysis.objects.Recurrence;
import dev.lifekit.internal.analysis.objects.RecurrenceSearch;
import dev.lifekit.internal.analysis.objects.RuleChecks;
import dev.lifekit.internal.analysis.objects.SpaceTime;
import dev.lifekit.internal.analysis.objects.Universes;
import dev.lifekit.internal.rule.WolframNumbers;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Guard;
import dev.lifekit.internal.support.Stop;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/**
 * Finds out what becomes of a universe, and what is in a pattern. Searches run copies of the universe and leave it
 * unchanged. They count generations from its present one, and an empty result means "undecided".
 *
 * <p>Under a History or Super rule, the markings (the extra states) are ignored: the answers are those of the
 * underlying two-state rule, for the cells in odd states. But a universe with a cell in state 6, which kills its
 * neighbours, is analysed with all its states.
 *
 * <p>All the copies and working space of a search share one budget, as large as the universe's
 * {@linkplain Universe.Builder#memoryLimit memory limit}. Every method throws {@link LimitExceededException} if its
 * work outgrows that budget, the heap or the universe's backend, and {@link dev.lifekit.StepInterruptedException} if
 * the thread is interrupted.
 */
public final class Analysis {
    private static final long LONGEST_PERIOD = 1_000_000_000_000_000L;
    private static final int MOST_SAMPLES = 1_000_000_000;
    private static final int WIDEST_BORDER = 256;

    private Analysis() {}

    /**
     * Looks for a cycle, for ash and for {@linkplain Growth growth}, all at once. That is quicker than trying each in
     * turn.
     *
     * <p>Cycles are found under any deterministic rule. Ash needs a Life-like rule, and growth needs the plane as well.
     *
     * @throws IllegalArgumentException if the rule is probabilistic
     */
    public static Findings examine(Universe universe, SearchLimit limit) {
        return search(
                deterministic(universe),
                (driver, budget) -> new Findings(new CombinedSearch(driver, limit.limits(), budget)));
    }

    /**
     * Finds the cycle that the whole universe falls into, comparing every cell. Along an infinite dimension, the cells
     * may come back in another place. A pattern that sends a ship away from its ash has no such cycle: {@link #settle}
     * it instead.
     *
     * <p>The cycle is found if neither its period nor the number of generations before it is over the limit, so the
     * search may look twice as far ahead as the limit. It takes long steps, so a limit of many millions of generations
     * is practical for a large constructed pattern.
     *
     * @throws IllegalArgumentException if the rule is probabilistic
     */
    public static Optional<Cycle> identify(Universe universe, SearchLimit limit) {
        return search(
                deterministic(universe),
                (driver, budget) -> new RecurrenceSearch(driver, limit.limits(), budget)
                        .runToEnd()
                        .map(found -> new Cycle(new FoundCycle(driver, found, limit.limits(), budget))));
    }

    /**
     * Checks in one long step that the universe is the same, perhaps moved, after {@code period} generations. If so,
     * returns its cycle, whose least period may be a divisor of {@code period}. The only limit that is used is
     * {@link SearchLimit#phaseCells()}.
     *
     * @throws IllegalArgumentException if the rule is probabilistic, or {@code period} is not from 1 to 10<sup>15</sup>
     */
    public static Optional<Cycle> checkPeriod(Universe universe, long period, SearchLimit limit) {
        require("A period", period, 1, LONGEST_PERIOD);
        Limits limits = limit.limits();
        return search(
                deterministic(universe),
                (driver, budget) -> Recurrence.check(driver, period, budget)
                        .map(found -> new Cycle(new FoundCycle(driver, found, limits, budget))));
    }

    /**
     * Checks a period that is claimed for a gun, puffer or rake. Returns the universe's {@linkplain Findings#growth
     * growth} if the gun, puffer or rake repeats after {@code period} generations, and otherwise an empty list. For a
     * gun or rake, it is enough that all its {@linkplain Growth#streams streams} repeat. To confirm a period of up to
     * 2<sup>24</sup>, the search may run past {@link SearchLimit#generations()}.
     *
     * @throws IllegalArgumentException if the rule is probabilistic or not Life-like, or {@code period} is not from 1
     *     to 10<sup>15</sup>
     */
    public static List<Growth> checkGrowth(Universe universe, long period, SearchLimit limit) {
        require("A period", period, 1, LONGEST_PERIOD);
        return search(universe, (driver, budget) -> {
            Orbits orbits = orbitsOf(driver, limit, budget);
            return CombinedSearch.growthOf(driver, period, limit.limits(), orbits, budget)
                    .map(found -> Growth.allOf(found, orbits))
                    .filter(all -> all.stream().allMatch(growth -> growth.repeatsAfter(period)))
                    .orElse(List.of());
        });
    }

    /**
     * Finds when the universe has become ash and escaping ships, and counts them.
     *
     * <p>On the plane, a universe has settled once its cells form groups for which two things are proved:
     *
     * <ol>
     *   <li>Each group, run alone, comes back to the same cells, in place or moved.
     *   <li>At no later generation, however distant, does a cell of one group come within two cells of another group.
     *       Cells that are further apart cannot affect each other.
     * </ol>
     *
     * <p>So a ship that will hit the ash or another ship has not escaped, and a gun or puffer never settles. The answer
     * is the first generation from which the universe is always exactly these groups, each doing what it does alone. It
     * is undecided if that generation is past the limit. It may also be undecided if a period is over half the limit,
     * if a ship is still passing through the ash at the limit, or if the phases of a group add up to more than {@link
     * SearchLimit#phaseCells()}.
     *
     * <p>On every other topology, a universe has settled when it begins the cycle that {@link #identify} finds.
     *
     * @throws IllegalArgumentException if the rule is probabilistic, or not Life-like
     * @throws LimitExceededException if the cells lie over 2,000,000,000 apart, or number more than 2<sup>27</sup>
     */
    public static Optional<Ash> settle(Universe universe, SearchLimit limit) {
        return search(
                universe,
                (driver, budget) -> RecentOrbits.use(
                        driver.settings().dynamics(),
                        limit.phaseCells(),
                        budget,
                        orbits -> FoundAsh.find(driver, limit.limits(), orbits, orbits.budget())
                                .map(Ash::new)));
    }

    /**
     * Finds the still lifes, oscillators and ships that a universe is made of now, in whatever phase they are. An
     * object is a group of cells that would repeat if it were alone, even if something is about to hit it. The cells
     * are divided into objects as for a {@link Census}.
     *
     * <p>An object's cells are reported as {@linkplain Composition#unknown unknown} if its period is over
     * {@link SearchLimit#generations()}, or if it might behave differently without the edges of the board (see
     * {@link Ash#uncounted()}). An object with several pieces, or a period over 48, may also be missed: the search for
     * those runs the pattern for at most about {@link SearchLimit#phaseCells()} / population generations.
     *
     * @throws IllegalArgumentException if the rule is probabilistic, or not Life-like
     * @throws LimitExceededException if the cells lie over 2,000,000,000 apart, or number more than 2<sup>27</sup>
     */
    public static Composition objects(Universe universe, SearchLimit limit) {
        return search(
                universe,
                (driver, budget) -> new Composition(
                        FoundObjects.in(driver, limit.generations(), orbitsOf(driver, limit, budget), budget)));
    }

    private static Orbits orbitsOf(Driver universe, SearchLimit limit, Budget budget) {
        return new Orbits(new PlaneRule(universe.settings().dynamics()), limit.phaseCells(), budget);
    }

    /**
     * Returns every cell that is alive now, or in any of the next {@code generations}. Every rule is supported.
     *
     * @throws IllegalArgumentException if {@code generations} is negative
     */
    public static Pattern envelope(Universe universe, long generations) {
        require("A number of generations", generations, 0, Long.MAX_VALUE);
        return search(
                universe,
                (driver, budget) -> Internals.patternOf(Universes.envelope(driver.copy(budget), generations, budget)));
    }

    /**
     * Returns the successive generations of a one-dimensional universe as the rows of a pattern, such as the triangle
     * of {@linkplain LifeRule#elementary Rule 30}. Row t, from 0 to {@code generations}, has the cells after t
     * generations, with all their states. Every rule is supported, on a board one cell high or wherever the live cells
     * stay in one row.
     *
     * <p>Under an elementary rule with an odd number, cells are born in empty space all along an infinite row. The
     * result shows those cells as alive, but only within {@code generations} columns of the starting cells. At
     * generation 0 the rest of the row is taken to be dead, as in textbooks, even if {@link Universe#isBackgroundAlive}
     * says otherwise.
     *
     * @throws IllegalArgumentException if {@code generations} is not from 0 to 1,000,000,000, or if a second row has a
     *     live cell at any of those generations
     */
    public static Pattern spaceTime(Universe universe, long generations) {
        require("A number of generations", generations, 0, MOST_SAMPLES);
        Driver driver = Internals.driverOf(universe);
        if (universe.isBackgroundAlive()
                && universe.exactGeneration().signum() == 0
                && universe.topology().width() == 0
                && WolframNumbers.isElementary(driver.settings().dynamics().rule())
                && universe.bounds().height() <= 1) {
            return spaceTimeFromDeadRow(universe, generations);
        }
        return guarded(() -> {
            Budget budget = Budget.ofSearch(driver.settings().memoryLimit());
            return Internals.patternOf(SpaceTime.of(driver.copy(budget), generations, budget));
        });
    }

    /**
     * Does the work of {@link #spaceTime} for a rule under which all the empty space in an infinite row comes alive and
     * stays alive. A universe on the plane cannot represent that, so the row is run on a torus one cell high. The torus
     * is so wide that no effect of the starting cells has time to go round it.
     */
    private static Pattern spaceTimeFromDeadRow(Universe row, long generations) {
        long width = Math.max(1, row.bounds().width() + 2 * generations);
        Universe ring = row.toBuilder()
                .topology(Topology.parse("torus:" + width + "x1"))
                .pattern(row.snapshot().moveTo(generations, 0))
                .build();
        return spaceTime(ring, generations).translate(row.bounds().x() - generations, 0);
    }

    /**
     * Returns the population now, and after each multiple of {@code every} up to {@code generations}. Every rule is
     * supported.
     *
     * @throws IllegalArgumentException if {@code generations} is negative, {@code every} is less than 1, or
     *     {@code generations / every} is over 1,000,000,000
     * @throws ArithmeticException if a population does not fit in a long
     */
    public static long[] populations(Universe universe, long generations, long every) {
        require("A number of generations", generations, 0, Long.MAX_VALUE);
        require("The time between two counts", every, 1, Long.MAX_VALUE);
        require("A number of counts", generations / every, 0, MOST_SAMPLES);
        long[] populations = Budget.ofHeap().longs(generations / every + 1);
        return search(universe, (driver, budget) -> {
            Driver copy = driver.copy(budget);
            for (int i = 0; i < populations.length; i++) {
                copy.step(i == 0 ? 0 : every);
                populations[i] = copy.population().longValueExact();
            }
            return populations;
        });
    }

    /**
     * Splits a pattern into its connected components, each in its place, in the reading order of their first cells.
     *
     * @param reach how far apart, along each axis, two cells may be and still be connected: 1 if they must touch, or 2
     *     if they need only have a neighbour in common
     * @throws IllegalArgumentException if {@code reach} is less than 1
     * @throws LimitExceededException if there are more than 2<sup>27</sup> cells, or one lies beyond the coordinate
     *     range
     */
    public static List<Pattern> components(Pattern pattern, int reach) {
        require("A reach", reach, 1, Integer.MAX_VALUE);
        return guarded(
                () -> Components.of(Internals.layersOf(pattern), reach, Budget.ofHeap(Stop.ON_INTERRUPT)).stream()
                        .map(Internals::patternOf)
                        .toList());
    }

    /**
     * Finds every copy of {@code target} in a pattern, with the same states. The time depends on the number of distinct
     * squares in the pattern's quadtree, and not on its population.
     *
     * @param border the distance around each live cell of a copy in which there must be no other live cell: 0 to allow
     *     anything, or 1 so that nothing touches the copy
     * @param orientations the rotations and reflections of the target to look for, such as {@code Symmetry.values()}.
     *     If none is given, the target is not rotated or reflected.
     * @throws IllegalArgumentException if the target is empty, or {@code border} is not from 0 to 256
     * @throws LimitExceededException if the target is over 500,000,000 cells across
     */
    public static Matches find(Pattern pattern, Pattern target, int border, Symmetry... orientations) {
        return find(pattern, target, PhaseRule.NONE, border, orientations);
    }

    /**
     * Finds every copy of {@code target} in a universe, in any phase. If the target is an oscillator or ship under the
     * universe's rule, with a period of up to 10,000, each of its phases is sought. Otherwise only the given cells are
     * sought. Rules such as LifeHistory and LifeSuper have extra states that only mark cells. Those marks are ignored,
     * in the target too. The other arguments and the exceptions are those of
     * {@link #find(Pattern, Pattern, int, Symmetry...)}.
     */
    public static Matches find(Universe universe, Pattern target, int border, Symmetry... orientations) {
        return find(universe.snapshot(), target, PhaseRule.of(universe), border, orientations);
    }

    private static Matches find(Pattern pattern, Pattern target, PhaseRule rule, int border, Symmetry... orientations) {
        require("A border", border, 0, WIDEST_BORDER);
        if (rule.unmarked(target).isEmpty()) {
            throw new IllegalArgumentException("Cannot find copies of a pattern that has no cells");
        }
        List<Symmetry> wanted = orientations.length == 0 ? List.of(Symmetry.IDENTITY) : List.of(orientations);
        return guarded(() -> new Matches(pattern, target, rule, border, wanted));
    }

    /**
     * Returns a two-state copy of a universe that has a History or Super rule. Those rules add states that only mark
     * cells, for example as once alive. In the copy, the cells in odd states are alive and the others are dead. Returns
     * the given universe itself if it has another kind of rule, or a cell in state 6, which kills its neighbours.
     */
    public static Universe withoutMarkings(Universe universe) {
        return search(
                universe,
                (driver, budget) -> driver.equals(Internals.driverOf(universe))
                        ? universe
                        : universe.toBuilder()
                                .rule(LifeRule.parse(
                                        driver.settings().dynamics().rule().notation()))
                                .pattern(Internals.patternOf(driver.snapshot()))
                                .build());
    }

    private static <T> T search(Universe universe, BiFunction<Driver, Budget, T> work) {
        Driver driver = Internals.driverOf(universe);
        return guarded(() -> {
            Budget budget = Budget.ofSearch(driver.settings().memoryLimit());
            return work.apply(Markings.removeFrom(driver, budget), budget);
        });
    }

    static <T> T guarded(Supplier<T> work) {
        return Guard.interruptibly("Analysis", work);
    }

    private static Universe deterministic(Universe universe) {
        RuleChecks.requireCycles(Internals.driverOf(universe).settings().dynamics());
        return universe;
    }

    private static void require(String what, long value, long least, long most) {
        if (value < least || value > most) {
            String range = most == Long.MAX_VALUE ? least + " or more" : "from " + least + " to " + most;
            throw new IllegalArgumentException(what + " must be " + range + ", not " + value);
        }
    }
}
