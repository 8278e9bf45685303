package dev.lifekit.internal.analysis.soup;

import dev.lifekit.StepInterruptedException;
import dev.lifekit.internal.support.Heap;
import dev.lifekit.internal.support.Stopped;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs a range of numbered soups on several threads. The calling thread and its helpers each take the next soup until
 * none is left. Helpers put their results in a queue, and the calling thread counts them. The calling thread waits only
 * for soups that have been taken, so it never waits for a task that the executor has not started.
 */
public final class SoupRun {
    private static final long NANOS_BETWEEN_REPORTS = 50_000_000;
    private static final long NONE_LEFT = -1;

    /**
     * Soups are counted in order, so finished ones pile up in memory behind a slow one. To limit that, no thread starts
     * a soup that is this far ahead of the first uncounted one.
     */
    private static final long LONGEST_LEAD = Math.max(1 << 10, Math.min(Heap.SIZE >> 16, 1 << 16));

    private static final long NANOS_BETWEEN_LOOKS_AT_THE_LEAD = 1_000_000;

    private final Supplier<SoupWorker> newWorker;
    private final long first;
    private final long end;
    private final LongSupplier clock;
    private final Thread caller = Thread.currentThread();
    private final AtomicLong next;

    /** Work that helpers leave for the calling thread: to count an outcome, or to run a soup that a helper gave up. */
    private final Queue<Runnable> posted = new ConcurrentLinkedQueue<>();

    /**
     * The exception that a helper threw. It is not passed through {@link #posted}, because adding to a queue allocates
     * memory and the heap may be full.
     */
    private volatile @Nullable Throwable failure;

    private volatile long firstUncounted;

    /**
     * Whether the calling thread has finished submitting the helpers' tasks, and has begun to count the soups' results.
     * Until then a helper must not wait for it, because it may be blocked in the executor.
     */
    private volatile boolean callerCounts;

    private volatile long lifespanToBeat = -1;

    // Only the calling thread uses these fields.
    private final SoupWorker ownWorker;
    private final SoupTally tally = new SoupTally();
    private final Map<Long, Outcome> finishedEarly = new HashMap<>();

    /** Prepares a run on this thread. The clock gives nanoseconds, as {@link System#nanoTime} does. */
    public SoupRun(Supplier<SoupWorker> newWorker, long first, long count, LongSupplier clock) {
        this.newWorker = newWorker;
        this.first = first;
        this.clock = clock;
        end = first + count;
        next = new AtomicLong(first);
        firstUncounted = first;
        ownWorker = newWorker.get();
    }

    /**
     * Runs the soups and returns their tally. If the calling thread is interrupted, the tally has only the soups before
     * the first unfinished one.
     */
    public SoupTally run(int threads, Executor executor, LongConsumer progress) {
        try {
            startHelpers(Math.min(threads, end - first) - 1, executor);
            callerCounts = true;
            long lastReport = clock.getAsLong();
            while (tally.soups() < end - first && work()) {
                if (clock.getAsLong() - lastReport >= NANOS_BETWEEN_REPORTS) {
                    progress.accept(tally.soups() + finishedEarly.size());
                    lastReport = clock.getAsLong();
                }
            }
            return tally;
        } finally {
            next.set(end);
        }
    }

    /**
     * Returns a copy of the tally of the soups before the first unfinished one. Only the thread that made this run may
     * call it.
     */
    public SoupTally tallySoFar() {
        SoupTally copy = new SoupTally();
        copy.addAll(tally);
        return copy;
    }

    private void startHelpers(long helpers, Executor executor) {
        try {
            for (long i = 0; i < helpers; i++) {
                executor.execute(task(new WeakReference<>(this)));
            }
        } catch (Throwable cannotTakeThem) {
            // The executor refused a task, so the calling thread does the helpers' share. Even an OutOfMemoryError is
            // ignored, because it may only mean that no thread could be started.
        }
    }

