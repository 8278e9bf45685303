package dev.lifekit;

import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.render.Canvas;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.run.Settings;
import dev.lifekit.internal.space.Areas;
import dev.lifekit.internal.space.CellSplitter;
import dev.lifekit.internal.space.RowChangeVisitor;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Guard;
import dev.lifekit.internal.support.Platform;
import dev.lifekit.internal.support.Stop;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/**
 * Cells that live and die by a {@link LifeRule} on a {@link Topology}, and a count of generations.
 *
 * <pre>{@code
 * Universe universe = Universe.of(Patterns.R_PENTOMINO);
 * universe.step(1103);
 * long cells = universe.population(); // 116
 * }</pre>
 *
 * <p>In Conway's Life a cell is just alive or dead, and the methods that speak of states can be ignored. Under a rule
 * with more states, "alive" means any state but 0.
 *
 * <p>Every way of stepping throws {@link StepInterruptedException} within about 100 ms of the thread being interrupted,
 * and {@link LimitExceededException} if the cells outgrow the backend, the memory limit or the coordinate range. In
 * both cases the universe is at the generation that it reports, with no generation half done, and can still be used.
 *
 * <p>Only one thread may use a universe at a time. Give other threads a {@link #snapshot()}. A visitor or listener may
 * read the universe that calls it, but changing it throws {@link IllegalStateException}. A universe does not need to be
 * closed.
 */
public final class Universe {
    private static final Duration LONGEST_BUDGET = Duration.ofDays(36_500);

    private final LifeRule rule;
    private final Topology topology;
    private final Bounds board;
    private final Driver driver;
    private final Run run;
    private final Canvas canvas = new Canvas();
    private final CellSplitter splitter = new CellSplitter();
    private int callsUnderWay;

    Universe(LifeRule rule, Topology topology, Driver driver) {
        this.rule = rule;
        this.topology = topology;
        this.driver = driver;
        board = topology.bounds();
        run = driver.run();
    }

    private static Universe holding(
            LifeRule rule, Topology topology, Settings settings, Layers cells, BigInteger generation) {
        return new Universe(
                rule, topology, Driver.holding(settings, cells, generation, Budget.ofUniverse(settings.memoryLimit())));
    }

    /** Returns a universe that holds {@code pattern} on the infinite plane, under Conway's rule. */
    public static Universe of(Pattern pattern) {
        return builder().pattern(pattern).build();
    }

    /** Returns a builder, which makes a universe with any rule, topology or backend. */
    public static Builder builder() {
        return new Builder();
    }

    /** Advances by one generation. */
    public void step() {
        step(1);
    }

    /**
     * Advances by exactly {@code generations}. Zero does nothing. One long step is often far faster than many short
     * ones.
     *
     * @throws IllegalArgumentException if {@code generations} is negative
     */
    public void step(long generations) {
        requireIdle();
        run.start(notNegative(generations), Run.NO_DEADLINE);
        advance();
    }

    /**
     * Advances by exactly {@code generations}, however many they are.
     *
     * @throws IllegalArgumentException if {@code generations} is negative
     */
    public void step(BigInteger generations) {
        requireIdle();
        run.start(notNegative(generations), null);
        advance();
    }

    /**
     * Advances by exactly {@code generations}, telling {@code progress} how many of them are done. {@code progress} is
     * called on this thread, between two generations, at most twenty times a second; a short step never calls it. An
     * exception that it throws ends the step.
     *
     * @throws IllegalArgumentException if {@code generations} is negative
     */
    public void step(BigInteger generations, Consumer<BigInteger> progress) {
        requireIdle();
        run.start(notNegative(generations), Objects.requireNonNull(progress, "progress"));
        advance();
    }

    /**
     * Advances until the time {@code budget} is spent or {@code maxGenerations} are done, for example to fill one frame
     * of an animation. Unless {@code maxGenerations} is 0, it does at least one generation, so it can overrun the time
     * by as long as a few generations take.
     *
     * @return the number of generations done
     * @throws IllegalArgumentException if either argument is negative
     */
    public long stepFor(Duration budget, long maxGenerations) {
        requireIdle();
        if (budget.isNegative()) {
            throw new IllegalArgumentException("A time budget must be 0 or more, not " + budget);
        }
        run.start(
                notNegative(maxGenerations), budget.compareTo(LONGEST_BUDGET) > 0 ? Run.NO_DEADLINE : budget.toNanos());
        advance();
        return maxGenerations - run.remaining();
    }

