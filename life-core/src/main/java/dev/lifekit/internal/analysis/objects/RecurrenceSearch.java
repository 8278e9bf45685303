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
 * Looks for the cycle of a whole universe, under any deterministic rule. The search can be paused and resumed.
 *
 * <p>It uses the baby-step giant-step method, in stages that double in length. A stage of n generations hashes the
 * cells in each of its first sqrt(n) generations, and after that only once every sqrt(n) generations. If the universe
 * is in a cycle no longer than the stage, a later hash must equal an early one. So nearly all generations are covered
 * by long steps, at which engines are fastest. Given a limit of L generations, the last stage runs from L to 2L, so it
 * finds any cycle that begins by generation L and has a period of at most L.
 *
 * <p>The period of an engineered pattern is often a power of two, which HashLife covers in a jump or two. So if L is
 * large, a second copy of the universe runs far ahead on HashLife, and is tested only for such periods.
 */
public final class RecurrenceSearch {
    /**
     * To find periods that are powers of two, a copy of the universe runs ahead on HashLife. It may go this many times
     * as far as the main search has gone.
     */
    private static final long HASHLIFE_LEAD = 1 << 12;

    /**
     * If the limit on generations is at least this, the search also runs a copy on HashLife, which quickly finds
     * periods that are powers of two. With a lower limit the search is quick enough without HashLife.
     */
    private static final long LEAST_LIMIT_FOR_HASHLIFE = 1 << 18;

    /**
     * The time between two checks of the population limit during one long step. Without these checks, a pattern on
     * HashLife could grow far past the limit before the step ends.
     */
    private static final long NANOS_BETWEEN_COUNTS = 20_000_000_000L;

    private final Driver origin;
    private final Limits limits;
    private final Budget budget;
    private final LongMemo timesSeen;
    private @Nullable Driver universe; // the copy that the search steps, or null once the search is over
    private long time;
    private boolean overPopulationLimit;
    private @Nullable Driver onHashLife;
    private long hashLifeTime;

    /**
     * Starts a search for a cycle. It steps only copies of {@code origin}, which are charged to {@code job} until the
     * search is over.
     */
    public RecurrenceSearch(Driver origin, Limits limits, Budget job) {
        budget = job.open();
        timesSeen = new LongMemo(budget);
        this.origin = origin;
        this.limits = limits;
        overPopulationLimit = limits.populationOf(origin) < 0;
        universe = overPopulationLimit ? null : origin.copy(budget);
        boolean usesHashLife = limits.generations() >= LEAST_LIMIT_FOR_HASHLIFE
                && origin.settings().surface().isPlane()
                && origin.settings().dynamics().range() == 1;
        onHashLife = usesHashLife && !overPopulationLimit ? Universes.copyOn(Backend.HASHLIFE, origin, budget) : null;
    }

    public boolean isOverPopulationLimit() {
        return overPopulationLimit;
    }

    public Optional<Recurrence> runToEnd() {
        return runTo(Long.MAX_VALUE);
    }

    /**
     * Continues the search until it has an answer, or has passed generation {@code generations}. It may run well past
     * that, because it works in stages of doubling length and never stops in the middle of one.
     */
    public Optional<Recurrence> runTo(long generations) {
        while (universe != null && time <= generations) {
            boolean last = time >= limits.generations();
            long length = last ? limits.generations() : Math.min(time + 1, limits.generations() - time);
            Optional<Recurrence> found = runStage(universe, length).or(this::tryPowersOfTwo);
            if (found.isPresent() || last || overPopulationLimit) {
                universe = null;
                onHashLife = null;
                budget.close();
                return found.filter(cycle -> Math.max(cycle.onset(), cycle.period()) <= limits.generations());
            }
        }
        return Optional.empty();
    }

    private Optional<Recurrence> runStage(Driver driver, long length) {
        long longStep = Long.highestOneBit((long) Math.sqrt((double) length));
        for (long done = 0, step; ; done += step, time += step) {
            overPopulationLimit = limits.populationOf(driver) < 0;
            if (overPopulationLimit) {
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
            step = done < longStep ? 1 : longStep;
            driver.step(step);
        }
    }

    private Optional<Recurrence> tryPowersOfTwo() {
        while (onHashLife != null
                && !overPopulationLimit
                && 2 * hashLifeTime <= Math.min(time * HASHLIFE_LEAD, limits.generations())) {
            long step = Math.max(1, hashLifeTime);
            Moment before = new Moment(onHashLife, budget);
            if (!stepWithinLimit(onHashLife, step)) {
                onHashLife.close();
                onHashLife = null;
                break;
            }
            hashLifeTime += step;
            // This comparison with the starting cells is made at generations 1, 2, 4, 8 and so on, so it finds only
            // periods that are powers of two. The first match is therefore the least period.
            Optional<Recurrence> found = new Moment(origin, budget).recurrenceIn(onHashLife, hashLifeTime);
            if (found.isPresent()) {
                return found;
            }
            if (before.recurrenceIn(onHashLife, step).isPresent()) {
                return Recurrence.checkByStepping(onHashLife, step, budget)
                        .map(cycle -> cycle.withOnsetIn(origin, hashLifeTime - step, budget));
            }
        }
        return Optional.empty();
    }

    private boolean stepWithinLimit(Driver driver, long generations) {
        long end = driver.run().generation() + generations;
        while (driver.run().generation() != end) {
            driver.run().start(end - driver.run().generation(), NANOS_BETWEEN_COUNTS);
            driver.advance();
            if (limits.populationOf(driver) < 0) {
                return false;
            }
        }
        return true;
    }

    /** Returns a hash of the cells. Two generations that {@link Moment} would find equal have the same hash. */
    private static long fingerprint(Driver driver) {
        Surface surface = driver.settings().surface();
        Bounds origin = surface.isFinite() ? surface.area() : Universes.bounds(driver);
        long left = surface.width() == 0 ? origin.x() : 0;
        long top = surface.height() == 0 ? origin.y() : 0;
        long background = Universes.isBackgroundAlive(driver) ? -1 : 1;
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
