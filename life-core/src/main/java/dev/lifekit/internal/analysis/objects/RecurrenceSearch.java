package dev.lifekit.internal.analysis.objects;

import dev.lifekit.Backend;
import dev.lifekit.Bounds;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.space.Coordinates;
import dev.lifekit.internal.space.PollingVisitor;
import dev.lifekit.internal.space.StateVisitor;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Hashing;
import dev.lifekit.internal.support.LongMemo;
import dev.lifekit.internal.support.Stop;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the cycle of a whole universe, under any deterministic rule. It can be taken up again.
 *
 * <p>The search goes in rounds, each as long as all before it. A round of n generations fingerprints its first sqrt(n) one
 * by one, and then only every sqrt(n)th. If the universe is in a cycle no longer than the round, one of the later
 * fingerprints must equal one of the first. So nearly all the stepping is done in long strides, where engines are fastest.
 * The last round starts at the limit, so no cycle whose onset and period are within the limit is missed.
 *
 * <p>Engineered patterns often have a power of two for a period, which HashLife covers in a jump or two. So where the limit
 * is high, a <em>scout</em> goes far ahead of the rounds and looks at those generations alone.
 */
public final class RecurrenceSearch {
    /** How many times further the scout gets than the rounds. */
    private static final long SCOUT_LEAD = 1 << 12;

    /** Under a lower limit the rounds are soon over. */
    private static final long LEAST_LIMIT_FOR_SCOUT = 1 << 18;

    /** A pattern may explode in the middle of one of the scout's steps, so it is counted this often. */
    private static final long SCOUT_COUNT_NANOS = 20_000_000_000L;

    private final Driver origin;
    private final Limits limits;
    private final Budget budget;
    private final LongMemo timesSeen;
    private @Nullable Driver universe; // null once the search is over
    private long time;
    private boolean outgrown;
    private @Nullable Driver scout;
    private long scoutTime;

    /** Takes a universe, which it does not change. Its copies are charged to {@code job} until the search is over. */
    public RecurrenceSearch(Driver origin, Limits limits, Budget job) {
        budget = job.open();
        timesSeen = new LongMemo(budget);
        this.origin = origin;
        this.limits = limits;
        outgrown = limits.populationOf(origin) < 0;
        universe = outgrown ? null : origin.copy(budget);
        boolean scouts = limits.generations() >= LEAST_LIMIT_FOR_SCOUT
                && origin.settings().surface().isPlane()
                && origin.settings().dynamics().range() == 1;
        scout = scouts && !outgrown ? Drivers.copyOn(Backend.HASHLIFE, origin, budget) : null;
    }

    /** Whether the population has passed its limit, which ends the search. */
    public boolean isOutgrown() {
        return outgrown;
    }

    public Optional<Recurrence> runToEnd() {
        return runTo(Long.MAX_VALUE);
    }

    /** Goes on until there is an answer, or every round that starts within so many generations is done. */
    public Optional<Recurrence> runTo(long generations) {
        while (universe != null && time <= generations) {
            boolean last = time >= limits.generations();
            long length = last ? limits.generations() : Math.min(time + 1, limits.generations() - time);
            Optional<Recurrence> found = round(universe, length).or(this::scoutAhead);
            if (found.isPresent() || last || outgrown) {
                universe = null;
                scout = null;
                budget.close();
                return found.filter(cycle -> Math.max(cycle.onset(), cycle.period()) <= limits.generations());
            }
        }
        return Optional.empty();
    }

    private Optional<Recurrence> round(Driver driver, long length) {
        long stride = Long.highestOneBit((long) Math.sqrt((double) length));
        for (long done = 0, step; ; done += step, time += step) {
            outgrown = limits.populationOf(driver) < 0;
            if (outgrown) {
                return Optional.empty();
            }
            long fingerprint = fingerprint(driver);
            long earlier = timesSeen.get(fingerprint, 0);
            timesSeen.put(fingerprint, 0, time);
            if (earlier != LongMemo.UNKNOWN && earlier < time) {
                Optional<Recurrence> found = Recurrence.check(driver, time - earlier, budget);
                if (found.isPresent()) {
                    return Optional.of(found.get().withOnsetIn(origin, time, budget));
                }
            }
            if (done >= length) {
                return Optional.empty();
            }
            step = done < stride ? 1 : stride;
            driver.step(step);
        }
    }

    private Optional<Recurrence> scoutAhead() {
        while (scout != null && !outgrown && 2 * scoutTime <= Math.min(time * SCOUT_LEAD, limits.generations())) {
            long step = Math.max(1, scoutTime);
            Moment before = new Moment(scout, budget);
            if (!stepWithinLimit(scout, step)) {
                scout.close();
                scout = null;
                break;
            }
            scoutTime += step;
            // No lesser power of two brought the start back, so this is the least period.
            Optional<Recurrence> found = new Moment(origin, budget).recurrenceIn(scout, scoutTime);
            if (found.isPresent()) {
                return found;
            }
            if (before.recurrenceIn(scout, step).isPresent()) {
                return Recurrence.checkByStepping(scout, step, budget)
                        .map(cycle -> cycle.withOnsetIn(origin, scoutTime - step, budget));
            }
        }
        return Optional.empty();
    }

    private boolean stepWithinLimit(Driver driver, long generations) {
        long end = driver.run().generation() + generations;
        while (driver.run().generation() != end) {
            driver.run().start(end - driver.run().generation(), SCOUT_COUNT_NANOS);
            driver.advance();
            if (limits.populationOf(driver) < 0) {
                return false;
            }
        }
        return true;
    }

    /** A hash that is the same whenever {@link Moment} would find the universe the same. */
    private static long fingerprint(Driver driver) {
        Surface surface = driver.settings().surface();
        Bounds origin = surface.isFinite() ? surface.area() : Drivers.bounds(driver);
        long left = surface.width() == 0 ? origin.x() : 0;
        long top = surface.height() == 0 ? origin.y() : 0;
        long background = Drivers.isBackgroundAlive(driver) ? -1 : 1;
        long[] sum = {0};
        StateVisitor hasher = (x, y, cells, state) -> {
            long row = Hashing.fold(Hashing.fold(0, y - top), state * background);
            for (long rest = cells; rest != 0; rest &= rest - 1) {
                sum[0] += Hashing.fold(row, x - left + Long.numberOfTrailingZeros(rest));
            }
        };
        driver.engine().scanStates(Coordinates.RANGE, new PollingVisitor(hasher, Stop.ON_INTERRUPT));
        return sum[0];
    }
}