    /**
     * Advances by one generation, then visits each cell that was born and each that died, in no promised order. If an
     * interrupt ends the visits early, the universe has still advanced.
     *
     * @throws ArithmeticException before stepping, if a cell lies beyond the coordinate range
     */
    public void stepAndVisit(CellVisitor births, CellVisitor deaths) {
        CellSplitter born = new CellSplitter(Objects.requireNonNull(births, "births"));
        CellSplitter died = new CellSplitter(Objects.requireNonNull(deaths, "deaths"));
        stepAndCompare(false, (x, y, cells, before, after) -> (before == 0 ? born : died).visit(x, y, cells));
    }

    /**
     * Advances by one generation, then visits each cell whose state changed, in no promised order. That includes a
     * change from one live state to another, such as from 1 to 2. If an interrupt ends the visits early, the universe
     * has still advanced.
     *
     * @throws ArithmeticException before stepping, if a cell lies beyond the coordinate range
     */
    public void stepAndVisit(ChangeVisitor changes) {
        Objects.requireNonNull(changes, "changes");
        stepAndCompare(rule.stateCount() > 2, (x, y, cells, before, after) -> {
            for (; cells != 0; cells &= cells - 1) {
                changes.visit(x + Long.numberOfTrailingZeros(cells), y, before, after);
            }
        });
    }

    private void stepAndCompare(boolean withStates, RowChangeVisitor changes) {
        requireIdle();
        requireInRange();
        callsUnderWay++;
        try {
            driver.stepAndCompare(withStates, changes);
        } finally {
            callsUnderWay--;
        }
    }

    private void advance() {
        callsUnderWay++;
        try {
            driver.advance();
        } finally {
            callsUnderWay--;
        }
    }

    /**
     * Returns the number of the current generation.
     *
     * @throws ArithmeticException if the number does not fit in a long
     */
    public long generation() {
        if (!run.generationFitsLong()) {
            throw new ArithmeticException("The generation does not fit in a long; use exactGeneration()");
        }
        return run.generation();
    }

    /** Returns the number of the current generation, however large it is. */
    public BigInteger exactGeneration() {
        return run.exactGeneration();
    }

    /** Tells whether cell (x, y) is alive. No cell outside the board or the coordinate range is alive. */
    public boolean isAlive(long x, long y) {
        return state(x, y) != 0;
    }

    /** Returns the state of cell (x, y), which is 0 unless it {@linkplain #isAlive is alive}. */
    public int state(long x, long y) {
        return board.contains(x, y) ? driver.engine().state(x, y) : 0;
    }

    /**
     * Counts the live cells among the eight around (x, y), even if the rule looks at other neighbours. The count
     * includes neighbours across a joined edge, and the always-live cells outside a {@linkplain Topology#walled walled}
     * board. On a tiny board a cell that is reached twice counts twice.
     *
     * @throws IllegalArgumentException if (x, y) is outside the board or the coordinate range
     */
    public int countNeighbours(long x, long y) {
        topology.requireOnBoard(x, y);
        Surface surface = topology.surface();
        int count = isAlive(x, y) ? -1 : 0;
        for (long row = y - 1; row <= y + 1; row++) {
            for (long column = x - 1; column <= x + 1; column++) {
                boolean alive = (surface.contains(column, row) || !surface.hasGhosts())
                        ? isAlive(column, row)
                        : surface.hasLiveWalls() || isAlive(surface.sourceX(column, row), surface.sourceY(column, row));
                count += alive ? 1 : 0;
            }
        }
        return count;
    }

    /**
     * Brings cell (x, y) to life or kills it.
     *
     * @throws IllegalArgumentException if a live cell would be outside the board or the coordinate range
     */
    public void set(long x, long y, boolean alive) {
        setState(x, y, alive ? 1 : 0);
    }

    /**
     * Puts cell (x, y) in a state. State 0 is dead.
     *
     * @throws IllegalArgumentException if the rule has no such state, or a live cell would be outside the board or the
     *     coordinate range
     */
    public void setState(long x, long y, int state) {
        requireIdle();
        rule.requireState(state);
        if (state != 0 || board.contains(x, y)) {
            topology.requireOnBoard(x, y);
            driver.setState(x, y, state);
        }
    }

