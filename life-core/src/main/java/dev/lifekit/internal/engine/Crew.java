package dev.lifekit.internal.engine;

import java.lang.ref.WeakReference;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Shares the items of a pass between the calling thread and tasks in an executor. Each takes a few items at a time, first
 * from a share of its own, which keeps the same cells in its cache from pass to pass, and then from the others'. The caller
 * waits only for items that were taken, so a task that never starts holds nothing up.
 */
@SuppressWarnings("ThreadPriorityCheck") // waits last microseconds, and yield only helps when cores are short
public final class Crew {
    /** The state that one thread works with. */
    public interface Worker {
        /** Steps items {@code from} to {@code to - 1} of the pass. No two items write to the same place. */
        void work(int from, int to, int depth, long generation);
    }

    /** Waking a parked thread takes longer than the gap between passes, so a task waits this long for the next. */
    private static final long LINGER_NANOS = 200_000;

    private static final int MOST_THREADS = 256;
    private static final int CACHE_LINE_INTS = 16;

    private final Executor executor;
    private final Supplier<Worker> newWorker;
    private final @Nullable Worker[] workers;
    private final AtomicIntegerArray hasTask;
    private volatile @Nullable Round round;

    public Crew(Setup setup, Supplier<Worker> newWorker) {
        this.newWorker = () -> setup.memory().scratch(newWorker);
        executor = setup.executor();
        workers = new Worker[Math.min(setup.threads(), MOST_THREADS)];
        hasTask = new AtomicIntegerArray(workers.length);
    }

    /**
     * Works through a pass, {@code batch} items at a time, and returns false if it was interrupted.
     *
     * @param fewestShared with fewer items than this, handing work over costs more than it saves
     */
    public boolean work(int items, int batch, int fewestShared, int depth, Run run) {
        if (workers.length == 1 || items < fewestShared) {
            for (int from = 0; from < items; from += batch) {
                if (run.isInterrupted()) {
                    return false;
                }
                worker(0).work(from, Math.min(from + batch, items), depth, run.generation());
            }
            return true;
        }
        int seats = Math.max(1, Math.min(workers.length, items / batch));
        Round shared = new Round(items, seats, batch, depth, run);
        round = shared;
        try {
            for (int seat = 1; seat < seats; seat++) {
                hire(seat);
            }
        } finally {
            // Even if the executor fails, no task may still be writing when the caller goes on.
            shared.join(0);
            while (shared.unfinished.get() > 0) {
                Thread.yield();
            }
            round = null;
        }
        return shared.outcome();
    }

    private Worker worker(int seat) {
        Worker worker = workers[seat];
        if (worker == null) {
            worker = newWorker.get();
            workers[seat] = worker;
        }
        return worker;
    }

    private void hire(int seat) {
        if (hasTask.compareAndSet(seat, 0, 1)) {
            try {
                executor.execute(task(new WeakReference<>(this), seat));
            } catch (RejectedExecutionException e) {
                hasTask.set(seat, 0); // the others do its share
            }
        }
    }

    /** A task may wait in a queue for ever, and must not keep the universe alive while it does. */
    private static Runnable task(WeakReference<Crew> employer, int seat) {
        return () -> {
            Crew crew = employer.get();
            if (crew != null) {
                crew.help(seat);
            }
        };
    }

    private void help(int seat) {
        long lastWork = System.nanoTime();
        while (System.nanoTime() - lastWork < LINGER_NANOS) {
            Round current = round;
            if (current != null && current.join(seat)) {
                lastWork = System.nanoTime();
            } else {
                Thread.yield();
            }
        }
        hasTask.set(seat, 0);
    }

    /** One shared pass. */
    private final class Round {
        private final AtomicIntegerArray taken;
        private final AtomicInteger unfinished;
        private final int items;
        private final int shares;
        private final int batch;
        private final int depth;
        private final Run run;
        private final long generation;
        private volatile boolean abandoned;
        private volatile @Nullable Throwable failure;

        Round(int items, int shares, int batch, int depth, Run run) {
            this.items = items;
            this.shares = shares;
            taken = new AtomicIntegerArray(shares * CACHE_LINE_INTS);
            this.batch = batch;
            this.depth = depth;
            this.run = run;
            generation = run.generation();
            unfinished = new AtomicInteger(items);
        }

        /** Takes items until none are left, and returns whether there were any. */
        boolean join(int seat) {
            int done = 0;
            for (int i = 0; i < shares; i++) {
                done += drain((seat + i) % shares, seat);
            }
            if (done > 0) {
                unfinished.addAndGet(-done);
            }
            return done > 0;
        }

        private int drain(int share, int seat) {
            int start = (int) ((long) items * share / shares);
            int size = (int) ((long) items * (share + 1) / shares) - start;
            int done = 0;
            for (int from = claim(share, size); from < size; from = claim(share, size)) {
                int to = Math.min(from + batch, size);
                done += to - from;
                try {
                    if (abandoned || run.isInterrupted()) {
                        abandoned = true;
                    } else {
                        worker(seat).work(start + from, start + to, depth, generation);
                    }
                } catch (RuntimeException | Error e) {
                    failure = e;
                    abandoned = true;
                }
            }
            return done;
        }

        private int claim(int share, int size) {
            int counter = share * CACHE_LINE_INTS;
            return taken.get(counter) < size ? taken.getAndAdd(counter, batch) : size;
        }

        boolean outcome() {
            Throwable thrown = failure;
            if (thrown instanceof RuntimeException exception) {
                throw exception;
            }
            if (thrown instanceof Error error) {
                throw error;
            }
            return !abandoned;
        }
    }
}
