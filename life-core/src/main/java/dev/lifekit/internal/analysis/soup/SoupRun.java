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
 * One call of a soup search. The caller and its helpers each take the next soup until none is left, and helpers post what
 * they find to the caller. So the caller waits only for soups that are under way, never for a task that has not started.
 */
public final class SoupRun {
    private static final long NANOS_BETWEEN_REPORTS = 50_000_000;
    private static final long NONE_LEFT = -1;

    /** Soups are counted in order, so outcomes pile up behind a slow one. Nobody starts a soup this far ahead of the count. */
    private static final long LONGEST_LEAD = Math.max(1 << 10, Heap.SIZE >> 16);

    private static final long NANOS_BETWEEN_LOOKS_AT_THE_LEAD = 1_000_000;

    private final Supplier<SoupWorker> newWorker;
    private final long first;
    private final long end;
    private final LongSupplier clock;
    private final Thread caller = Thread.currentThread();
    private final AtomicLong next;

    /** What helpers leave for the caller to do: count an outcome, or take over a soup. */
    private final Queue<Runnable> posted = new ConcurrentLinkedQueue<>();

    /** What a helper threw. It is not posted, since that takes memory, and the heap may be full. */
    private volatile @Nullable Throwable failure;

    private volatile long firstUncounted;

    private volatile long lifespanToBeat = -1;

    // These are the caller's alone.
    private final SoupWorker ownWorker;
    private final SoupTally tally = new SoupTally();
    private final Map<Long, Outcome> aheadOfTheirTurn = new HashMap<>();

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

    /** Returns the tally of all the soups or, if the caller is interrupted, of those before the first that is unfinished. */
    public SoupTally run(int threads, Executor executor, LongConsumer progress) {
        try {
            startHelpers(Math.min(threads, end - first) - 1, executor);
            long lastReport = clock.getAsLong();
            while (tally.soups() < end - first && work()) {
                if (clock.getAsLong() - lastReport >= NANOS_BETWEEN_REPORTS) {
                    progress.accept(tally.soups() + aheadOfTheirTurn.size());
                    lastReport = clock.getAsLong();
                }
            }
            return tally;
        } finally {
            next.set(end);
        }
    }

    private void startHelpers(long helpers, Executor executor) {
        try {
            for (long i = 0; i < helpers; i++) {
                executor.execute(task(new WeakReference<>(this)));
            }
        } catch (Throwable cannotTakeThem) {
            // The caller does their share. Even OutOfMemoryError may only mean that no thread could be started.
        }
    }

    /** A task may wait in a queue for ever, and must not keep the run alive while it does. */
    private static Runnable task(WeakReference<SoupRun> employer) {
        return () -> {
            SoupRun run = employer.get();
            // A direct executor lends the caller's own thread, which has progress to report.
            if (run != null && !Thread.currentThread().equals(run.caller)) {
                run.help();
            }
        };
    }

    /** Deals with one post or one soup, and returns false if the caller is interrupted. */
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
            } else { // With a time limit, since on a full heap a helper may fail even to wake the caller.
                LockSupport.parkNanos(NANOS_BETWEEN_REPORTS);
            }
            return true;
        } catch (Stopped interrupted) {
            return false;
        } catch (StepInterruptedException e) {
            if (!caller.isInterrupted()) {
                throw e; // it came from the user's source of soups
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
        aheadOfTheirTurn.put(outcome.soup(), outcome);
        for (Outcome due; (due = aheadOfTheirTurn.remove(first + tally.soups())) != null; ) {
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

    /** An interrupt is for the helper alone, as when its executor shuts down, so the caller takes its soup over. */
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
            LockSupport.parkNanos(NANOS_BETWEEN_LOOKS_AT_THE_LEAD);
        }
        return NONE_LEFT;
    }

    private static void rethrow(Throwable failure) {
        if (failure instanceof Error error) {
            throw error;
        }
        // A source of soups written in Kotlin or Scala can throw a checked exception.
        throw failure instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(failure);
    }
}