    /**
     * Brings the cells of {@code pattern} to life at their own coordinates, and leaves all other cells as they are. To
     * put the pattern elsewhere, use {@link Pattern#moveTo} or {@link Pattern#translate}.
     *
     * @throws IllegalArgumentException if a cell is outside the board, or in a state that the rule lacks
     */
    public void place(Pattern pattern) {
        place(pattern, PlaceMode.OR);
    }

    /**
     * Combines {@code pattern} with the cells that are here, at a cost that depends on the size of the pattern, not of
     * the universe.
     *
     * @throws IllegalArgumentException if the mode is not {@code ERASE}, and a cell is outside the board or in a state
     *     that the rule lacks
     * @throws ArithmeticException if the mode is {@code COPY} and a cell lies beyond the coordinate range
     */
    public void place(Pattern pattern, PlaceMode mode) {
        requireIdle();
        driver.apply(
                switch (mode) {
                    case OR -> Edit.blend(pattern.layersFor(rule, topology), Blend.OR);
                    case COPY -> new Edit(pattern.bounds(), pattern.layersFor(rule, topology), Blend.OR);
                    case XOR -> Edit.blend(pattern.layersFor(rule, topology), Blend.XOR);
                    case ERASE -> Edit.blend(Layers.of(pattern.layers().live()), Blend.ERASE);
                });
    }

    /** Kills the cells of {@code area}. Part of the area may lie outside the board. */
    public void clear(Bounds area) {
        requireIdle();
        driver.apply(Edit.wipe(Areas.intersection(area, board)));
    }

    /** Kills every cell. The generation stays as it is. */
    public void clear() {
        restore(Pattern.EMPTY, exactGeneration());
    }

    /**
     * Replaces the cells and the generation, as an undo does with an earlier {@link #snapshot()}.
     *
     * @throws IllegalArgumentException if a cell is outside the board or in a state that the rule lacks, or {@code
     *     generation} is negative
     */
    public void restore(Pattern pattern, long generation) {
        restore(pattern, BigInteger.valueOf(generation));
    }

    /** Replaces the cells and the generation, like {@link #restore(Pattern, long)} but for a generation of any size. */
    public void restore(Pattern pattern, BigInteger generation) {
        requireIdle();
        notNegative(generation);
        driver.restore(pattern.layersFor(rule, topology), generation);
    }

    /** Tells whether no cell is alive. */
    public boolean isEmpty() {
        return exactPopulation().signum() == 0;
    }

    /**
     * Returns the number of live cells. The first call after a step or a {@link #place} counts them.
     *
     * @throws ArithmeticException if the number does not fit in a long
     */
    public long population() {
        return Results.population(driver.population());
    }

    /**
     * Returns the number of cells in one live state, without taking a snapshot. For a state that the rule lacks, that
     * is 0.
     *
     * @throws IllegalArgumentException if {@code state} is not from 1 to 255
     * @throws ArithmeticException if the number does not fit in a long
     */
    public long populationOf(int state) {
        return Results.population(driver.populationOf(Pattern.requireState(state, 1)));
    }

    /** Returns the number of live cells, however many there are. */
    public BigInteger exactPopulation() {
        return driver.population();
    }

    /**
     * Returns the smallest rectangle that holds every live cell. All its numbers are 0 if there is none.
     *
     * @throws ArithmeticException if a cell lies beyond the coordinate range
     */
    public Bounds bounds() {
        return driver.bounds().orElseThrow(Results::beyondRange);
    }

    /**
     * Tells whether the background, which is the endless empty space around the pattern, is alive. That can happen only
     * under a B0 rule (birth with no live neighbours) on a topology with an infinite width or height. In such a
     * universe, "alive" means "different from the background" in every method of this class. On a finite board, cells
     * are always reported as they really are.
     */
    public boolean isBackgroundAlive() {
        return driver.settings().dynamics().isBackgroundAlive(run.generation());
    }

    /**
     * Visits every live cell, in no promised order and without allocating.
     *
     * @throws ArithmeticException before any visit, if a cell lies beyond the coordinate range
     */
    public void forEachCell(CellVisitor visitor) {
        Objects.requireNonNull(visitor, "visitor");
        requireInRange();
        callsUnderWay++;
        CellVisitor outer = splitter.redirect(visitor); // keep the previous visitor, as calls may be nested
        try {
            driver.scan(splitter);
        } finally {
            splitter.redirect(outer);
            callsUnderWay--;
        }
    }

