package dev.lifekit.internal.engine;

import dev.lifekit.internal.support.Stop;
import java.math.BigInteger;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A universe's generation, and the step that it is working on: how many generations are left and when to give up.
 *
 * <p>The driver cuts a step into <em>legs</em>, and looks at the cells between them. During a leg an engine sees only
 * the generations and the time of that leg.
 *
 * <p>An engine reports each whole generation or jump as soon as its cells are there, so the count is right whatever is
 * thrown later. One instance serves every step of a universe, and counts in longs until a number is too large, so that
 * an ordinary step allocates nothing.
 */
public final class Run implements Stop {
    /** The value of a time limit when there is no limit. */
    public static final long NO_DEADLINE = Long.MAX_VALUE;

    /** A special length for a leg, which means that the leg lasts until the end of the step. */
    public static final long WHOLE_STEP = Long.MAX_VALUE;

    private static final long REPORT_NANOS = 50_000_000;

    private final LongSupplier clock;
    private final Tally generation = new Tally();
    private final Tally remaining = new Tally();
    private Thread caller = Thread.currentThread();
    private boolean timed;
    private long deadline;
    private long legLeft = WHOLE_STEP;
    private boolean legTimed;
    private long legDeadline;
    private boolean owesAGeneration;
    private @Nullable Consumer<BigInteger> listener;
    private BigInteger firstGeneration = BigInteger.ZERO;
    private long nextReport;
    private boolean inUserCode;

    /** Creates a run at generation 0. The clock gives nanoseconds, as {@link System#nanoTime} does. */
    public Run(LongSupplier clock) {
        this.clock = clock;
    }

    public long now() {
        return clock.getAsLong();
    }

    public void setGeneration(BigInteger value) {
        generation.set(value);
    }

    /**
     * Starts a step on the calling thread. At least one generation is done, even if that takes longer than
     * {@code budgetNanos}.
     */
    public void start(long generations, long budgetNanos) {
        remaining.set(generations);
        caller = Thread.currentThread();
        listener = null;
        inUserCode = false;
        owesAGeneration = true;
        timed = budgetNanos != NO_DEADLINE;
        deadline = timed ? now() + budgetNanos : 0;
    }

    /** Starts a step whose listener, if any, is told now and then how many of its generations are done. */
    public void start(BigInteger generations, @Nullable Consumer<BigInteger> progress) {
        start(0, NO_DEADLINE);
        remaining.set(generations);
        listener = progress;
        firstGeneration = generation.exact();
        nextReport = now() + REPORT_NANOS;
    }

    /**
     * The low 64 bits of the generation number. A rule whose behaviour depends on the generation needs only these bits.
     */
    public long generation() {
        return generation.lowBits();
    }

    public boolean generationFitsLong() {
        return generation.fitsLong();
    }

    public BigInteger exactGeneration() {
        return generation.exact();
    }

    /**
     * The number of generations left to do in the present leg. If no leg is under way, it is the number left in the
     * whole step. A number too large for a long is given as {@code Long.MAX_VALUE}.
     */
    public long remaining() {
        return remaining.fitsLong() ? Math.min(remaining.lowBits(), legLeft) : legLeft;
    }

    public BigInteger exactRemaining() {
        return legLeft == WHOLE_STEP ? remaining.exact() : BigInteger.valueOf(remaining());
    }

    /**
     * Records that the cells are now {@code generations} later. This may call the user's progress listener, which may
     * read the cells or throw.
     */
    public void completed(long generations) {
        generation.add(generations);
        remaining.add(-generations);
        afterProgress(generations);
    }

    public void completed(BigInteger generations) {
        generation.set(generation.exact().add(generations));
        remaining.set(remaining.exact().subtract(generations));
        afterProgress(generations.longValue());
    }

    private void afterProgress(long generations) {
        legLeft -= legLeft == WHOLE_STEP ? 0 : generations;
        owesAGeneration = false;
        report();
    }

    /**
     * Calls the user's progress listener, if enough time has passed since its last call. During a long jump, an engine
     * calls this at moments when its cells can be read.
     */
    public void report() {
        if (listener != null && now() - nextReport >= 0) {
            enterUserCode();
            listener.accept(generation.exact().subtract(firstGeneration));
            leaveUserCode();
            nextReport = now() + REPORT_NANOS;
        }
    }

    public void enterUserCode() {
        inUserCode = true;
    }

    public void leaveUserCode() {
        inUserCode = false;
    }

    /**
     * Whether the exception that is ending the step came from the user's listener or visitor, and not from an engine.
     */
    public boolean userCodeHasThrown() {
        return inUserCode;
    }

    /** Whether the engine should go on: generations remain, time remains, and the calling thread is not interrupted. */
    public boolean wantsMore() {
        return remaining() > 0 && !isDue();
    }

    /** Whether time is up or the caller is interrupted. A jump of many generations is then abandoned. */
    @Override
    public boolean isDue() {
        return isInterrupted() || (!owesAGeneration && nanosLeft() <= 0);
    }

    /**
     * The nanoseconds that the leg or step may still take, or {@link #NO_DEADLINE}. After the deadline it is negative.
     */
    public long nanosLeft() {
        return legTimed ? legDeadline - now() : timed ? deadline - now() : NO_DEADLINE;
    }

    /**
     * Whether the thread that started the step is interrupted, so that even a half-done generation is to be abandoned.
     * Any thread may ask.
     */
    public boolean isInterrupted() {
        return caller.isInterrupted();
    }

    /**
     * Whether the step or leg has a deadline or a progress listener. If so, an engine should prefer several short jumps
     * to one long one, because an unfinished jump gives no progress to keep or to report.
     */
    public boolean isWatched() {
        return timed || legTimed || listener != null;
    }

    /** Starts a leg of at most {@code generations} and about {@code budgetNanos}. The previous leg must have ended. */
    public void beginLeg(long generations, long budgetNanos) {
        legLeft = generations;
        if (budgetNanos != NO_DEADLINE) {
            legDeadline = now() + Math.min(budgetNanos, nanosLeft());
            legTimed = true;
        }
    }

    /** Whether the step will go on after the present leg, if nothing is thrown. */
    public boolean goesOn() {
        boolean hasTime = !timed || deadline - now() > 0;
        return (!remaining.fitsLong() || remaining.lowBits() > 0) && hasTime && !isInterrupted();
    }

    public void endLeg() {
        legLeft = WHOLE_STEP;
        legTimed = false;
    }
}
