package dev.lifekit.internal.analysis.objects;

import dev.lifekit.Backend;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Budget;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Steps a universe on the plane until it can prove that the universe has settled. That means that its cells form parts
 * which each repeat alone, and which never come within two cells of each other.
 *
 * <p>Trying a proof costs as much as hundreds of generations, so it is done rarely: when the population begins to
 * repeat, and then at doubling intervals while it keeps repeating. The population is only sampled, which can hide a
 * long period. So in a long run, a <em>routine</em> proof is also tried whenever the number of generations has doubled.
 */
public final class AshSearch {
    /**
     * The number of generations between two samples of the population. It is a multiple of the periods of most ash (1,
     * 2 and 3). It is also a multiple of 4, because the engines run such steps most efficiently.
     */
    public static final int SAMPLE_INTERVAL = 24;

    /**
     * The first generation at which a proof of settling is tried even if the population does not repeat. Hardly any
     * soup is still active by then, so few proofs are wasted.
     */
    private static final long FIRST_ROUTINE_PROOF = 1 << 15;

    /**
     * Every attempt to prove that a universe has settled looks for all periods up to this number. Some attempts look
     * for longer periods too.
     */
    public static final int LEAST_PERIOD_SOUGHT = 48;

    private final Orbits orbits;
    private final Limits limit;
    private final Budget budget;
    private Driver universe;
    private long elapsed;
    private long population;
    private boolean givenUp;

    private final RepeatDetector repeats = new RepeatDetector();
    private long nextRoutine = FIRST_ROUTINE_PROOF;
    private long highestPopulation;
    private long highestAt;

    /**
     * The generation at which two parts will next come close enough to affect each other. Until then they only repeat,
     * so the population is not sampled.
     */
    private long nextMeeting;

    /**
     * Starts a search that steps the given universe, and not a copy. Its cells must lie near (0, 0). Copies that the
     * search makes may stay charged to {@code budget} after it ends.
     */
    public AshSearch(Driver universe, Orbits orbits, Limits limit, Budget budget) {
        this.budget = budget;
        this.universe = universe;
        this.orbits = orbits;
        this.limit = limit;
        count();
    }

    /**
     * Returns how many generations the search has covered. Once the universe is proved to have settled, that is the
     * time at which it was proved.
     */
    public long elapsed() {
        return elapsed;
    }

    public long population() {
        return population;
    }

    public boolean hasGivenUp() {
        return givenUp;
    }

    /** Returns the universe, which the caller may read while the search is paused. */
    public Driver universe() {
        return universe;
    }

    /**
     * Runs the search to its end, and returns the parts of the ash if the universe is proved to have settled. Time 0 of
     * the parts is the time of the proof, which may be well after the ash formed.
     */
    public Optional<List<Part>> settle() {
        return settleBy(Long.MAX_VALUE);
    }

    /**
     * Runs the search, and returns the parts of the ash if the universe is proved to have settled. The search pauses
     * once {@code time} generations have elapsed, and another call continues it.
     */
    public Optional<List<Part>> settleBy(long time) {
        while (!givenUp && elapsed < time) {
            Optional<List<Part>> parts = proveIfDue();
            if (parts.isPresent()) {
                return parts;
            }
            // Give up early if the next meeting of two parts is both far off and past the generation limit. If it is
            // near, go on: the parts may be a glider and a reflector in a loop, which together are one oscillator.
            boolean hopeless = nextMeeting > limit.generations() && nextMeeting - elapsed > limit.generations() / 2;
            givenUp = hopeless || elapsed == limit.generations();
            if (!givenUp) {
                advance();
            }
        }
        return Optional.empty();
    }

    /**
     * Advances by {@code samples} times {@link #SAMPLE_INTERVAL} generations in a single step, on {@code backend},
     * without sampling the population on the way. The step must end within the limit on generations.
     */
    public void skipSamples(long samples, Backend backend) {
        if (universe.settings().backend() != backend) {
            universe = Universes.copyOn(backend, universe, budget);
        }
        universe.step(samples * SAMPLE_INTERVAL);
        elapsed += samples * SAMPLE_INTERVAL;
        count();
        repeats.clear();
        highestAt = elapsed; // The population was not sampled, so assume that it is at its peak and still growing.
    }