    /**
     * Draws the cells in {@code view} without allocating. Pixel (column, row) is
     * {@code pixels[row * view.width() + column]}, and becomes {@code live} if any cell that it shows is alive, or else
     * {@code dead}. The two values can be colours or anything else, and are copied as they are. So write opaque white
     * as {@code 0xFFFFFFFF} for an ARGB image.
     *
     * @throws IllegalArgumentException if {@code pixels} is too short for the view
     */
    public void render(Viewport view, int[] pixels, int live, int dead) {
        canvas.begin(view, pixels, live, dead);
        paint();
    }

    /**
     * Draws the cells in {@code view} as {@link #render(Viewport, int[], int, int)} does, but a cell in state s becomes
     * {@code palette[s]}. {@link LifeRule#palette()} suggests colours. Zoomed out, a pixel gets the colour of the
     * lowest state above 0 among its cells.
     *
     * @throws IllegalArgumentException if {@code pixels} is too short for the view, or {@code palette} for the rule's
     *     states
     */
    public void render(Viewport view, int[] pixels, int[] palette) {
        canvas.begin(view, pixels, palette, rule.stateCount());
        paint();
    }

    private void paint() {
        try {
            driver.engine().paint(canvas);
        } finally {
            canvas.end();
        }
    }

    /** Returns the live cells as they are now. Later changes to this universe do not affect the result. */
    public Pattern snapshot() {
        return new Pattern(driver.snapshot());
    }

    /**
     * Returns an independent universe with the same cells, generation and settings.
     *
     * @throws StepInterruptedException if the universe is large and the thread is interrupted
     */
    public Universe copy() {
        return Guard.interruptibly(
                "Copying the universe",
                () -> holding(
                        rule,
                        topology,
                        driver.settings(),
                        driver.snapshot(Budget.ofHeap(Stop.ON_INTERRUPT)),
                        exactGeneration()));
    }

    /**
     * Returns a builder with this universe's cells, generation and every setting. Use it to build a universe that
     * differs in some setting: {@code universe.toBuilder().rule(LifeRule.HIGHLIFE).build()}.
     */
    public Builder toBuilder() {
        Settings settings = driver.settings();
        return builder()
                .rule(rule)
                .topology(topology)
                .pattern(snapshot())
                .generation(exactGeneration())
                .backend(settings.backend())
                .skipCycles(settings.skipCycles())
                .threads(settings.threads())
                .executor(settings.executor())
                .memoryLimit(settings.memoryLimit());
    }

    /** Returns the rule. */
    public LifeRule rule() {
        return rule;
    }

    /** Returns the topology. */
    public Topology topology() {
        return topology;
    }

    /**
     * Returns the backend that holds the cells now. It is never {@link Backend#AUTO}, but the backend that {@code AUTO}
     * has chosen.
     */
    public Backend backend() {
        return driver.engine().backend();
    }

    /** Returns the kernel that is running now. */
    public Kernel kernel() {
        return driver.engine().kernel();
    }

    /**
     * Explains, in text for people to read, why the current {@link #kernel()} runs and not a faster one. The wording
     * may change.
     */
    public String kernelReason() {
        return driver.engine().kernelReason();
    }

    /**
     * Returns text that gives the rule, topology, generation and population, and draws the cells. It draws the whole
     * board if that is small, or else the area of the live cells if that is small, or else nothing. The wording may
     * change.
     */
    @Override
    public String toString() {
        Optional<Bounds> box = driver.bounds();
        Bounds drawn = Rectangles.isSmall(board) ? board : box.orElse(Areas.NONE);
        return rule + " on " + topology + ", generation " + exactGeneration() + ": "
                + Rectangles.describe(driver.population(), box)
                + Rectangles.picture(driver.engine(), drawn, rule.stateCount() > 2);
    }

    Driver driver() {
        return driver;
    }

    private void requireIdle() {
        if (callsUnderWay > 0) {
            throw new IllegalStateException("A universe cannot be changed during one of its own steps or visits");
        }
    }

    private void requireInRange() {
        if (!driver.engine().isInRange()) {
            throw Results.beyondRange();
        }
    }

    private static long notNegative(long generations) {
        return generations < 0 ? notNegative(BigInteger.valueOf(generations)).longValue() : generations;
    }

    private static BigInteger notNegative(BigInteger generations) {
        if (generations.signum() < 0) {
            throw new IllegalArgumentException("A number of generations must be 0 or more, not " + generations);
        }
        return generations;
    }

