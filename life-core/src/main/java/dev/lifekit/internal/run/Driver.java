package dev.lifekit.internal.run;

import dev.lifekit.Backend;
import dev.lifekit.Bounds;
import dev.lifekit.LimitExceededException;
import dev.lifekit.StepInterruptedException;
import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.Fills;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.space.Coordinates;
import dev.lifekit.internal.space.PollingVisitor;
import dev.lifekit.internal.space.RowChangeVisitor;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Guard;
import dev.lifekit.internal.support.Stop;
import dev.lifekit.internal.support.Stopped;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs one universe: its cells, in whichever engine has them, and its generation. Callers have already checked the
 * arguments.
 *
 * <p>A call that runs short of memory or stack throws {@link LimitExceededException}, and an interrupted step throws
 * {@link StepInterruptedException}. Either way the cells are those of the generation that {@link #run()} reports.
 */
public final class Driver implements AutoCloseable {
    /** Under a probabilistic rule, the cells are counted at this interval to see whether they have all died. */
    private static final long GENERATIONS_BETWEEN_COUNTS = 64;

    private static final double VAST_LEAVES = 1 << 18;

    private final Settings settings;
    private final Budget budget;
    private final Run run;
    private final EngineSlot slot;
    private final AutoChoice choice;
    private final RangeWatch range;
    private final CycleSearch cycles;
    private final boolean awaitsExtinction;
    /**
     * The engine that was last seen to hold the cells. When it is replaced, {@link #range} and {@link #cycles} are
     * reset.
     */
    private Engine watched;
    /**
     * Whether the engine is advancing. A listener may ask for the population then, but the count must not be cached,
     * because the cells are still changing.
     */
    private boolean inLeg;
    /** The number of calls of {@link #scan} in progress. The engine must not free memory while one is reading it. */
    private int scansUnderWay;

    private @Nullable BigInteger population;
    private BigInteger @Nullable [] populationByState;

    /**
     * Returns a driver that starts with these cells, at this generation. Its memory is charged to {@code job} until it
     * is closed.
     *
     * @throws Stopped if the thread is interrupted while a large pattern is being loaded
     */
    public static Driver holding(Settings settings, Layers cells, BigInteger generation, Budget job) {
        Budget budget = job.open();
        // An interrupt may leave an edit half done. That is harmless while the first cells are loaded, because the new
        // driver is then thrown away. Later edits ignore interrupts.
        budget.setStop(Stop.ON_INTERRUPT);
        try {
            Driver driver = new Driver(settings, budget, System::nanoTime, Engines::create, cells);
            driver.restore(cells, generation);
            budget.setStop(Stop.NEVER);
            return driver;
        } catch (RuntimeException failed) {
            budget.close();
            throw failed;
        }
    }

    /** Returns a driver with no cells, at generation 0. */
    public static Driver empty(Settings settings, Budget job) {
        return holding(settings, Layers.EMPTY, BigInteger.ZERO, job);
    }

    Driver(Settings settings, Budget budget, LongSupplier clock, BiFunction<Backend, Setup, Engine> factory) {
        this(settings, budget, clock, factory, Layers.EMPTY);
    }

    private Driver(
            Settings settings,
            Budget budget,
            LongSupplier clock,
            BiFunction<Backend, Setup, Engine> factory,
            Layers first) {
        this.settings = settings;
        this.budget = budget;
        run = new Run(clock);
        slot = new EngineSlot(settings, budget, factory, first.live());
        choice = new AutoChoice(slot, run, settings.dynamics().stateCount());
        range = new RangeWatch(settings);
        cycles = new CycleSearch(settings);
        awaitsExtinction = !settings.dynamics().isDeterministic()
                && !settings.setup(budget).fillsEmptySpace();
        watched = slot.engine();
    }

    public Settings settings() {
        return settings;
    }

    /**
     * Returns the object that holds the generation and the step in progress. Start a step on it before calling
     * {@link #advance}.
     */
    public Run run() {
        return run;
    }

    /**
     * The engine that holds the cells now. Use it only for reading, because all changes must go through this driver.
     */
    public Engine engine() {
        return slot.engine();
    }

    /** Advances by exactly {@code generations}. */
    public void step(long generations) {
        run.start(generations, Run.NO_DEADLINE);
        advance();
    }

    /** Carries out the step that the caller has set up with {@link Run#start}, until it is done or its time is up. */
    public void advance() {
        drive(null);
    }

    /** Advances by one generation, and visits the cells that changed, as {@link Engine#advanceAndCompare} does. */
    public void stepAndCompare(boolean withStates, RowChangeVisitor changes) {
        run.start(1, Run.NO_DEADLINE);
        int[] visits = {0};
        RowChangeVisitor polling = (x, y, cells, before, after) -> {
            if (++visits[0] % PollingVisitor.ROWS_BETWEEN_CHECKS == 0) {
                run.check();
            }
            run.enterUserCode();
            changes.visit(x, y, cells, before, after);
            run.leaveUserCode();
        };
        try {
            drive(engine -> engine.advanceAndCompare(run, withStates, polling));
        } catch (Stopped amongTheVisits) {
            throw interrupted();
        }
    }

    /**
     * Carries out a step. If {@code comparison} is not null, it is called in place of {@link Engine#advance}, to
     * advance the engine and also report which cells changed.
     */
    private void drive(@Nullable Consumer<Engine> comparison) {
        slot.newTask();
        long stuckAt = run.generation();
        while (run.wantsMore()) {
            try {
                choice.beforeLeg();
                leg(comparison);
            } catch (LimitExceededException | OutOfMemoryError | StackOverflowError shortage) {
                if (run.userCodeHasThrown()) {
                    throw shortage;
                }
                if (comparison != null && run.remaining() == 0) {
                    throw Guard.refusal(shortage); // too late to retry: the engine has already advanced
                }
                if (stuckAt != run.generation()) {
                    stuckAt = run.generation();
                    slot.newTask();
                }
                relieve(shortage, null);
            }
        }
        if (run.remaining() > 0 && run.isInterrupted()) {
            throw interrupted();
        }
    }

    private void leg(@Nullable Consumer<Engine> comparison) {
        Engine engine = watch(slot.engine());
        if (hasDiedOut()) {
            run.completed(run.exactRemaining());
            return;
        }
        // Only a direct engine must be kept within the coordinate range and watched for cycles. HashLife can go beyond
        // that range, and skips cycles itself.
        boolean direct = !slot.isOnHashLife();
        cycles.skipPeriods(run);
        if (run.remaining() == 0) {
            return;
        }
        long safe = direct ? range.safeGenerations(engine) : Run.WHOLE_STEP;
        if (safe == 0) {
            try (Budget scope = budget.open()) {
                range.requireNoBirthBeyond(engine, slot.emptyEngine(scope), run);
            }
            safe = 1;
        }
        long toSample = direct ? cycles.legLength(run) : Run.WHOLE_STEP;
        long length = Math.min(Math.min(safe, toSample), choice.legLength());
        boolean judged = choice.isJudging();
        // The clock is read only if need be, because reading it would slow down the shortest steps.
        boolean timed = judged || toSample != Run.WHOLE_STEP;
        long first = run.generation();
        long start = timed ? run.now() : 0;

        forgetCounts();
        inLeg = true;
        run.beginLeg(awaitsExtinction ? Math.min(length, GENERATIONS_BETWEEN_COUNTS) : length, choice.legNanos());
        try {
            if (comparison != null) {
                comparison.accept(engine);
            } else {
                engine.advance(run);
            }
        } finally {
            run.endLeg();
            inLeg = false;
            range.passed(direct ? run.generation() - first : 0);
        }

        long nanos = timed ? run.now() - start : 0;
        if (judged) {
            choice.afterLeg(nanos, run.generation() - first);
        }
        if (toSample != Run.WHOLE_STEP) {
            cycles.afterLeg(engine, run, nanos);
        }
    }

    /**
     * Whether every cell has died under a probabilistic rule, so that the rest of the step can be skipped. Such a rule
     * needs this test because it has no cycles to skip.
     */
    private boolean hasDiedOut() {
        return awaitsExtinction
                && (population != null || run.remaining() >= GENERATIONS_BETWEEN_COUNTS)
                && population().signum() == 0;
    }

    private Engine watch(Engine engine) {
        if (engine != watched) {
            watched = engine;
            range.forget();
            cycles.forget();
        }
        return engine;
    }

    private StepInterruptedException interrupted() {
        return new StepInterruptedException("Interrupted at generation " + run.exactGeneration());
    }

    public void setState(long x, long y, int state) {
        int before = engine().state(x, y);
        if (before == state) {
            return;
        }
        BigInteger known = population;
        forgetCounts();
        cycles.forget();
        choice.edited();
        range.include(x, y);
        try {
            if (state != 0) {
                slot.requireRoomForSnapshot();
            }
            engine().setState(x, y, state);
        } catch (LimitExceededException | OutOfMemoryError | StackOverflowError shortage) {
            engine().shed();
            Layers cell = Layers.of(Guard.call(() -> Fills.solid(Bounds.of(x, y, 1, 1))), Math.max(state, 1));
            apply(Edit.blend(cell, state == 0 ? Blend.ERASE : Blend.OR));
        }
        // Keep a known population up to date, because the user may ask for it after each of many edits.
        int change = Integer.signum(state) - Integer.signum(before);
        population = known == null ? null : known.add(BigInteger.valueOf(change));
    }

    /** Makes all of an edit, or none of it. */
    public void apply(Edit given) {
        Edit edit = trimmed(given);
        forgetCounts();
        cycles.forget();
        slot.newTask();
        range.include(edit.births().bounds().orElse(Coordinates.RANGE));
        boolean done = choice.movesFor(edit);
        while (!done) {
            try {
                RangeWatch.requireReach(engine(), edit);
                if (!edit.isReset() && !edit.births().isEmpty()) {
                    slot.requireRoomForSnapshot();
                }
                engine().apply(edit);
                done = true;
            } catch (LimitExceededException | OutOfMemoryError | StackOverflowError shortage) {
                done = relieve(shortage, edit);
            }
        }
        // If the edit has replaced the engine, let go of the old one so that it can be garbage collected.
        watch(engine());
    }

    /**
     * Speeds up an edit that erases a huge shape, by cutting the shape down to the cells that are alive in the
     * universe. A direct engine would otherwise visit every leaf of the shape. Any other edit is returned unchanged.
     */
    private Edit trimmed(Edit edit) {
        Quadtree eraser = edit.cells().live();
        return edit.blend() == Blend.ERASE && eraser.leafCount() > VAST_LEAVES && !slot.isOnHashLife()
                ? new Edit(
                        edit.wiped(), Layers.of(eraser.intersection(snapshot().live())), Blend.ERASE)
                : edit;
    }

    private boolean relieve(Throwable shortage, @Nullable Edit edit) {
        cycles.forget();
        boolean moved;
        try {
            // Free the engine's spare memory first, because even moving the cells to another engine needs some heap.
            engine().shed();
            moved = slot.relieve(shortage, edit, edit == null ? Stop.ON_INTERRUPT : Stop.NEVER);
        } catch (OutOfMemoryError full) {
            throw Guard.refusal(full);
        }
        if (moved) {
            choice.movedByForce();
        }
        return moved;
    }

    /** Replaces the cells and the generation. */
    public void restore(Layers cells, BigInteger generation) {
        apply(Edit.reset(cells));
        run.setGeneration(generation);
    }

    /**
     * Returns an independent driver with the same cells, generation and settings. Its memory is charged to {@code job}
     * until it is closed.
     */
    public Driver copy(Budget job) {
        return holding(settings, snapshot(job), run.exactGeneration(), job);
    }

    /** Gives this driver's memory back to the job's budget. The driver must not be used again. */
    @Override
    public void close() {
        budget.close();
    }

    public Layers snapshot() {
        return snapshot(Budget.ofHeap());
    }

    /** Returns a copy of the cells. Its memory counts against {@code job} only while the copy is being made. */
    public Layers snapshot(Budget job) {
        return read(() -> {
            try (Budget scope = job.open()) {
                return engine().snapshot(scope);
            }
        });
    }

    /** Returns the number of live cells. The count is remembered until the cells change. */
    public BigInteger population() {
        BigInteger known = population != null ? population : read(() -> engine().population());
        population = inLeg ? null : known;
        return known;
    }

    /** Counts the cells in a state, which must be 1 or more. */
    public BigInteger populationOf(int state) {
        int stateCount = settings.dynamics().stateCount();
        if (state >= stateCount || stateCount == 2) {
            return state >= stateCount ? BigInteger.ZERO : population();
        }
        BigInteger[] known =
                populationByState != null ? populationByState : read(() -> engine().populationByState(stateCount));
        populationByState = inLeg ? null : known;
        return known[state];
    }

    /** Returns the bounding box, or nothing if a cell lies beyond the coordinate range. */
    public Optional<Bounds> bounds() {
        return read(() -> engine().bounds());
    }

    /**
     * Runs a query on the cells. If the heap is too full, the engine frees its spare memory and the query is tried
     * again.
     */
    private <T> T read(Supplier<T> reading) {
        try {
            return Guard.call(reading);
        } catch (LimitExceededException noRoom) {
            if (inLeg || scansUnderWay > 0) {
                throw noRoom;
            }
            cycles.forget();
            engine().shed();
            return Guard.call(reading);
        }
    }

    /** Passes the live cells in the coordinate range to {@code visitor}, which may query this driver meanwhile. */
    public void scan(RowVisitor visitor) {
        scansUnderWay++;
        try {
            engine().scan(Coordinates.RANGE, visitor);
        } finally {
            scansUnderWay--;
        }
    }

    private void forgetCounts() {
        population = null;
        populationByState = null;
    }
}
