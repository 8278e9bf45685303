package dev.lifekit.internal.soup;

import dev.lifekit.StepInterruptedException;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * One call of a soup search. The caller and its helpers each take the next soup until none is left, and helpers post what
 * they find to the caller. So the caller waits only for soups that are under way, never for a task that has not started.
 */
public final class SoupRun {
    private static final long NANOS_BETWEEN_REPORTS = 50_000_000;
    private static final long NONE_LEFT = -1;

    private final Supplier<SoupWorker> newWorker;
    private final long first;
    private final long end;
    private final LongSupplier clock;
    private final Thread caller = Thread.currentThread();
    private final AtomicLong next;

    /** What helpers leave for the caller to do: count an outcome, take over a soup, or throw. */
    private final BlockingQueue<Runnable> posted = new LinkedBlockingQueue<>();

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
        } catch (RejectedExecutionException e) {
            // The caller does their share.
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
        try {
            long soup = posted.isEmpty() && !caller.isInterrupted() ? take() : NONE_LEFT;
            if (soup == NONE_LEFT) {
                posted.take().run();
            } else {
                runHere(soup);
            }
            return true;
        } catch (InterruptedException e) {
            caller.interrupt();
            return false;
        } catch (StepInterruptedException e) {
            if (!caller.isInterrupted()) {
                throw e; // it came from the user's source of soups
            }
            return false;
        }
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
    }

    private void help() {
        SoupWorker worker = null;
        for (long soup = take(); soup != NONE_LEFT; soup = take()) {
            try {
                worker = worker == null ? newWorker.get() : worker;
                Outcome outcome = worker.run(soup, lifespanToBeat);
                posted.add(() -> count(outcome));
            } catch (Throwable failure) {
                giveUp(soup, failure);
                return;
            }
        }
    }

    /** An interrupt is for the helper alone, as when its executor shuts down, so the caller takes its soup over. */
    private void giveUp(long soup, Throwable failure) {
        posted.add(Thread.currentThread().isInterrupted() ? () -> runHere(soup) : () -> rethrow(failure));
    }

    private static void rethrow(Throwable failure) {
        if (failure instanceof Error error) {
            throw error;
        }
        // A source of soups written in Kotlin or Scala can throw a checked exception.
        throw failure instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(failure);
    }
}
