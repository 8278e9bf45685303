package dev.lifekit.analysis;

import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.objects.Families;
import dev.lifekit.internal.objects.PlaneRule;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.function.LongConsumer;

/**
 * Runs numbered random soups on the plane until each has {@linkplain Analysis#settle settled}, and counts what they leave.
 *
 * <pre>{@code
 * SoupSearch search = SoupSearch.builder().seed(42).threads(8).build();
 * SoupCensus result = search.run(0, 100_000);
 * Pattern makesPulsar = search.soup(result.sampleSoup(pulsarCode).orElseThrow());
 * }</pre>
 *
 * <p>To spread a search over time, run separate ranges of soups and {@linkplain SoupCensus#merge merge} them. Between
 * machines, send the plain {@linkplain Census#counts counts} and add them up.
 */
public final class SoupSearch {
    private static final int MAX_SIDE = 4096;

    /** Everything that decides a result. */
    record Recipe(LifeRule rule, long seed, int width, int height, double density, SearchLimit limit) {
        Pattern soup(long index) {
            return Pattern.random(width, height, density, mix(mix(0, seed), index));
        }

        private static long mix(long hash, long value) {
            long bits = hash + (value + 1) * 0x9E3779B97F4A7C15L;
            bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
            bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
            return bits ^ (bits >>> 31);
        }

        @Override
        public String toString() {
            return width + "x" + height + " soups of density " + density + " from seed " + seed + " in " + rule
                    + ", up to " + limit;
        }
    }

    private final Recipe recipe;
    private final PlaneRule rule;
    private final int threads;
    private final Executor executor;

    private SoupSearch(Recipe recipe, int threads, Executor executor) {
        this.recipe = recipe;
        this.threads = threads;
        this.executor = executor;
        rule = new PlaneRule(Internals.dynamicsOf(recipe.rule(), Topology.plane()));
    }

    /** Starts a search. With no settings, it runs 16x16 soups of density 0.5 under Conway's rule. */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * Returns soup number {@code index}, which is the same in every release: {@link Pattern#random} with the seed {@code
     * f(f(0, seed), index)}, where f is as {@link LifeRule} defines it.
     *
     * @throws IllegalArgumentException if {@code index} is negative
     */
    public Pattern soup(long index) {
        if (index < 0) {
            throw new IllegalArgumentException("Soups are numbered from 0, so there is no soup " + index);
        }
        return recipe.soup(index);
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
     * Does as {@link #run(long, long)} does, telling {@code progress} how many soups are done. It is called on this thread,
     * at most twenty times a second; a short run never calls it. What it throws ends the run.
     */
    public SoupCensus run(long first, long count, LongConsumer progress) {
        Objects.requireNonNull(progress, "progress");
        if (first < 0 || count < 0 || count > Long.MAX_VALUE - first) {
            throw new IllegalArgumentException("Cannot run " + count + " soups from number " + first
                    + ": both must be 0 or more, with a sum below 2^63");
        }
        return new SoupCensus(recipe, first, new SoupRun(recipe, rule, first, count).run(threads, executor, progress));
    }

    /** Returns the settings that decide the result. The wording may change. */
    @Override
    public String toString() {
        return recipe.toString();
    }

    /** Sets up searches. Every setting has a default. */
    public static final class Builder {
        private LifeRule rule = LifeRule.CONWAY;
        private long seed;
        private int width = 16;
        private int height = 16;
        private double density = 0.5;
        private SearchLimit limit = SearchLimit.DEFAULT;
        private int threads = 1;
        private Executor executor = task -> ForkJoinPool.commonPool().execute(task);

        private Builder() {}

        /**
         * Sets the rule. The default is {@link LifeRule#CONWAY}.
         *
         * @throws IllegalArgumentException if it is probabilistic
         */
        public Builder rule(LifeRule rule) {
            Families.requireObjects(Internals.dynamicsOf(rule, Topology.plane()));
            this.rule = rule;
            return this;
        }

        /** Sets the seed from which every soup is drawn. The default is 0. */
        public Builder seed(long seed) {
            this.seed = seed;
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
            this.width = width;
            this.height = height;
            return this;
        }

        /**
         * Sets the chance that a cell of a soup is alive. The default is 0.5.
         *
         * @throws IllegalArgumentException if it is not from 0 to 1
         */
        public Builder density(double density) {
            if (!(density >= 0 && density <= 1)) {
                throw new IllegalArgumentException("A density is from 0 to 1, not " + density);
            }
            this.density = density;
            return this;
        }

        /** Sets how far each soup is run before it is reported as unsettled. The default is {@link SearchLimit#DEFAULT}. */
        public Builder limit(SearchLimit limit) {
            this.limit = Objects.requireNonNull(limit, "limit");
            return this;
        }

        /**
         * Lets a run use the calling thread and up to {@code threads - 1} tasks in the {@link #executor}. The default is 1.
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
         * Sets where the extra {@link #threads} come from. The default is the common fork-join pool. A run never waits for
         * a task that has not started, so a busy or closed executor only makes it slower. If a run ends with an exception,
         * each task stops after the soup that it is on.
         */
        public Builder executor(Executor executor) {
            this.executor = Objects.requireNonNull(executor, "executor");
            return this;
        }

        /** Returns a search with these settings. */
        public SoupSearch build() {
            return new SoupSearch(new Recipe(rule, seed, width, height, density, limit), threads, executor);
        }
    }
}
