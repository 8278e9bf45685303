package dev.lifekit.internal.engine;

import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.quadtree.RowVisitor;
import dev.lifekit.internal.support.LongMemo;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Notices that a deterministic universe repeats, and from then on skips whole periods.
 *
 * <p>A long step is cut into strides, with a fingerprint of the cells remembered after each. Two equal fingerprints are a
 * multiple of the period apart, and any multiple will do for skipping. Each stride is a little longer than the last, so
 * the samples fall on scattered phases and two of them meet after about the square root of the period, as birthdays do.
 * Equal strides could take as many samples as the period is long.
 *
 * <p>A match is only a suspicion. It is confirmed by copying the cells, running that many generations again and comparing.
 */
public final class CycleSkipper extends ForwardingEngine {
    /** Strides are multiples of this. It is even because B0 rules alternate, and suits engines that step in fours. */
    private static final long GRAIN = 8;

    /** Shorter steps are over before a search could pay. */
    private static final long SHORTEST_SEARCH = 2048;

    private static final long FIRST_STRIDE = 256;

    /** Strides double until each takes this many times as long as a fingerprint, so that searching costs about 1%. */
    private static final long WORK_PER_SAMPLE = 100;

    /** Even a free fingerprint comes with this much bookkeeping. */
    private static final long SAMPLE_OVERHEAD_NANOS = 500;

    private static final int MOST_SAMPLES = 1 << 16;

    private final Engine engine;
    private final LongMemo samples = new LongMemo();
    private long stride = FIRST_STRIDE;
    private long period; // 0 until one is confirmed

    public CycleSkipper(Engine engine) {
        this.engine = engine;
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
        stride = FIRST_STRIDE;
        period = 0;
    }

    @Override
    public void advance(Run run) {
        while (period == 0 && run.remaining() > Math.max(SHORTEST_SEARCH, stride) && !run.shouldStop()) {
            strideAndSample(run);
        }
        if (period > 0 && run.remaining() >= period && !run.shouldStop()) {
            BigInteger remaining = run.exactRemaining();
            run.completed(remaining.subtract(remaining.mod(BigInteger.valueOf(period))));
        }
        engine.advance(run);
    }

    private void strideAndSample(Run run) {
        long start = System.nanoTime();
        if (!advanceBy(stride, run)) {
            return;
        }
        long stepped = System.nanoTime();
        long fingerprint = engine.fingerprint();
        long sampleNanos = System.nanoTime() - stepped + SAMPLE_OVERHEAD_NANOS;
        boolean tooCostly = stepped - start < WORK_PER_SAMPLE * sampleNanos;
        stride = tooCostly && stride < Long.MAX_VALUE / 4 ? 2 * stride : stride + GRAIN;

        long parity = run.generation() & 1;
        long earlier = samples.get(fingerprint, parity);
        long distance = run.generation() - earlier;
        if (samples.size() == MOST_SAMPLES) {
            samples.clear();
        }
        samples.put(fingerprint, parity, run.generation());
        if (earlier != LongMemo.UNKNOWN && distance > 0 && distance <= run.remaining() / 2) {
            confirm(distance, run);
        }
    }

    private void confirm(long suspected, Run run) {
        Quadtree before = snapshotIfItFits();
        if (before != null && advanceBy(suspected, run) && before.equals(snapshotIfItFits())) {
            period = suspected;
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

    private boolean advanceBy(long generations, Run run) {
        long target = run.generation() + generations;
        run.delegate(engine, BigInteger.valueOf(generations), Run.NO_DEADLINE);
        return run.generation() == target;
    }
}