    private Optional<List<Part>> proveIfDue() {
        if (population > highestPopulation && elapsed % SAMPLE_INTERVAL == 0) {
            highestPopulation = population;
            highestAt = elapsed;
        }
        long repeatingFor = (long) repeats.add((int) population) * SAMPLE_INTERVAL;
        if (elapsed == limit.generations() || elapsed >= nextRoutine) {
            nextRoutine = 2 * elapsed;
            // A thorough proof of settling also finds objects that have several separate pieces. Use the quick proof
            // instead if the pattern is large and still growing: a thorough one would be slow and rarely succeed.
            boolean thorough = elapsed * population < orbits.mostCells() || highestAt < elapsed - elapsed / 8;
            return prove(thorough ? elapsed / 2 : 0, thorough);
        }
        return repeatingFor > 0 ? prove(repeatingFor, repeats.isReportedAgain()) : Optional.empty();
    }

    /**
     * Returns the time at which the universe settled into {@code parts}. If it had already settled by the time
     * {@code since}, returns {@code since}.
     *
     * @param origin supplies the universe as it was at the time {@code since}, for this method to step. It is passed
     *     the budget to which any copy must be charged.
     */
    public long onset(Function<Budget, Driver> origin, long since, List<Part> parts) {
        // A universe cannot run backwards. So replay the last 128 generations, and then ever longer and earlier
        // intervals, until one of them contains the first settled generation.
        for (long end = elapsed, length = 128; end > since; end -= length, length *= 2) {
            long start = Math.max(since, end - length);
            try (Budget scope = budget.open()) {
                Driver replay = origin.apply(scope);
                replay.step(start - since);
                long onset = elapsed + Part.onsetIn(replay, start - elapsed, end - elapsed, parts, scope);
                if (onset > start) {
                    return onset;
                }
            }
        }
        return since;
    }

    private void advance() {
        if (nextMeeting > elapsed) {
            repeats.clear();
        }
        long samples = Math.max(1, (nextMeeting - elapsed) / SAMPLE_INTERVAL);
        long generations = Math.min(samples * SAMPLE_INTERVAL, limit.generations() - elapsed);
        universe.step(generations);
        elapsed += generations;
        count();
    }

    private void count() {
        population = limit.populationOf(universe);
        givenUp = population < 0;
    }

    /**
     * Tries to prove that the universe has settled, taking each cluster of nearby cells as one part. But an object such
     * as a queen bee shuttle or a glider loop is several clusters in some phases. So if that fails and {@code thorough}
     * is true, it tries again, and groups the cells by the area that they cover over many generations.
     */
    private Optional<List<Part>> prove(long longestPeriod, boolean thorough) {
        long maxPeriod = Math.max(LEAST_PERIOD_SOUGHT, longestPeriod);
        Optional<List<Part>> parts = prove(Cells.clusters(Cells.of(universe, budget), budget), universe, 0, maxPeriod);
        if (parts.isPresent() || !thorough) {
            return parts;
        }
        long window = Math.min(maxPeriod, 4L * orbits.mostCells() / population);
        try (Driver ahead = universe.copy(budget)) {
            parts = prove(new Unfolding(Surface.PLANE, budget).groupsAfter(ahead, window), ahead, window, maxPeriod);
        }
        elapsed += parts.isPresent() ? window : 0;
        return parts;
    }

    /**
     * Tries to prove that each group of cells repeats alone and never meets another.
     *
     * @param state the universe from which the groups were taken
     * @param lead how many generations {@code state} is ahead of this search's own universe
     */
    private Optional<List<Part>> prove(List<long[]> groups, Driver state, long lead, long maxPeriod) {
        Optional<Encounters> encounters =
                Encounters.among(groups, orbits, Universes.isBackgroundAlive(state), maxPeriod);
        if (encounters.isPresent()) {
            if (encounters.get().firstMeeting() == Encounters.NEVER) {
                return encounters.map(Encounters::parts);
            }
            nextMeeting = elapsed + lead + encounters.get().firstMeeting();
        }
        return Optional.empty();
    }
}
