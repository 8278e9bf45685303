package dev.lifekit.internal.engine;

import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Shares the items of a pass, such as patches, between the caller and its {@link Helpers}. Each thread takes a few
 * items at a time. It first does the items that are assigned to it, which keeps the same cells in its processor cache
 * from pass to pass. Then it takes items from other threads.
 */
public final class ParallelPass {
    /** Steps patches for one thread, and holds that thread's working memory. */
    public interface Worker {
        /**
         * Steps items {@code from} to {@code to - 1} of the pass by {@code depth} generations. No two items write to
         * the same place.
         */
        void work(int from, int to, int depth, long generation);
    }

    /** How long an idle helper waits for more work. It is long enough to keep the helper from one pass to the next. */
    private static final long LINGER_NANOS = 200_000;

    private static final int CACHE_LINE_INTS = 16;

    private final Helpers helpers;
    private final Supplier<Worker> newWorker;
    private final @Nullable Worker[] workers;

    public ParallelPass(Setup setup, Supplier<Worker> newWorker) {
        this.newWorker = () -> setup.memory().scratch(newWorker);
        helpers = new Helpers(setup, LINGER_NANOS);
        workers = new Worker[helpers.size()];
    }

    /**
     * Works through a pass, {@code batch} items at a time, and returns false if it was interrupted.
     *
     * @param fewestShared the fewest items for which helpers are used. With fewer, handing work over costs more than it
     *     saves.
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
        int threads = Math.max(1, Math.min(workers.length, items / batch));
        SharedPass pass = new SharedPass(items, threads, batch, depth, run);
        helpers.share(pass, () -> {
            helpers.request(threads);
            pass.takeTurn(0);
        });
        return !pass.abandoned;
    }

    private Worker worker(int thread) {
        Worker worker = workers[thread];
        if (worker == null) {
            worker = newWorker.get();
            workers[thread] = worker;
        }
        return worker;
    }

    private final class SharedPass implements Helpers.Job {
        private final AtomicIntegerArray taken;
        private final int items;
        private final int shares;
        private final int batch;
        private final int depth;
        private final Run run;
        private final long generation;
        private volatile boolean abandoned;

        SharedPass(int items, int shares, int batch, int depth, Run run) {
            this.items = items;
            this.shares = shares;
            taken = new AtomicIntegerArray(shares * CACHE_LINE_INTS);
            this.batch = batch;
            this.depth = depth;
            this.run = run;
            generation = run.generation();
        }

        /** Steps items of the pass until none are left, and returns whether this thread stepped any. */
        @Override
        public boolean takeTurn(int thread) {
            boolean worked = false;
            try {
                for (int i = 0; i < shares; i++) {
                    worked |= drain((thread + i) % shares, thread);
                }
                return worked;
            } catch (RuntimeException | Error e) {
                abandoned = true;
                throw e;
            }
        }

        private boolean drain(int share, int thread) {
            int start = (int) ((long) items * share / shares);
            int size = (int) ((long) items * (share + 1) / shares) - start;
            boolean worked = false;
            for (int from = claim(share, size); from < size; from = claim(share, size)) {
                if (abandoned || run.isInterrupted()) {
                    abandoned = true;
                    break;
                }
                worker(thread).work(start + from, start + Math.min(from + batch, size), depth, generation);
                worked = true;
            }
            return worked;
        }

        private int claim(int share, int size) {
            int counter = share * CACHE_LINE_INTS;
            return taken.get(counter) < size ? taken.getAndAdd(counter, batch) : size;
        }
    }
}
