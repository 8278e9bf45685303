package dev.lifekit.internal.analysis.soup;

import static dev.lifekit.internal.analysis.objects.AshSearch.SAMPLE_INTERVAL;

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
 * <p>Nearly all soups settle early. For one that does not, the population is sampled for a short while each time that
 * its age has doubled. If the population has risen, guns and puffers are looked for. If none is found and the
 * population still varies widely, the soup is taken to its next doubling in one long step. That lets HashLife carry a
 * replicator to the limit quickly.
 */
final class SoupOnPlane {
    /** Up to this age, a soup is only checked for settling. About one Conway soup in 20,000 lives longer. */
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

    // Restores the soup to an earlier generation, from which it is run again to measure its exact lifespan. Only
    // lifespans above lifespanToBeat are measured, so the saved generation is no later than that.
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

    /** Returns the age up to which a soup is only checked for settling, and not for growth. */
    static long firstGrowthCheck(Limits limits) {
        return Math.min(FIRST_GROWTH_CHECK, limits.generations() / 2);
    }

    /** Runs the soup, and returns its ash if it settles within the limit on generations. */
    Optional<List<Part>> run() {
        long firstCheck = firstGrowthCheck(limits);
        runTo(firstCheck / 2);
        long earlier = ashSearch.population();
        runTo(firstCheck);
        while (isUndecided()) {
            boolean variesWidely = samplePopulation(earlier) >= WIDE_VARIATION;
            if (isUndecided() && ashSearch.population() > earlier) {
                lookForGrowth();
            }
            earlier = ashSearch.population();
            if (variesWidely && ashSearch.elapsed() >= FIRST_GROWTH_CHECK) {
                takeLongStep();
            } else {
                runTo(2 * ashSearch.elapsed());
            }
        }
        // Proving that the soup has settled may take it past the limit on generations. In that case the exact lifespan
        // decides whether the soup settled in time.
        boolean tooLate =
                ash.isPresent() && ashSearch.elapsed() > limits.generations() && onset() > limits.generations();
        return tooLate ? Optional.empty() : ash;
    }

    /** Returns the growth that was found in a soup that has not settled, if any. */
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
     * Runs the soup while it samples the population up to {@link #SAMPLES} times, and returns the greatest sample minus
     * the least. The population {@code earlier} counts as one more sample.
     */
    private long samplePopulation(long earlier) {
        long least = earlier;
        long most = earlier;
        for (int i = 0; i < SAMPLES && isUndecided(); i++) {
            runTo(ashSearch.elapsed() + 1);
            least = Math.min(least, ashSearch.population());
            most = Math.max(most, ashSearch.population());
        }
        return most - least;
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
     * Doubles the age of the soup in one step. The step is shorter if the soup is near the population limit, because
     * doubling the age can quadruple the population. It also leaves time for {@link #SAMPLES} more samples of the
     * population before the limit on generations.
     */
    private void takeLongStep() {
        long wanted = ashSearch.elapsed() / (ashSearch.population() < limits.population() / 4 ? 1 : 8);
        long samples = Math.min(
                wanted / SAMPLE_INTERVAL, (limits.generations() - ashSearch.elapsed()) / SAMPLE_INTERVAL - SAMPLES);
        if (isUndecided() && samples > 0) {
            ashSearch.skipSamples(samples);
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
