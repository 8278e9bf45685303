package dev.lifekit.internal.analysis.soup;

import static dev.lifekit.internal.analysis.objects.AshSearch.SAMPLE_INTERVAL;

import dev.lifekit.Backend;
import dev.lifekit.internal.analysis.growth.FoundGrowth;
import dev.lifekit.internal.analysis.growth.GrowthSearch;
import dev.lifekit.internal.analysis.objects.AshSearch;
import dev.lifekit.internal.analysis.objects.Limits;
import dev.lifekit.internal.analysis.objects.Orbits;
import dev.lifekit.internal.analysis.objects.Part;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * Runs one soup on the plane until it settles, is seen to grow steadily, or reaches a limit.
 *
 * <p>Nearly all soups settle early. One that does not is examined each time that its age has doubled. If its population
 * has risen, it is searched for guns and puffers. If it has none and its population still varies widely, it is advanced
 * to twice its age in one long step.
 *
 * <p>Soups with replicators (patterns that copy themselves, as in HighLife) are slow to run, so they get a shortcut.
 * They are recognised by a <em>collapse</em>: a quarter of the cells die in a short time, as many copies destroy each
 * other. Such a soup is run in long steps on HashLife, even while it is young. It is not searched for guns and puffers
 * while its population keeps falling sharply.
 */
final class SoupOnPlane {
    /**
     * The age in generations at which a soup that has not settled is first checked for steady growth. About one Conway
     * soup in 20,000 lives this long. The check comes at half the limit on generations if that is sooner.
     */
    private static final long FIRST_GROWTH_CHECK = 1 << 14;

    /**
     * The number of population samples that are taken whenever the soup's age has doubled. They are enough to show
     * whether the population repeats.
     */
    private static final int SAMPLES = 32;

    /**
     * A soup whose population varies by this number of cells has not settled. The oscillators and ships that soups make
     * vary by less.
     */
    private static final long WIDE_VARIATION = 256;

    /**
     * A sharp fall in the population suggests replicators (patterns that copy themselves) destroying each other. Before
     * a soup is this old such a fall is ignored, because it may only be the early activity dying down.
     */
    private static final long EARLIEST_COLLAPSE = 1024;

    /**
     * A young soup with replicators (patterns that copy themselves) is run in long steps only if the population limit
     * is at least this high. It could pass a lower limit unnoticed during a step, since HighLife's replicators can add
     * about two cells a generation.
     */
    private static final long LEAST_LIMIT_FOR_EARLY_STEPS = 4 * FIRST_GROWTH_CHECK;

    /**
     * For how many generations each search for growth runs. It must cover three periods of a switch engine, which is a
     * puffer with a period of up to 384.
     */
    private static final long GROWTH_SEARCH = 2048;

    private final Driver plane;
    private final Orbits orbits;
    private final Limits limits;
    private final Budget budget;
    private final AshSearch ashSearch;
    private final long lifespanToBeat;
    private Optional<List<Part>> ash = Optional.empty();
    private Optional<FoundGrowth> growth = Optional.empty();

    /** How many cells the soup lost between the last two samples of its population. It is negative if the soup grew. */
    private long fall;

    /**
     * Whether the soup seems to have replicators (patterns that copy themselves). The sign is that its population once
     * fell suddenly by a quarter, as happens when the copies destroy each other.
     */
    private boolean hasReplicators;

    // Restores the soup to a saved generation, from which it is run again to measure its exact lifespan. Only lifespans
    // above lifespanToBeat are measured, so no generation after that one is saved.
    private Runnable restoreCheckpoint;
    private long checkpointTime;

    /**
     * Prepares to run the soup that {@code plane} holds, which this object will step. {@code reload} puts the soup back
     * at generation 0.
     */
    SoupOnPlane(Driver plane, Runnable reload, Orbits orbits, Limits limits, long lifespanToBeat, Budget budget) {
        this.budget = budget;
        this.plane = plane;
        this.orbits = orbits;
        this.limits = limits;
        this.lifespanToBeat = lifespanToBeat;
        restoreCheckpoint = reload;
        ashSearch = new AshSearch(plane, orbits, limits, budget);
    }

    static long firstGrowthCheck(Limits limits) {
        return Math.min(FIRST_GROWTH_CHECK, limits.generations() / 2);
    }

    /** Runs the soup, and returns its ash if it settles within the limit on generations. */
    Optional<List<Part>> run() {
        long firstCheck = firstGrowthCheck(limits);
        runOrSkipTo(firstCheck / 2);
        long earlier = ashSearch.population();
        runOrSkipTo(firstCheck);
        while (isUndecided()) {
            boolean variesWidely = samplePopulation(earlier) >= WIDE_VARIATION;
            if (isUndecided() && ashSearch.population() > earlier && !isReplicating()) {
                lookForGrowth();
            }
            earlier = ashSearch.population();
            if (isReplicating()) {
                takeLongStep(limits.generations());
            } else if (variesWidely && ashSearch.elapsed() >= FIRST_GROWTH_CHECK) {
                // Stop a little before the limit on generations, to leave time to see whether the soup has settled.
                takeLongStep(limits.generations() - SAMPLES * SAMPLE_INTERVAL);
            } else {
                runTo(2 * ashSearch.elapsed());
            }
        }
        // The soup may have been run past the limit on generations to prove that it has settled. Then its exact
        // lifespan decides whether it settled within the limit.
        boolean tooLate =
                ash.isPresent() && ashSearch.elapsed() > limits.generations() && onset() > limits.generations();
        return tooLate ? Optional.empty() : ash;
    }

