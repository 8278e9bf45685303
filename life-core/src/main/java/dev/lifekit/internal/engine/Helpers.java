package dev.lifekit.internal.engine;

import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicIntegerArray;
import org.jspecify.annotations.Nullable;

/**
 * Gets helpers for the calling thread from an executor. The caller is thread 0, and the helpers are numbered from 1. They
 * take short turns at a job while it is open, and the caller takes turns too. It only ever waits for a turn that has begun,
 * so an executor that is busy, broken or direct holds nothing up. A task that is still in the executor refers to no job, and
 * so keeps no cells alive.
 */
@SuppressWarnings("ThreadPriorityCheck") // waits last microseconds, and yield only helps when cores are short
public final class Helpers {
    /** Work that any number of threads can do a little of at once. */
    public interface Job {
        /** Does some of the work, and returns false if there was nothing to do. */
        boolean takeTurn(int thread);
    }

    /** Keeps the flags of two threads on different cache lines. */
    public static final int STRIDE = 32;

    private static final int MOST_THREADS = 256;

    // The flags of a thread.
    private static final int TASK = 0;
    private static final int IN_TURN = 1;

    // The values of TASK.
    private static final int NONE = 0;
    private static final int SUBMITTED = 1;
    private static final int RUNNING = 2;

    private final Executor executor;
    private final long lingerNanos;
    private final int size;
    private final AtomicIntegerArray flags;
    private volatile @Nullable Job job;
    private volatile @Nullable Thread caller;
    private volatile @Nullable Throwable failure;
    private boolean refused;

    /** Waking a parked thread is slow, so a helper with nothing to do waits {@code lingerNanos} before it leaves. */
    public Helpers(Setup setup, long lingerNanos) {
        executor = setup.executor();
        this.lingerNanos = lingerNanos;
        size = Math.min(setup.threads(), MOST_THREADS);
        flags = new AtomicIntegerArray(size == 1 ? 0 : size * STRIDE);
    }

    /** The number of threads, the caller's included. */
    public int size() {
        return size;
    }

    /**
     * Lets helpers at a job while the caller does its own part. Then it waits for the turns that have begun, so that no helper
     * is still writing when the caller goes on, and throws what a helper threw.
     */
    public void share(Job shared, Runnable callersPart) {
        refused = false;
        caller = Thread.currentThread();
        job = shared;
        try {
            callersPart.run();
        } finally {
            close();
        }
    }

    /** Submits a task for each number below {@code threads} that has none. */
    public void request(int threads) {
        for (int thread = 1; thread < threads && !refused; thread++) {
            if (flags.get(thread * STRIDE + TASK) == NONE) {
                submitFor(thread);
            }
        }
    }

    private void submitFor(int thread) {
        flags.set(thread * STRIDE + TASK, SUBMITTED);
        try {
            executor.execute(() -> help(thread));
        } catch (Throwable cannotTakeIt) {
            // A pool that cannot start a thread throws OutOfMemoryError, and may still run the task later.
            flags.compareAndSet(thread * STRIDE + TASK, SUBMITTED, NONE);
            refused = true;
        }
    }

    public boolean hasFailed() {
        return failure != null;
    }

    private void close() {
        job = null;
        for (int thread = 1; thread < size; thread++) {
            while (flags.get(thread * STRIDE + IN_TURN) != 0) {
                Thread.yield();
            }
        }
        caller = null;
        Throwable thrown = failure;
        failure = null;
        if (thrown instanceof RuntimeException exception) {
            throw exception;
        }
        if (thrown instanceof Error error) {
            throw error;
        }
    }

    @SuppressWarnings("ReferenceEquality") // threads have no other equality
    private void help(int thread) {
        if (!flags.compareAndSet(thread * STRIDE + TASK, SUBMITTED, RUNNING)) {
            return; // the executor threw when this task was submitted, and only one task may run under each number
        }
        try {
            if (Thread.currentThread() == caller) {
                return; // a direct executor
            }
            long lastWork = System.nanoTime();
            do {
                if (takeTurns(thread)) {
                    lastWork = System.nanoTime();
                } else {
                    Thread.yield();
                }
            } while (System.nanoTime() - lastWork < lingerNanos);
        } finally {
            flags.set(thread * STRIDE + TASK, NONE);
        }
    }

    /** The flag is raised before the job is read, so a caller that has closed the job sees it. */
    private boolean takeTurns(int thread) {
        if (job == null) {
            return false;
        }
        boolean worked = false;
        flags.set(thread * STRIDE + IN_TURN, 1);
        try {
            for (Job open = job; open != null && failure == null && open.takeTurn(thread); open = job) {
                worked = true;
            }
        } catch (RuntimeException | Error e) {
            failure = e;
        } finally {
            flags.set(thread * STRIDE + IN_TURN, 0);
        }
        return worked;
    }
}
