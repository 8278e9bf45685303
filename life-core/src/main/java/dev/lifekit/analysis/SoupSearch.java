package dev.lifekit.analysis;

import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.analysis.objects.PlaneRule;
import dev.lifekit.internal.analysis.objects.RuleChecks;
import dev.lifekit.internal.analysis.soup.CatagolueSoups;
import dev.lifekit.internal.analysis.soup.SoupRun;
import dev.lifekit.internal.analysis.soup.SoupWorker;
import dev.lifekit.internal.support.Guard;
import dev.lifekit.internal.support.Platform;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs numbered random soups on the plane until each has {@linkplain Analysis#settle settled}, and counts what they
 * leave.
 *
 * <pre>{@code
 * SoupSearch search = SoupSearch.builder().seed(42).threads(8).build();
 * SoupCensus result = search.run(0, 100_000);
 * Pattern makesPulsar = search.soup(result.sampleSoup(pulsarCode).orElseThrow());
 * }</pre>
 *
 * <p>To spread a search over time, run separate ranges of soups and {@linkplain SoupCensus#merge merge} them. To keep a
 * census, or send it to another machine, use {@link SoupCensus#toText} and {@link SoupCensus#parse}.
 */
public final class SoupSearch {
    private static final int MAX_SIDE = 4096;

    /** All the settings that affect the result of a search. The number of threads and the executor do not affect it. */
    record Parameters(LifeRule rule, SoupSource source, SearchLimit limit) {
        /**
         * Returns these parameters with the soup-supplying function of {@code other}, if their own function is unknown.
         * It is unknown in a census that was read from text, and is needed to merge that census with another. In all
         * other cases, returns these parameters unchanged.
         */
        Parameters completedBy(Parameters other) {
            return source.equals(SuppliedSoups.UNKNOWN) && other.source instanceof SuppliedSoups
                    ? new Parameters(rule, other.source, limit)
                    : this;
        }

        @Override
        public String toString() {
            return source + " in " + rule + ", up to " + limit;
        }
    }

    private final Parameters parameters;
    private final PlaneRule rule;
    private final int threads;
    private final Executor executor;
    private final LongSupplier clock;

    private SoupSearch(Parameters parameters, int threads, Executor executor, LongSupplier clock) {
        this.clock = clock;
        this.parameters = parameters;
        this.threads = threads;
        this.executor = executor;
        rule = new PlaneRule(Internals.dynamicsOf(parameters.rule(), Topology.plane()));
    }

    /**
     * Returns a builder for a search. With no settings, the search runs 16x16 soups of density 0.5 under Conway's rule.
     */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * Returns soup number {@code index}, which is the same in every release. If the search has a seed, the soup is
     * {@link Pattern#random} with the seed {@code f(f(0, seed), index)}, where f is the hash function described in
     * {@link LifeRule}. If it has a {@linkplain Builder#root root} (a Catagolue seed string), the soup is the one that
     * Catagolue makes, in a rectangle whose top left corner is (0, 0). Under a rule that differs from its own mirror
     * image, such as a hexagonal one, the soup is reflected left to right, as it is in apgsearch.
     *
     * @throws IllegalArgumentException if {@code index} is negative
     */
    public Pattern soup(long index) {
        if (index < 0) {
            throw new IllegalArgumentException("Soups are numbered from 0, so there is no soup " + index);
        }
        return parameters.source().soup(index);
    }

    /**
     * Runs {@code count} soups, from number {@code first} up.
     *
     * @throws IllegalArgumentException if either number is negative, or their sum does not fit in a long
     * @throws dev.lifekit.LimitExceededException if a soup outgrows the heap before it reaches the search limit
     */
    public SoupCensus run(long first, long count) {
        return run(first, count, done -> {});
    }

    /**
     * Runs {@code count} soups, from number {@code first} up, and tells {@code progress} how many are done. The
     * callback is called on this thread, at most twenty times a second; a short run never calls it. An exception from
     * the callback ends the run.
     */
    public SoupCensus run(long first, long count, LongConsumer progress) {
        SoupCensus result = runUntilInterrupted(first, count, progress);
        if (result.soups() < count) {
            throw Guard.interruption("Analysis");
        }
        return result;
    }

    /**
     * Runs soups like {@link #run(long, long, LongConsumer)}, but if this thread is interrupted, returns the census so
     * far and leaves the interrupt flag set. That census has no gaps, so the search can be continued from number
     * {@code first + result.soups()}.
     */
    public SoupCensus runUntilInterrupted(long first, long count, LongConsumer progress) {
        return runUntilInterrupted(first, count, progress, ChronoUnit.FOREVER.getDuration(), soFar -> {});
    }

    /**
     * Runs soups like {@link #runUntilInterrupted(long, long, LongConsumer)}, and also passes the census so far to
     * {@code checkpoint}, which can {@linkplain SoupCensus#toText save} it. {@code checkpoint} is called on this
     * thread, between two soups, each time that {@code interval} has passed, but at most twenty times a second. An
     * exception that it throws ends the run.
     */
    public SoupCensus runUntilInterrupted(
            long first, long count, LongConsumer progress, Duration interval, Consumer<SoupCensus> checkpoint) {
        Objects.requireNonNull(progress, "progress");
        Objects.requireNonNull(interval, "interval");
        Objects.requireNonNull(checkpoint, "checkpoint");
        if (first < 0 || count < 0 || count > Long.MAX_VALUE - first) {
            throw new IllegalArgumentException("Cannot run " + count + " soups from number " + first
                    + ": both must be 0 or more, with a sum below 2^63");
        }
        return Guard.call(() -> {
            SoupRun run = new SoupRun(this::newWorker, first, count, clock);
            AtomicLong lastCheckpoint = new AtomicLong(clock.getAsLong());
            return new SoupCensus(parameters, first, run.run(threads, executor, done -> {
                progress.accept(done);
                if (Duration.ofNanos(clock.getAsLong() - lastCheckpoint.get()).compareTo(interval) >= 0) {
                    checkpoint.accept(new SoupCensus(parameters, first, run.tallySoFar()));
                    lastCheckpoint.set(clock.getAsLong());
                }
            }));
        });
    }

    /** Returns this search with another clock, so that tests of progress reports need no real time. */
    SoupSearch onClock(LongSupplier nanos) {
        return new SoupSearch(parameters, threads, executor, nanos);
    }

    private SoupWorker newWorker() {
        return new SoupWorker(parameters.source(), rule, parameters.limit().limits());
    }

    /** Returns text that gives this search's source of soups, rule and limits. The wording may change. */
    @Override
    public String toString() {
        return parameters.toString();
    }

    /**
     * Builds a {@link SoupSearch}. Every setting has a default. Soups come from a seed, from a {@link #root}, or from
     * the {@linkplain #soups caller}. Mixing the settings of two of those sources throws {@link IllegalStateException}.
     */
    public static final class Builder {
        private LifeRule rule = LifeRule.CONWAY;
        private @Nullable SoupSource source;
        private SearchLimit limit = SearchLimit.DEFAULT;
        private int threads = 1;
        private Executor executor = Platform::execute;

        private Builder() {}

        /**
         * Sets the rule. The default is {@link LifeRule#CONWAY}.
         *
         * @throws IllegalArgumentException if the rule is probabilistic, or not Life-like
         */
        public Builder rule(LifeRule rule) {
            RuleChecks.requireObjects(Internals.dynamicsOf(rule, Topology.plane()));
            this.rule = rule;
            return this;
        }

        /** Sets the seed from which every soup is drawn. The default is 0. */
        public Builder seed(long seed) {
            SeededSoups old = seeded();
            source = new SeededSoups(seed, old.width(), old.height(), old.density());
            return this;
        }

        /**
         * Sets the size of a soup. The default is 16x16.
         *
         * @throws IllegalArgumentException if a side is not from 1 to 4096
         */
        public Builder size(int width, int height) {
            if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) {
                throw new IllegalArgumentException(
                        "A soup has sides from 1 to " + MAX_SIDE + ", not " + width + "x" + height);
            }
            SeededSoups old = seeded();
            source = new SeededSoups(old.seed(), width, height, old.density());
            return this;
        }

        /**
         * Sets the chance that a cell of a soup is alive. The default is 0.5.
         *
         * @throws IllegalArgumentException if the density is not from 0 to 1
         */
        public Builder density(double density) {
            if (!(density >= 0 && density <= 1)) {
                throw new IllegalArgumentException("A density is from 0 to 1, not " + density);
            }
            SeededSoups old = seeded();
            source = new SeededSoups(old.seed(), old.width(), old.height(), density);
            return this;
        }

        /**
         * Uses the soups that Catagolue and apgsearch make from a root, which is a seed string such as
         * {@code "k_a1B2c3D4e5F6"}.
         *
         * @param symmetry C1 for none, or C2_1, C2_2, C2_4, C4_1, C4_4, D2_+1, D2_+2, D2_x, D4_+1, D4_+2, D4_+4, D4_x1,
         *     D4_x4, D8_1, D8_4, 8x32, 4x64, 2x128 or 1x256
         * @throws IllegalArgumentException if the root is empty or the symmetry is none of those
         */
        public Builder root(String root, String symmetry) {
            source = requireSameKind(new RootedSoups(new CatagolueSoups(root, symmetry), false));
            return this;
        }

        /**
         * Takes each soup from a function of its number. Any thread of a run may call the function, perhaps several
         * times with one number, and must get the same pattern each time. An exception from the function ends the run.
         * Censuses can be merged only if their functions are equal, or one census was {@linkplain SoupCensus#parse read
         * from text}.
         */
        public Builder soups(LongFunction<Pattern> soups) {
            source = requireSameKind(new SuppliedSoups(Objects.requireNonNull(soups, "soups")));
            return this;
        }

        private SeededSoups seeded() {
            return source instanceof SeededSoups seeded ? seeded : requireSameKind(SeededSoups.DEFAULT);
        }

        private <S extends SoupSource> S requireSameKind(S wanted) {
            if (source != null && source.getClass() != wanted.getClass()) {
                throw new IllegalStateException("This search already takes " + source
                        + "; give it only one of a seed with its size and density, a root, or your own soups");
            }
            return wanted;
        }

        /**
         * Sets how far each soup is run before it is reported as unsettled. The default is {@link SearchLimit#DEFAULT}.
         */
        public Builder limit(SearchLimit limit) {
            this.limit = Objects.requireNonNull(limit, "limit");
            return this;
        }

        /**
         * Lets a run use the calling thread and up to {@code threads - 1} tasks in the {@link #executor}. The default
         * is 1.
         *
         * @throws IllegalArgumentException if {@code threads} is less than 1
         */
        public Builder threads(int threads) {
            if (threads < 1) {
                throw new IllegalArgumentException("A search needs 1 thread or more, not " + threads);
            }
            this.threads = threads;
            return this;
        }

        /**
         * Sets where the extra {@link #threads} come from. The default is the common fork-join pool. A run never waits
         * for a task that has not started, so an executor that is busy or throws only makes it slower. If a run ends
         * with an exception, each task stops after the soup that it is on. If a task is interrupted, another thread
         * runs its soup, and the run goes on.
         */
        public Builder executor(Executor executor) {
            this.executor = Objects.requireNonNull(executor, "executor");
            return this;
        }

        /** Returns a search with these settings. */
        public SoupSearch build() {
            return new SoupSearch(parameters(), threads, executor, System::nanoTime);
        }

        Parameters parameters() {
            return new Parameters(rule, source == null ? SeededSoups.DEFAULT : source.under(rule), limit);
        }
    }
}
