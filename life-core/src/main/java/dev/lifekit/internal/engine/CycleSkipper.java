package dev.lifekit.internal.engine;

import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Hashing;
import dev.lifekit.internal.support.LongMemo;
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
 */
public final class CycleSkipper extends ForwardingEngine {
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

    private static final int MOST_SAMPLES = 1 << 16;

    private final Engine engine;
    private final long lap;
    private final LongMemo samples = new LongMemo();
    private long shortestStride = FIRST_STRIDE;
    private long stride = FIRST_STRIDE;
    private long searched;
    private boolean striding;
    private long strideEnd;
    private long workNanos; // since the last sample
    private long sampleNanos;
    private long lastSampleNanos;
    private @Nullable Quadtree suspect; // the cells at the start of a stride that is thought to be whole periods
    private long suspectedPeriod;
    private long period; // 0 until one is confirmed

    public CycleSkipper(Engine engine, Surface surface) {
        this.engine = engine;
        lap = surface.hasGhosts() ? lap(Math.max(1, surface.width()), Math.max(1, surface.height())) : GRAIN;
    }

    /** The generations after which gliders and the other common ships have all come round a board with joined edges. */
    private static long lap(long width, long height) {
        long common = BigInteger.valueOf(width).gcd(BigInteger.valueOf(height)).longValue();
        return GRAIN * Math.min(width / common * height, LONGEST_STRIDE);
    }

    @Override
    protected Engine current() {
        return engine;
    }

    @Override
    public void set(long x, long y, boolean alive) {
        engine.set(x, y, alive);
        forget();
    }

    @Override
    public void place(Quadtree cells) {
        engine.place(cells);
        forget();
    }

    @Override
    public void advanceAndCompare(Run run, RowVisitor births, RowVisitor deaths) {
        engine.advanceAndCompare(run, births, deaths);
    }

    private void forget() {
        samples.clear();
        shortestStride = FIRST_STRIDE;
        stride = FIRST_STRIDE;
        searched = 0;
        striding = false;
        suspect = null;
        period = 0;
    }

    @Override
    public void advance(Run run) {
        while (period == 0 && run.remaining() > SHORTEST_SEARCH && !run.shouldStop()) {
            search(run);
        }
        if (period > 0 && run.remaining() >= period && !run.shouldStop()) {
            BigInteger remaining = run.exactRemaining();
            run.completed(remaining.subtract(remaining.mod(BigInteger.valueOf(period))));
        }
        engine.advance(run);
    }

    private void search(Run run) {
        if (!striding || strideEnd - run.generation() <= 0) { // or short steps have passed its end
            striding = true;
            strideEnd = run.generation() + nextLength(run.generation());
            suspect = null;
        }
        long start = System.nanoTime();
        run.delegate(engine, BigInteger.valueOf(strideEnd - run.generation()), Run.NO_DEADLINE);
        workNanos += System.nanoTime() - start;
        if (run.generation() != strideEnd || run.isInterrupted()) {
            return;
        }
        if (suspect != null) {
            period = suspect.equals(snapshotIfItFits()) ? suspectedPeriod : 0;
            suspect = null;
        } else if (workNanos < WORK_PER_SAMPLE * sampleNanos) {
            stride = Math.min(2 * stride, LONGEST_STRIDE);
        } else {
            if (workNanos > 2 * WORK_PER_SAMPLE * sampleNanos) {
                stride = Math.max(stride / 2, shortestStride);
            }
            sample(run);
        }
    }

    /** A quarter of a stride is left to chance. Once a lap is no longer than the search so far, strides are whole laps. */
    private long nextLength(long generation) {
        long length = stride + Math.floorMod(Hashing.fold(0, generation), stride / 4);
        long grain = searched >= lap ? lap : GRAIN;
        searched = Math.min(searched + length, lap);
        return Math.max(grain, length - length % grain);
    }

    private void sample(Run run) {
        long start = System.nanoTime();
        long fingerprint = engine.fingerprint();
        long nanos = System.nanoTime() - start;
        // One slow sample may be the JIT's or the scheduler's doing, and must not put off the next for many times
        // that.
        sampleNanos = Math.min(nanos, lastSampleNanos) + SAMPLE_OVERHEAD_NANOS;
        lastSampleNanos = nanos;
        workNanos = 0;

        long parity = run.generation() & 1;
        long earlier = samples.get(fingerprint, parity);
        if (samples.size() == MOST_SAMPLES) {
            samples.clear();
            stride = shortestStride = Math.min(2 * stride, LONGEST_STRIDE); // the period is longer than these covered
        }
        samples.put(fingerprint, parity, run.generation());
        long distance = run.generation() - earlier;
        if (earlier != LongMemo.UNKNOWN && distance > 0 && distance <= run.remaining() / 2) {
            suspect = snapshotIfItFits();
            suspectedPeriod = distance;
            strideEnd = run.generation() + distance;
        }
    }

    /** A universe that fills the heap can still be stepped the long way. */
    private @Nullable Quadtree snapshotIfItFits() {
        try {
            return engine.snapshot();
        } catch (LimitExceededException e) {
            return null;
        }
    }
}
