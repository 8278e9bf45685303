package dev.lifekit.internal.engine;

import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicIntegerArray;
import org.jspecify.annotations.Nullable;

/**
 * Shares work between the calling thread and helpers from an executor. The caller is thread 0, and the helpers are
 * numbered from 1. Each does short pieces of the work, called turns. The caller waits only for turns that have begun,
 * so it is not delayed by an executor that is busy, is broken, or runs tasks on the calling thread. A task that waits
 * in the executor has no reference to the work, and so keeps no cells in memory.
 */
@SuppressWarnings("ThreadPriorityCheck") // Thread.yield() is used for speed here, and never for correctness
public final class Helpers {
    /** Work that is done in short pieces, by any number of threads at the same time. */
    public interface Job {
        /** Does some of the work, and returns false if there was nothing to do. */
        boolean takeTurn(int thread);
    }

    /**
     * In an array with entries for each thread, the entries of two threads are this number of elements apart, so that
     * they are on different cache lines.
     */
    public static final int STRIDE = 32;

    private static final int MOST_THREADS = 256;

    // The offsets of a thread's two entries in the flags array: the state of its executor task, and whether it is
    // working on the job now.
    private static final int TASK = 0;
    private static final int IN_TURN = 1;

    // The states of the task that runs a helper in the executor. Each helper's state is kept in the flags array.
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

    /**
     * Creates helpers that wait {@code lingerNanos} for more work before they give their threads back to the executor,
     * because waking a parked thread is slow.
     */
    public Helpers(Setup setup, long lingerNanos) {
        executor = setup.executor();
        this.lingerNanos = lingerNanos;
        size = Math.min(setup.threads(), MOST_THREADS);
        flags = new AtomicIntegerArray(size == 1 ? 0 : size * STRIDE);
    }

    /** The number of threads that can share the work, including the calling thread. */
    public int size() {
        return size;
    }

    /**
     * Lets helpers work on a job while the calling thread runs {@code callersPart}. Then it waits until each helper has
     * finished the piece that it began, so that none is still writing when the caller goes on. If a helper threw an
     * exception, this method rethrows it.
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

    /** Submits a task to the executor for each helper from 1 to {@code threads - 1} that does not have one already. */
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
            // The executor refused the task, perhaps with OutOfMemoryError because it could not start a thread. It may
            // still run the task later, so mark the task as not submitted, which makes it do nothing.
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

    @SuppressWarnings("ReferenceEquality") // comparing Thread objects with == is the same as using equals()
    private void help(int thread) {
        if (!flags.compareAndSet(thread * STRIDE + TASK, SUBMITTED, RUNNING)) {
            // This task was cancelled, because the executor threw when it was submitted. Running it anyway could give
            // two helpers the same thread number.
            return;
        }
        try {
            if (Thread.currentThread() == caller) {
                return; // the executor ran this task on the calling thread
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

    /**
     * Works on the shared job until it has no work left, and returns whether there was any. The helper sets its
     * {@code IN_TURN} flag before it takes the job, so the calling thread cannot end the job without waiting for the
     * helper.
     */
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