    /** Sets up universes. Every setting has a default, and one builder can build any number of universes. */
    public static final class Builder {
        private LifeRule rule = LifeRule.CONWAY;
        private Topology topology = Topology.plane();
        private Pattern pattern = Pattern.EMPTY;
        private BigInteger generation = BigInteger.ZERO;
        private Backend backend = Backend.AUTO;
        private boolean skipCycles = true;
        private int threads = 1;
        private Executor executor = Platform::execute;
        private long memoryLimit = Budget.DEFAULT_LIMIT;

        private Builder() {}

        /** Sets the rule. The default is {@link LifeRule#CONWAY}. */
        public Builder rule(LifeRule rule) {
            this.rule = Objects.requireNonNull(rule, "rule");
            return this;
        }

        /** Sets the topology. The default is {@link Topology#plane()}. */
        public Builder topology(Topology topology) {
            this.topology = Objects.requireNonNull(topology, "topology");
            return this;
        }

        /**
         * Sets the initial live cells, which keep the coordinates that they have in the pattern. The default is none.
         */
        public Builder pattern(Pattern pattern) {
            this.pattern = Objects.requireNonNull(pattern, "pattern");
            return this;
        }

        /** Sets the number of the first generation, 0 or more, so that a saved run can resume. The default is 0. */
        public Builder generation(long generation) {
            return generation(BigInteger.valueOf(generation));
        }

        /** Sets the number of the first generation, like {@link #generation(long)} but for a generation of any size. */
        public Builder generation(BigInteger generation) {
            this.generation = notNegative(generation);
            return this;
        }

        /** Sets the backend. The default is {@link Backend#AUTO}. */
        public Builder backend(Backend backend) {
            this.backend = Objects.requireNonNull(backend, "backend");
            return this;
        }

        /**
         * Says whether a long step may notice that the universe repeats, and skip to the right phase. The default is
         * true. Results are the same either way, so turn it off only to test or time a backend itself.
         */
        public Builder skipCycles(boolean skipCycles) {
            this.skipCycles = skipCycles;
            return this;
        }

        /**
         * Lets a step use the calling thread and up to {@code threads - 1} tasks in the {@link #executor}. The default
         * is 1. {@link Backend#BIT_PARALLEL} and {@link Backend#HASHLIFE} use more than one thread, but only when there
         * is enough work to share.
         *
         * @throws IllegalArgumentException if {@code threads} is less than 1
         */
        public Builder threads(int threads) {
            if (threads < 1) {
                throw new IllegalArgumentException("A universe needs 1 thread or more, not " + threads);
            }
            this.threads = threads;
            return this;
        }

        /**
         * Sets where the extra {@link #threads} come from. The default is the common fork-join pool. A step never waits
         * for a task that has not started, so an executor that is busy or throws only makes the step slower.
         */
        public Builder executor(Executor executor) {
            this.executor = Objects.requireNonNull(executor, "executor");
            return this;
        }

        /**
         * Sets an approximate limit on the bytes that the universe may hold. The default is three quarters of the
         * maximum heap size. HashLife forgets results to stay within the limit. If the cells themselves do not fit,
         * {@link LimitExceededException} is thrown. Whatever the limit, a universe stops growing before the heap is
         * full. Analysing the universe may take the same number of bytes in addition.
         *
         * @throws IllegalArgumentException if {@code bytes} is less than 1
         */
        public Builder memoryLimit(long bytes) {
            if (bytes < 1) {
                throw new IllegalArgumentException("A memory limit must be 1 byte or more, not " + bytes);
            }
            this.memoryLimit = bytes;
            return this;
        }

        /**
         * Returns a new universe with these settings.
         *
         * @throws IllegalArgumentException if a cell is outside the board or in a state that the rule lacks, if the
         *     backend cannot run this rule or topology, or if the rule has no meaning on the topology. For example, a
         *     rule that gives random births in empty space needs a finite board.
         * @throws LimitExceededException if the pattern or board is too large for the backend or the memory limit
         * @throws StepInterruptedException if the pattern or board is large and the thread is interrupted
         */
        public Universe build() {
            Settings settings = new Settings(
                    rule.dynamicsOn(topology), topology.surface(), backend, skipCycles, threads, executor, memoryLimit);
            return Guard.interruptibly(
                    "Building the universe",
                    () -> holding(rule, topology, settings, pattern.layersFor(rule, topology), generation));
        }
    }
}
