package dev.lifekit.internal.engine;

import java.math.BigInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A universe's clock, and the order that its engine is working on: how many generations are left and when to give up.
 *
 * <p>An engine reports each whole generation or jump as soon as its cells are there, so the count is right whatever is
 * thrown later. One instance serves every step of a universe, and counts in longs until a number is too large, so that
 * an ordinary step allocates nothing.
 */
public final class Run {
    /** A time budget that never runs out. */
    public static final long NO_DEADLINE = Long.MAX_VALUE;

    private static final long REPORT_NANOS = 50_000_000;

    private final Tally generation = new Tally();
    private final Tally remaining = new Tally();
    private Thread caller = Thread.currentThread();
    private boolean timed;
    private long deadline;
    private boolean owesAGeneration;
    private @Nullable Consumer<BigInteger> listener;
    private BigInteger firstGeneration = BigInteger.ZERO;
    private long nextReport;
    private boolean inListener;

    public void setGeneration(BigInteger value) {
        generation.set(value);
    }

    /** Starts an order on the calling thread. With a time budget, one generation is done however long it takes. */
    public void start(long generations, long budgetNanos) {
        remaining.set(generations);
        caller = Thread.currentThread();
        listener = null;
        inListener = false;
        owesAGeneration = true;
        timed = budgetNanos != NO_DEADLINE;
        deadline = timed ? System.nanoTime() + budgetNanos : 0;
    }

    /** Starts an order whose listener, if any, is told now and then how many of its generations are done. */
    public void start(BigInteger generations, @Nullable Consumer<BigInteger> progress) {
        start(0, NO_DEADLINE);
        remaining.set(generations);
        listener = progress;
        firstGeneration = generation.exact();
        nextReport = System.nanoTime() + REPORT_NANOS;
    }

    /** The low 64 bits of the generation, which are all that a rule can depend on. */
    public long generation() {
        return generation.lowBits();
    }

    public boolean generationFitsLong() {
        return generation.fitsLong();
    }

    public BigInteger exactGeneration() {
        return generation.exact();
    }

    /** The generations still to do, or {@code Long.MAX_VALUE} if there are more than that. */
    public long remaining() {
        return remaining.fitsLong() ? remaining.lowBits() : Long.MAX_VALUE;
    }

    public BigInteger exactRemaining() {
        return remaining.exact();
    }

    /** Records that the cells are now {@code generations} later. This may run the listener, which may read or throw. */
    public void completed(long generations) {
        generation.add(generations);
        remaining.add(-generations);
        afterProgress();
    }

    public void completed(BigInteger generations) {
        generation.set(generation.exact().add(generations));
        remaining.set(remaining.exact().subtract(generations));
        afterProgress();
    }

    private void afterProgress() {
        owesAGeneration = false;
        report();
    }

    /** Runs the listener if it is due. An engine in a long jump calls this while its cells can be read. */
    public void report() {
        if (listener != null && System.nanoTime() - nextReport >= 0) {
            inListener = true;
            listener.accept(generation.exact().subtract(firstGeneration));
            inListener = false;
            nextReport = System.nanoTime() + REPORT_NANOS;
        }
    }

    /** Whether what is being thrown came from the listener, and not from an engine. */
    public boolean listenerHasThrown() {
        return inListener;
    }

    /** Whether to start on more generations: some are left, time is left, and the caller is not interrupted. */
    public boolean wantsMore() {
        return remaining() > 0 && !shouldStop();
    }

    /** Whether time is up or the caller is interrupted. A jump of many generations is then abandoned. */
    public boolean shouldStop() {
        return isInterrupted() || (timed && !owesAGeneration && System.nanoTime() - deadline >= 0);
    }

    /** What is left of the time budget, which may be negative, or {@link #NO_DEADLINE}. */
    public long nanosLeft() {
        return timed ? deadline - System.nanoTime() : NO_DEADLINE;
    }

    /** Whether even a half-done generation is to be abandoned. Any thread may ask. */
    public boolean isInterrupted() {
        return caller.isInterrupted();
    }

    /** Whether someone is waiting for results on the way, so that one jump to the end would serve them badly. */
    public boolean isWatched() {
        return timed || listener != null;
    }

    /**
     * Lets {@code worker} do part of this order: at most {@code generations}, for about {@code budgetNanos}. It sees only
     * that part.
     */
    public void delegate(Advancer worker, BigInteger generations, long budgetNanos) {
        BigInteger heldBack = remaining.exact().subtract(generations).max(BigInteger.ZERO);
        boolean wasTimed = timed;
        long outerDeadline = deadline;
        if (budgetNanos != NO_DEADLINE) {
            long now = System.nanoTime();
            deadline = now + (timed ? Math.min(budgetNanos, deadline - now) : budgetNanos);
            timed = true;
        }
        remaining.set(remaining.exact().subtract(heldBack));
        try {
            worker.advance(this);
        } finally {
            remaining.set(remaining.exact().add(heldBack));
            timed = wasTimed;
            deadline = outerDeadline;
        }
    }
}
