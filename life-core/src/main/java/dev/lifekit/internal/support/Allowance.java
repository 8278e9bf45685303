package dev.lifekit.internal.support;

import dev.lifekit.LimitExceededException;
import dev.lifekit.StepInterruptedException;
import org.jspecify.annotations.Nullable;

/**
 * The memory that one job on one thread may take, such as reading a file. {@link Memory} charges every array to the job that
 * is open, so the operations on trees obey its limit without knowing of it. An array is given back only when it is resized,
 * so the count errs on the high side.
 */
public final class Allowance implements AutoCloseable {
    private static final ThreadLocal<@Nullable Allowance> OPEN = new ThreadLocal<>();

    /** A job that takes less ends before an interrupt could matter. */
    private static final long SMALL_JOB = 1 << 18;

    private final @Nullable Allowance outer = OPEN.get();
    private final String job;
    private final long limit;
    private long used;

    private Allowance(String job, long limit) {
        this.job = job;
        this.limit = limit;
    }

    /** Opens a job on this thread. Its name starts a message, as in "Reading the pattern". */
    public static Allowance open(String job, long limit) {
        Allowance allowance = new Allowance(job, limit);
        OPEN.set(allowance);
        return allowance;
    }

    /** Counts memory that is about to be taken. It throws if the open job would pass its limit, or is interrupted. */
    public static void charge(long bytes) {
        Allowance open = OPEN.get();
        if (open == null) {
            return;
        }
        if (bytes > open.limit - open.used) {
            throw new LimitExceededException(
                    open.job + " needs more than the memory limit of " + Memory.describe((double) open.limit));
        }
        open.used += bytes;
        if (open.used > SMALL_JOB) {
            checkInterrupt();
        }
    }

    static void refund(long bytes) {
        Allowance open = OPEN.get();
        if (open != null) {
            open.used -= bytes;
        }
    }

    /** Throws {@link StepInterruptedException} if a job is open and its thread is interrupted. */
    public static void checkInterrupt() {
        Allowance open = Thread.currentThread().isInterrupted() ? OPEN.get() : null;
        if (open != null) {
            throw new StepInterruptedException(open.job + " was interrupted");
        }
    }

    @Override
    public void close() {
        OPEN.set(outer);
    }
}
