package dev.lifekit.internal.run;

import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Hashing;
import dev.lifekit.internal.support.LongMemo;
import dev.lifekit.internal.support.Stop;
import dev.lifekit.internal.support.Stopped;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Notices that a deterministic universe repeats, and from then on skips whole periods.
 *
 * <p>The cells are hashed at intervals during a long step, or over several steps. Two equal hashes suggest that the
 * generations between them are a multiple of the period, and any multiple will do for skipping. That is confirmed by
 * copying the cells, running that many generations again, and comparing.
 *
 * <p>The intervals vary in length, so the hashes fall on scattered phases. By the birthday paradox, a match then takes
 * about sqrt(period) hashes. With equal intervals it could take one for every phase.
 *
 * <p>If a step's deadline cuts hashing or copying short, it is tried again only when there is more time.
 */
final class CycleSearch {
    /**
     * The number of generations between two hashes of the cells is a multiple of this. It is even because a B0 rule
     * treats odd and even generations differently. It also suits engines that do four generations at a time.
     */
    private static final long UNIT = 8;

    /**
     * No cycle is searched for when no more than this number of generations is left, because it could not save enough
     * time.
     */
    private static final long SHORTEST_SEARCH = 2048;

    private static final long FIRST_INTERVAL = 256;

    private static final long LONGEST_INTERVAL = 1L << 40;

    /**
     * The least ratio of the time spent stepping to the time spent hashing the cells. It keeps the cost of the search
     * for a cycle near 1%.
     */
    private static final long WORK_PER_SAMPLE = 64;

    /** Added to the measured time of hashing the cells, for the work around it that is not measured. */
    private static final long SAMPLE_OVERHEAD_NANOS = 500;

    /**
     * Hashing or copying the cells may go on for this long even if the step's time is up, so that steps with very
     * little time find cycles too.
     */
    private static final long UNNOTICED_NANOS = 500_000;

    private static final int MOST_SAMPLES = 1 << 16;

    private final boolean enabled;
    private final long roundTrip;
    private @Nullable LongMemo samples;
    private long shortestInterval = FIRST_INTERVAL;
    private long interval = FIRST_INTERVAL;
    private long searched;
    private boolean inInterval;
    private long intervalEnd;
    private long workNanos; // the time spent stepping since the cells were last hashed
    private long sampleNanos;
    private long lastSampleNanos;
    /**
     * The longest time that was spent on hashing or copying the cells before a deadline cut the work short. The work is
     * tried again only in a step that has more than twice this time left.
     */
    private long tooFewNanos;
    /** A copy of the cells that are suspected to recur after {@link #suspectedPeriod} generations, or null. */
    private @Nullable Layers suspect;

    private long suspectedPeriod;
    /** A confirmed multiple of the period, or 0 if none is known. */
    private long period;

    CycleSearch(Settings settings) {
        Surface surface = settings.surface();
        enabled = settings.skipCycles() && settings.dynamics().isDeterministic();
        roundTrip = surface.hasSeams() ? roundTrip(Math.max(1, surface.width()), Math.max(1, surface.height())) : UNIT;
    }

    /**
     * Returns the generations after which gliders and the other common ships are all back where they started, on a
     * board with joined edges.
     */
    private static long roundTrip(long width, long height) {
        long common = BigInteger.valueOf(width).gcd(BigInteger.valueOf(height)).longValue();
        return UNIT * Math.min(width / common * height, LONGEST_INTERVAL);
    }

    /**
     * Discards the stored hashes and any known period. Call it when the cells have been edited, or moved to another
     * engine.
     */
    void forget() {
        samples = null;
        shortestInterval = FIRST_INTERVAL;
        interval = FIRST_INTERVAL;
        searched = 0;
        inInterval = false;
        tooFewNanos = 0;
        suspect = null;
        period = 0;
    }

    /**
     * If the period is known, skips as many whole periods as fit in the rest of the step. Only the generation number
     * changes.
     */
    void skipPeriods(Run run) {
        if (period > 0 && run.remaining() >= period) {
            BigInteger remaining = run.exactRemaining();
            run.completed(remaining.subtract(remaining.mod(BigInteger.valueOf(period))));
        }
    }

