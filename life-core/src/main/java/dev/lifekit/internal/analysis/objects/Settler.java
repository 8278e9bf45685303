package dev.lifekit.internal.analysis.objects;

import dev.lifekit.Backend;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Budget;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Steps a universe on the plane until it can prove that it has settled: that its cells fall into parts which each repeat
 * alone and never come within reach of each other.
 *
 * <p>A proof costs as much as hundreds of generations, so it is tried when the population has begun to repeat, again each
 * time that lull has doubled, and now and then regardless, for periods too long to show in the population.
 */
public final class Settler {
    /** Generations between samples: a multiple of the common periods, and of the four that backends like to step by. */
    public static final int STRIDE = 24;

    /** Hardly any soup is still active by now, so proofs without a lull waste little. */
    private static final long FIRST_ROUTINE_PROOF = 1 << 15;

    /** Every proof finds periods up to this. */
    public static final int LEAST_PERIOD_SOUGHT = 48;

    private final Orbits orbits;
    private final Limits limit;
    private final Budget budget;
    private Driver universe;
    private long elapsed;
    private long population;
    private boolean givenUp;

    private final Lull lull = new Lull();
    private long nextRoutine = FIRST_ROUTINE_PROOF;
    private long record;
    private long recordTime;

    /** When two parts are next due to meet. Nothing else happens until then, so there is no need to look. */
    private long nextMeeting;

    /** Takes a universe of its own, near the origin. It may leave copies charged to {@code budget}. */
    public Settler(Driver universe, Orbits orbits, Limits limit, Budget budget) {
        this.budget = budget;
        this.universe = universe;
        this.orbits = orbits;
        this.limit = limit;
        count();
    }

    /** The generations from the start to the proof, or to where the search is. */
    public long elapsed() {
        return elapsed;
    }

    public long population() {
        return population;
    }

    /** Whether a limit has ended the search. */
    public boolean hasGivenUp() {
        return givenUp;
    }

    /** The universe, to be read while the search is paused. */
    public Driver universe() {
        return universe;
    }

    /** Returns the parts of the ash as they are when it is proved, which may be well after it formed. */
    public Optional<List<Part>> settle() {
        return settleBy(Long.MAX_VALUE);
    }

    /** Does as {@link #settle} does, but pauses once {@code time} generations have elapsed. It can be called again. */
    public Optional<List<Part>> settleBy(long time) {
        while (!givenUp && elapsed < time) {
            Optional<List<Part>> parts = proveIfDue();
            if (parts.isPresent()) {
                return parts;
            }
            // A meeting that is due soon may be a turn in a glider loop, which the last proof can still find.
            boolean hopeless = nextMeeting > limit.generations() && nextMeeting - elapsed > limit.generations() / 2;
            givenUp = hopeless || elapsed == limit.generations();
            if (!givenUp) {
                advance();
            }
        }
        return Optional.empty();
    }

    /** Goes on by so many strides in one step, on whichever backend is fastest. They must end within the limit. */
    public void leap(long strides) {
        if (universe.settings().backend() != Backend.AUTO) {
            universe = Drivers.copyOn(Backend.AUTO, universe, budget);
        }
        universe.step(strides * STRIDE);
        elapsed += strides * STRIDE;
        count();
        lull.clear();
        recordTime = elapsed; // for all that is known, it is still growing
    }

    private Optional<List<Part>> proveIfDue() {
        if (population > record && elapsed % STRIDE == 0) {
            record = population;
            recordTime = elapsed;
        }
        long quiet = (long) lull.add((int) population) * STRIDE;
        if (elapsed == limit.generations() || elapsed >= nextRoutine) {
            nextRoutine = 2 * elapsed;
            // A thorough proof is slow on something large, and all but hopeless while that is still growing.
            boolean thorough = elapsed * population < orbits.mostCells() || recordTime < elapsed - elapsed / 8;
            return prove(thorough ? elapsed / 2 : 0, thorough);
        }
        return quiet > 0 ? prove(quiet, lull.isReportedAgain()) : Optional.empty();
    }

    /**
     * Returns the first time from which the run is nothing but {@code parts}, each on its course.
     *
     * @param origin gives a universe that may be stepped, as this one was at the time {@code since}, and charges any copy to
     *     the budget that it is given. No earlier time is returned.
     */
    public long onset(Function<Budget, Driver> origin, long since, List<Part> parts) {
        // A run cannot be played backwards, so ever longer stretches before the proof are replayed.
        for (long end = elapsed, length = 128; end > since; end -= length, length *= 2) {
            long start = Math.max(since, end - length);
            try (Budget part = budget.open()) {
                Driver replay = origin.apply(part);
                replay.step(start - since);
                long onset = elapsed + Part.onsetIn(replay, start - elapsed, end - elapsed, parts, part);
                if (onset > start) {
                    return onset;
                }
            }
        }
        return since;
    }

    private void advance() {
        if (nextMeeting > elapsed) {
            lull.clear();
        }
        long strides = Math.max(1, (nextMeeting - elapsed) / STRIDE);
        long generations = Math.min(strides * STRIDE, limit.generations() - elapsed);
        universe.step(generations);
        elapsed += generations;
        count();
    }

    private void count() {
        population = limit.populationOf(universe);
        givenUp = population < 0;
    }

    /**
     * Takes each cluster of cells as a part. An object can be several clusters in some phases, as a queen bee shuttle or a
     * glider loop is, so a thorough proof next tries grouping the cells by the ground that they cover over time.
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

    /** Tries one grouping of the cells of {@code state}, which is {@code lead} generations ahead of the universe. */
    private Optional<List<Part>> prove(List<long[]> groups, Driver state, long lead, long maxPeriod) {
        Optional<Encounters> encounters = Encounters.among(groups, orbits, Drivers.isBackgroundAlive(state), maxPeriod);
        if (encounters.isPresent()) {
            if (encounters.get().firstMeeting() == Encounters.NEVER) {
                return encounters.map(Encounters::parts);
            }
            nextMeeting = elapsed + lead + encounters.get().firstMeeting();
        }
        return Optional.empty();
    }
}
