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
 * <p>Long steps are cut into strides, with a fingerprint of the cells remembered after each. Two equal fingerprints are a
 * multiple of the period apart, and any multiple will do for skipping. Strides vary in length, so the samples fall on
 * scattered phases and two of them meet after about the square root of the period, as birthdays do. Equal strides could
 * take as many samples as the period is long. A stride may span several steps, such as the frames of an animation.
 *
 * <p>A match is only a suspicion. It is confirmed by copying the cells, running that many generations again and comparing.
 * A fingerprint or a copy is dropped when time is up, and is not tried again with as little time.
 */
final class CycleSearch {
    /** Strides are multiples of this. It is even because B0 rules alternate, and suits engines that step in fours. */
    private static final long GRAIN = 8;

    /** Shorter steps are over before a search could pay. */
    private static final long SHORTEST_SEARCH = 2048;

    private static final long FIRST_STRIDE = 256;

    private static final long LONGEST_STRIDE = 1L << 40;

    /** The stepping between two samples takes at least this many times as long as one, so searching costs about 1%. */
    private static final long WORK_PER_SAMPLE = 64;

    /** Even a free fingerprint comes with this much bookkeeping. */
    private static final long SAMPLE_OVERHEAD_NANOS = 500;

    /** A look at the cells may go on for this long even if time is up, so that the shortest frames find cycles too. */
    private static final long UNNOTICED_NANOS = 500_000;

    private static final int MOST_SAMPLES = 1 << 16;

    private final boolean enabled;
    private final long lap;
    private @Nullable LongMemo samples;
    private long shortestStride = FIRST_STRIDE;
    private long stride = FIRST_STRIDE;
    private long searched;
    private boolean striding;
    private long strideEnd;
    private long workNanos; // since the last sample
    private long sampleNanos;
    private long lastSampleNanos;
    private long tooFewNanos; // the most time that has proved too little for a look at the cells
    private @Nullable Layers suspect; // the cells at the start of a stride that is thought to be whole periods
    private long suspectedPeriod;
    private long period; // 0 until one is confirmed

    CycleSearch(Settings settings) {
        Surface surface = settings.surface();
        enabled = settings.skipCycles() && settings.dynamics().isDeterministic();
        lap = surface.hasSeams() ? lap(Math.max(1, surface.width()), Math.max(1, surface.height())) : GRAIN;
    }

    /** The generations after which gliders and the other common ships have all come round a board with joined edges. */
    private static long lap(long width, long height) {
        long common = BigInteger.valueOf(width).gcd(BigInteger.valueOf(height)).longValue();
        return GRAIN * Math.min(width / common * height, LONGEST_STRIDE);
    }

    /** Starts afresh, because the cells have been edited or moved. */
    void forget() {
        samples = null;
        shortestStride = FIRST_STRIDE;
        stride = FIRST_STRIDE;
        searched = 0;
        striding = false;
        tooFewNanos = 0;
        suspect = null;
        period = 0;
    }

    /** Completes as many whole periods as the step has room for, if the period is known. */
    void skipPeriods(Run run) {
        if (period > 0 && run.remaining() >= period) {
            BigInteger remaining = run.exactRemaining();
            run.completed(remaining.subtract(remaining.mod(BigInteger.valueOf(period))));
        }
    }

    /** The generations left of the present stride, or {@link Run#WHOLE_STEP} if there is nothing to search for. */
    long legLength(Run run) {
        if (!enabled || period > 0 || run.remaining() <= SHORTEST_SEARCH) {
            return Run.WHOLE_STEP;
        }
        if (!striding || strideEnd - run.generation() <= 0) { // or short steps have passed its end
            striding = true;
            strideEnd = run.generation() + nextLength(run.generation());
            suspect = null;
        }
        return strideEnd - run.generation();
    }

    /** A quarter of a stride is left to chance. Once a lap is no longer than the search so far, strides are whole laps. */
    private long nextLength(long generation) {
        long length = stride + Math.floorMod(Hashing.fold(0, generation), stride / 4);
        long grain = searched >= lap ? lap : GRAIN;
        searched = Math.min(searched + length, lap);
        return Math.max(grain, length - length % grain);
    }

    /** Takes note of a leg, and looks at the cells if it ended a stride. */
    void afterLeg(Engine engine, Run run, long nanos) {
        workNanos += nanos;
        if (!striding || run.generation() != strideEnd || run.isInterrupted()) {
            return;
        }
        if (tooFewNanos > 0 && run.nanosLeft() <= 2 * tooFewNanos) {
            return;
        }
        long start = run.now();
        Stop stop = () -> run.now() - start > UNNOTICED_NANOS && run.isDue();
        try {
            endStride(engine, run, stop);
        } catch (Stopped outOfTime) {
            tooFewNanos = run.isInterrupted() ? tooFewNanos : Math.max(tooFewNanos, run.now() - start);
        } catch (LimitExceededException | OutOfMemoryError noRoomToSearch) {
            // A universe that fills the heap can still be stepped the long way.
            samples = null;
            stride = shortestStride = Math.min(2 * stride, LONGEST_STRIDE);
        }
    }

    private void endStride(Engine engine, Run run, Stop stop) {
        Layers earlier = suspect;
        suspect = null;
        if (earlier != null) {
            period = earlier.equals(engine.snapshot(Budget.ofHeap(stop))) ? suspectedPeriod : 0;
        } else if (workNanos < WORK_PER_SAMPLE * sampleNanos) {
            stride = Math.min(2 * stride, LONGEST_STRIDE);
        } else {
            if (workNanos > 2 * WORK_PER_SAMPLE * sampleNanos) {
                stride = Math.max(stride / 2, shortestStride);
            }
            sample(engine, run, stop);
        }
    }

    private void sample(Engine engine, Run run, Stop stop) {
        workNanos = 0;
        long start = run.now();
        long fingerprint = engine.fingerprint(stop);
        long nanos = run.now() - start;
        // One slow sample may be the fault of the JIT or the scheduler, so the lesser of the last two counts.
        sampleNanos = Math.min(nanos, lastSampleNanos) + SAMPLE_OVERHEAD_NANOS;
        lastSampleNanos = nanos;

        if (samples == null) {
            samples = new LongMemo(Budget.ofHeap());
        }
        long parity = run.generation() & 1;
        long earlier = samples.get(fingerprint, parity);
        if (samples.size() == MOST_SAMPLES) {
            samples.clear();
            stride = shortestStride = Math.min(2 * stride, LONGEST_STRIDE); // the period is longer than these covered
        }
        samples.put(fingerprint, parity, run.generation());
        long distance = run.generation() - earlier;
        if (earlier != LongMemo.UNKNOWN && distance > 0 && distance <= run.remaining() / 2) {
            suspect = engine.snapshot(Budget.ofHeap(stop));
            suspectedPeriod = distance;
            strideEnd = run.generation() + distance;
        }
    }
}