    Optional<FoundGrowth> growth() {
        return growth;
    }

    /**
     * Returns the lifespan of a soup that has settled, or {@link Outcome#UNMEASURED} if it is too short to be among the
     * longest-lived.
     */
    long lifespan() {
        if (ashSearch.elapsed() <= lifespanToBeat) {
            return Outcome.UNMEASURED;
        }
        long onset = onset();
        return onset > lifespanToBeat ? onset : Outcome.UNMEASURED;
    }

    private long onset() {
        return ashSearch.onset(scope -> atCheckpoint(), checkpointTime, ash.orElseThrow());
    }

    private boolean isUndecided() {
        return ash.isEmpty() && growth.isEmpty() && !ashSearch.hasGivenUp();
    }

    /**
     * Runs the soup for up to {@link #SAMPLES} samples of its population, and returns the greatest minus the least. It
     * stops early if {@link #isReplicating} becomes true.
     *
     * @param earlier an earlier population, which counts as one more sample
     */
    private long samplePopulation(long earlier) {
        long least = earlier;
        long most = earlier;
        fall = 0;
        for (int i = 0; i < SAMPLES && isUndecided() && !isReplicating(); i++) {
            runToNextSample();
            least = Math.min(least, ashSearch.population());
            most = Math.max(most, ashSearch.population());
        }
        return most - least;
    }

    private void runToNextSample() {
        long before = ashSearch.population();
        runTo(ashSearch.elapsed() + SAMPLE_INTERVAL);
        fall = before - ashSearch.population();
        hasReplicators |= hasJustCollapsed();
    }

    private boolean hasJustCollapsed() {
        return ashSearch.elapsed() >= EARLIEST_COLLAPSE && fall >= WIDE_VARIATION && 3 * fall >= ashSearch.population();
    }

    /**
     * Tells whether the population has just fallen sharply, as it does when replicators (patterns that copy themselves)
     * destroy each other. Normally it must have fallen by a quarter, because puffers cause small falls too. If the soup
     * is old and has had such a large fall before, a fall of {@link #WIDE_VARIATION} cells is enough.
     */
    private boolean isReplicating() {
        return ashSearch.elapsed() >= 2 * FIRST_GROWTH_CHECK
                ? hasReplicators && fall >= WIDE_VARIATION
                : ashSearch.elapsed() >= FIRST_GROWTH_CHECK && hasJustCollapsed();
    }

    /**
     * Runs the soup to generation {@code time} or a little past it. If the soup turns out to have replicators (patterns
     * that copy themselves), it may be run in long steps, without looking at it in between.
     */
    private void runOrSkipTo(long time) {
        while (isUndecided() && ashSearch.elapsed() < time) {
            runToNextSample();
            if (hasReplicators && limits.population() >= LEAST_LIMIT_FOR_EARLY_STEPS) {
                takeLongStep(time);
            }
        }
    }

    /**
     * Tells whether the population could quadruple and still be below the limit. Replicators (patterns that copy
     * themselves) soon regrow, so if the soup has them, the cells that have just died are counted too.
     */
    private boolean isFarBelowPopulationLimit() {
        return ashSearch.population() + (hasReplicators ? Math.max(0, fall) : 0) < limits.population() / 4;
    }

    private void lookForGrowth() {
        Limits rest = limits.upTo(limits.generations() - ashSearch.elapsed());
        try (Budget scope = budget.open()) {
            growth = new GrowthSearch(ashSearch.universe(), orbits, rest, scope)
                    .runTo(Math.min(GROWTH_SEARCH, rest.generations()))
                    .filter(found -> !found.machines().isEmpty());
        }
    }

    /**
     * Doubles the age of the soup in one step, but stops at or before {@code end}. The step is shorter if the soup is
     * near the population limit, because doubling the age can quadruple the population.
     */
    private void takeLongStep(long end) {
        long wanted = ashSearch.elapsed() / (isFarBelowPopulationLimit() ? 1 : 8);
        long samples = Math.min(wanted, end - ashSearch.elapsed()) / SAMPLE_INTERVAL;
        if (isUndecided() && samples > 0) {
            ashSearch.skipSamples(samples, hasReplicators ? Backend.HASHLIFE : Backend.AUTO);
        }
    }

    private void runTo(long time) {
        long due = lifespanToBeat - SAMPLE_INTERVAL;
        if (isUndecided() && ashSearch.elapsed() < due && due <= time) {
            ash = ashSearch.settleBy(due);
            if (isUndecided() && ashSearch.elapsed() <= lifespanToBeat) {
                Layers cells = ashSearch.universe().snapshot(budget);
                checkpointTime = ashSearch.elapsed();
                restoreCheckpoint = () -> plane.restore(cells, BigInteger.valueOf(checkpointTime));
            }
        }
        if (isUndecided()) {
            ash = ashSearch.settleBy(time);
        }
    }

    private Driver atCheckpoint() {
        restoreCheckpoint.run();
        return plane;
    }
}