    /**
     * Returns the generations until the cells are next hashed or compared, or {@link Run#WHOLE_STEP} if no search is
     * needed.
     */
    long legLength(Run run) {
        if (!enabled || period > 0 || run.remaining() <= SHORTEST_SEARCH) {
            return Run.WHOLE_STEP;
        }
        // Choose the generation at which to hash the cells next, unless one is already chosen and still ahead.
        if (!inInterval || intervalEnd - run.generation() <= 0) {
            inInterval = true;
            intervalEnd = run.generation() + nextLength(run.generation());
            suspect = null;
        }
        return intervalEnd - run.generation();
    }

    /**
     * Returns the generations until the cells are next hashed: about {@link #interval}, varied at random. On a board
     * with joined edges, ships are back where they started every {@link #roundTrip} generations. Once the search has
     * lasted that long, the result is a multiple of it, so that every hash finds the ships in the same place.
     */
    private long nextLength(long generation) {
        long length = interval + Math.floorMod(Hashing.fold(0, generation), interval / 4);
        long unit = searched >= roundTrip ? roundTrip : UNIT;
        searched = Math.min(searched + length, roundTrip);
        return Math.max(unit, length - length % unit);
    }

    /**
     * Records the time of a leg. If the leg ended at the generation that {@link #legLength} chose, this may also hash
     * the cells, or compare them with an earlier copy to confirm a period.
     */
    void afterLeg(Engine engine, Run run, long nanos) {
        workNanos += nanos;
        if (!inInterval || run.generation() != intervalEnd || run.isInterrupted()) {
            return;
        }
        if (tooFewNanos > 0 && run.nanosLeft() <= 2 * tooFewNanos) {
            return;
        }
        long start = run.now();
        Stop stop = () -> run.now() - start > UNNOTICED_NANOS && run.isDue();
        try {
            endInterval(engine, run, stop);
        } catch (Stopped outOfTime) {
            tooFewNanos = run.isInterrupted() ? tooFewNanos : Math.max(tooFewNanos, run.now() - start);
        } catch (LimitExceededException | OutOfMemoryError noRoomToSearch) {
            // The search for a cycle has run out of memory. Drop its hashes, hash less often, and let the step go on.
            samples = null;
            interval = shortestInterval = Math.min(2 * interval, LONGEST_INTERVAL);
        }
    }

    private void endInterval(Engine engine, Run run, Stop stop) {
        Layers earlier = suspect;
        suspect = null;
        if (earlier != null) {
            period = earlier.equals(engine.snapshot(Budget.ofHeap(stop))) ? suspectedPeriod : 0;
        } else if (workNanos < WORK_PER_SAMPLE * sampleNanos) {
            interval = Math.min(2 * interval, LONGEST_INTERVAL);
        } else {
            if (workNanos > 2 * WORK_PER_SAMPLE * sampleNanos) {
                interval = Math.max(interval / 2, shortestInterval);
            }
            sample(engine, run, stop);
        }
    }

    private void sample(Engine engine, Run run, Stop stop) {
        workNanos = 0;
        long start = run.now();
        long fingerprint = engine.fingerprint(stop);
        long nanos = run.now() - start;
        // The JIT or the scheduler can spoil a single timing. So the cost of hashing the cells is taken to be the
        // shorter of the last two timings.
        sampleNanos = Math.min(nanos, lastSampleNanos) + SAMPLE_OVERHEAD_NANOS;
        lastSampleNanos = nanos;

        if (samples == null) {
            samples = new LongMemo(Budget.ofHeap());
        }
        long parity = run.generation() & 1;
        long earlier = samples.get(fingerprint, parity);
        if (samples.size() == MOST_SAMPLES) {
            samples.clear();
            // The table of hashes filled up before a period was found, so the period, if any, is long. Hash the cells
            // less often.
            interval = shortestInterval = Math.min(2 * interval, LONGEST_INTERVAL);
        }
        samples.put(fingerprint, parity, run.generation());
        long distance = run.generation() - earlier;
        if (earlier != LongMemo.UNKNOWN && distance > 0 && distance <= run.remaining() / 2) {
            suspect = engine.snapshot(Budget.ofHeap(stop));
            suspectedPeriod = distance;
            intervalEnd = run.generation() + distance;
        }
    }
}
