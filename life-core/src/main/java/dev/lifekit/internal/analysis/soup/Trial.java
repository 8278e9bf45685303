package dev.lifekit.internal.analysis.soup;

import static dev.lifekit.internal.analysis.objects.Settler.STRIDE;

import dev.lifekit.internal.analysis.growth.Growing;
import dev.lifekit.internal.analysis.growth.GrowthSearch;
import dev.lifekit.internal.analysis.objects.Limits;
import dev.lifekit.internal.analysis.objects.Orbits;
import dev.lifekit.internal.analysis.objects.Part;
import dev.lifekit.internal.analysis.objects.Settler;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * Follows one soup until it settles, is seen to grow steadily, or reaches a limit.
 *
 * <p>Nearly all settle young. An old one is watched for a short while each time that its age has doubled. If its population
 * has risen, guns and puffers are looked for. Failing that, if it is still changing widely, the soup leaps to the next watch, which lets HashLife carry a replicator to the limit at once.
 */
final class Trial {
    /** About one Conway soup in 20,000 lives longer. */
    private static final long YOUTH = 1 << 14;

    /** The strides of a watch: enough for a lull to show. */
    private static final int WATCH = 32;

    /** The oscillators and ships that soups make do not swing by as many cells as this. */
    private static final long WIDE_SWING = 256;

    /** How long growth is looked for each time. A switch engine's period of 384 must show three times over. */
    private static final long GROWTH_SEARCH = 2048;

    private final Driver plane;
    private final Orbits orbits;
    private final Limits limits;
    private final Budget budget;
    private final Settler settler;
    private final long lifespanToBeat;
    private Optional<List<Part>> ash = Optional.empty();
    private Optional<Growing> growth = Optional.empty();

    // Puts the plane back to some time no later than the lifespan to beat. Measuring a lifespan replays it from there.
    private Runnable bookmark;
    private long bookmarkTime;

    /** Takes over a plane that holds a soup, which {@code reload} puts there again. */
    Trial(Driver plane, Runnable reload, Orbits orbits, Limits limits, long lifespanToBeat, Budget budget) {
        this.budget = budget;
        this.plane = plane;
        this.orbits = orbits;
        this.limits = limits;
        this.lifespanToBeat = lifespanToBeat;
        bookmark = reload;
        settler = new Settler(plane, orbits, limits, budget);
    }

    /** The age up to which a soup is only watched for settling. */
    static long youthWithin(Limits limits) {
        return Math.min(YOUTH, limits.generations() / 2);
    }

    /** Returns the ash, if the soup settles within the limit. */
    Optional<List<Part>> run() {
        long youth = youthWithin(limits);
        runTo(youth / 2);
        long earlier = settler.population();
        runTo(youth);
        while (isOpen()) {
            boolean restless = watch(earlier) >= WIDE_SWING;
            if (isOpen() && settler.population() > earlier) {
                lookForGrowth();
            }
            earlier = settler.population();
            if (restless && settler.elapsed() >= YOUTH) {
                leap();
            } else {
                runTo(2 * settler.elapsed());
            }
        }
        // A proof can look past the limit, and then only the lifespan tells whether the soup settled in time.
        boolean tooLate = ash.isPresent() && settler.elapsed() > limits.generations() && onset() > limits.generations();
        return tooLate ? Optional.empty() : ash;
    }

    /** What grows in a soup that has not settled, if that is known. */
    Optional<Growing> growth() {
        return growth;
    }

    /** Returns the lifespan of a soup that has settled, if it beats the one given. */
    long lifespan() {
        if (settler.elapsed() <= lifespanToBeat) {
            return Outcome.UNMEASURED;
        }
        long onset = onset();
        return onset > lifespanToBeat ? onset : Outcome.UNMEASURED;
    }

    private long onset() {
        return settler.onset(part -> atBookmark(), bookmarkTime, ash.orElseThrow());
    }

    private boolean isOpen() {
        return ash.isEmpty() && growth.isEmpty() && !settler.hasGivenUp();
    }

    /** Returns how widely the population varies, counting an earlier one. */
    private long watch(long earlier) {
        long least = earlier;
        long most = earlier;
        for (int i = 0; i < WATCH && isOpen(); i++) {
            runTo(settler.elapsed() + 1);
            least = Math.min(least, settler.population());
            most = Math.max(most, settler.population());
        }
        return most - least;
    }

    private void lookForGrowth() {
        Limits rest = limits.upTo(limits.generations() - settler.elapsed());
        try (Budget part = budget.open()) {
            growth = new GrowthSearch(settler.universe(), orbits, rest, part)
                    .runTo(Math.min(GROWTH_SEARCH, rest.generations()))
                    .filter(found -> !found.machines().isEmpty());
        }
    }

    /** Leaves time for a last watch. Doubling the age can quadruple the population, so near that limit leaps are short. */
    private void leap() {
        long wanted = settler.elapsed() / (settler.population() < limits.population() / 4 ? 1 : 8);
        long strides = Math.min(wanted / STRIDE, (limits.generations() - settler.elapsed()) / STRIDE - WATCH);
        if (isOpen() && strides > 0) {
            settler.leap(strides);
        }
    }

    private void runTo(long time) {
        long due = lifespanToBeat - STRIDE;
        if (isOpen() && settler.elapsed() < due && due <= time) {
            ash = settler.settleBy(due);
            if (isOpen() && settler.elapsed() <= lifespanToBeat) {
                Layers cells = settler.universe().snapshot(budget);
                bookmarkTime = settler.elapsed();
                bookmark = () -> plane.restore(cells, BigInteger.valueOf(bookmarkTime));
            }
        }
        if (isOpen()) {
            ash = settler.settleBy(time);
        }
    }

    private Driver atBookmark() {
        bookmark.run();
        return plane;
    }
}