    /**
     * Returns a helper's task. The task may stay in the executor's queue for ever, so it has only a weak reference to
     * the {@code SoupRun}.
     */
    private static Runnable task(WeakReference<SoupRun> reference) {
        return () -> {
            SoupRun run = reference.get();
            // An executor may run the task on the calling thread itself. That thread must not act as a helper, because
            // it has to count the outcomes and report progress.
            if (run != null && !Thread.currentThread().equals(run.caller)) {
                run.help();
            }
        };
    }

    /**
     * Does the calling thread's next piece of work. That is a task that a helper has queued for it, if there is one.
     * Otherwise it runs the next soup, or waits briefly if no soup can be started. Returns false if the calling thread
     * is interrupted.
     */
    private boolean work() {
        Throwable thrown = failure;
        if (thrown != null) {
            rethrow(thrown);
        }
        if (caller.isInterrupted()) {
            return false;
        }
        try {
            Runnable post = posted.poll();
            long soup = post == null && !isFarAhead() ? take() : NONE_LEFT;
            if (post != null) {
                post.run();
            } else if (soup != NONE_LEFT) {
                runHere(soup);
            } else {
                // The wait has a time limit, because on a full heap a helper may fail before it can wake this thread.
                LockSupport.parkNanos(NANOS_BETWEEN_REPORTS);
            }
            return true;
        } catch (Stopped interrupted) {
            return false;
        } catch (StepInterruptedException e) {
            if (!caller.isInterrupted()) {
                throw e; // this thread is not interrupted, so the exception came from the user's source of soups
            }
            return false;
        }
    }

    private boolean isFarAhead() {
        long soup = next.get();
        return soup < end && soup - firstUncounted >= LONGEST_LEAD;
    }

    private long take() {
        long soup = next.getAndUpdate(number -> number < end ? number + 1 : number);
        return soup < end ? soup : NONE_LEFT;
    }

    private void runHere(long soup) {
        count(ownWorker.run(soup, lifespanToBeat));
    }

    private void count(Outcome outcome) {
        finishedEarly.put(outcome.soup(), outcome);
        for (Outcome due; (due = finishedEarly.remove(first + tally.soups())) != null; ) {
            tally.add(due);
        }
        lifespanToBeat = tally.lifespanToBeat();
        firstUncounted = first + tally.soups();
    }

    private void help() {
        try {
            runSoups();
        } catch (Throwable thrown) {
            failure = thrown;
        } finally {
            LockSupport.unpark(caller);
        }
    }

    private void runSoups() {
        SoupWorker worker = null;
        for (long soup = takeWhenNear(); soup != NONE_LEFT; soup = takeWhenNear()) {
            worker = worker == null ? newWorker.get() : worker;
            posted.add(outcomeOf(soup, worker));
            LockSupport.unpark(caller);
        }
    }

    /**
     * Runs a soup on a helper, and returns what the calling thread must do next. Normally that is to count the result.
     * If the helper was interrupted, as when its executor shuts down, it is to run the soup again.
     */
    private Runnable outcomeOf(long soup, SoupWorker worker) {
        try {
            Outcome outcome = worker.run(soup, lifespanToBeat);
            return () -> count(outcome);
        } catch (Throwable thrown) {
            if (!Thread.currentThread().isInterrupted()) {
                throw thrown;
            }
            return () -> runHere(soup);
        }
    }

    private long takeWhenNear() {
        while (!Thread.currentThread().isInterrupted()) {
            if (!isFarAhead()) {
                return take();
            }
            if (!callerCounts) {
                // No soup may start until the calling thread has counted earlier ones. But that thread may be blocked,
                // submitting to a full executor, until this helper ends. So quit rather than wait.
                break;
            }
            LockSupport.parkNanos(NANOS_BETWEEN_LOOKS_AT_THE_LEAD);
        }
        return NONE_LEFT;
    }

    private static void rethrow(Throwable failure) {
        if (failure instanceof Error error) {
            throw error;
        }
        // The failure may be a checked exception, if the user's source of soups is written in Kotlin or Scala.
        throw failure instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(failure);
    }
}
