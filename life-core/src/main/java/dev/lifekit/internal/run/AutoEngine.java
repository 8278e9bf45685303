package dev.lifekit.internal.run;

import dev.lifekit.Backend;
import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.ForwardingEngine;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.space.RowVisitor;
import java.math.BigInteger;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Holds the cells in one engine at a time, and moves them when another would be faster or could go further. */
public final class AutoEngine extends ForwardingEngine {
    /** HashLife cannot repay a move within fewer generations than this, so such steps are not even timed. */
    private static final long SHORTEST_RACE = 64;

    /** HashLife is judged after each stride. They double from 2^3, so that a bad one is never far worse than the last. */
    private static final int FIRST_STRIDE = 3;

    /** No other engine will ever do 2^62 generations, so there is nothing left to judge. */
    private static final int LAST_STRIDE = 62;

    /** Counting the cells can take as long as a short step, so those are judged together. */
    private static final long SHORTEST_REVIEW_NANOS = 1_000_000;

    /** In so few generations no cycle is skipped, and no small pattern grows vast. */
    private static final long FEW_GENERATIONS = 1024;

    private final List<Backend> candidates;
    private final Function<Backend, Engine> factory;
    private final long memoryLimit;
    private final boolean races;
    private final Referee referee = new Referee();
    private final Set<Backend> stuck = EnumSet.noneOf(Backend.class);
    private long stuckAt;
    private Engine engine;
    private Backend steady;
    private int stride = FIRST_STRIDE;
    private boolean strideDone;
    private long unjudgedNanos;
    private double unjudgedGenerations;

    /**
     * Starts empty.
     *
     * @param candidates the backends that take this rule and topology, in order of preference
     * @param factory makes an empty engine, with its layers
     */
    public AutoEngine(List<Backend> candidates, Function<Backend, Engine> factory, long memoryLimit) {
        this.candidates = candidates;
        this.factory = factory;
        this.memoryLimit = memoryLimit;
        races = candidates.contains(Backend.HASHLIFE);
        steady = candidates.get(0);
        try {
            engine = factory.apply(steady);
        } catch (LimitExceededException boardTooLarge) {
            steady = candidates.get(candidates.size() - 1);
            engine = factory.apply(steady);
        }
    }

    @Override
    protected Engine current() {
        return engine;
    }

    @Override
    public void set(long x, long y, boolean alive) {
        stride = FIRST_STRIDE;
        try {
            engine.set(x, y, alive);
        } catch (LimitExceededException limit) {
            stuck.clear();
            handOver(limit, other -> other.set(x, y, alive));
        }
    }

    @Override
    public void place(Quadtree cells) {
        stride = FIRST_STRIDE;
        referee.placed();
        boolean suitsHashLife = races && !isOnHashLife() && Transfer.isLargeAndShared(cells);
        if (suitsHashLife && moveTo(Backend.HASHLIFE, to -> to.place(cells), () -> false)) {
            referee.assume(cells.population().doubleValue());
            return;
        }
        try {
            engine.place(cells);
        } catch (LimitExceededException limit) {
            stuck.clear();
            handOver(limit, other -> other.place(cells));
        }
    }

    @Override
    public void advanceAndCompare(Run run, RowVisitor births, RowVisitor deaths) {
        reconsiderHashLife(run);
        long start = isOnHashLife() ? System.nanoTime() : 0;
        try {
            engine.advanceAndCompare(run, births, deaths);
        } catch (LimitExceededException limit) {
            if (run.remaining() == 0) {
                throw limit; // the generation is done, so this came from a visitor
            }
            handOver(limit, run);
            advanceAndCompare(run, births, deaths);
            return;
        }
        if (isOnHashLife()) {
            review(System.nanoTime() - start, 1, run);
        }
    }

    @Override
    public void advance(Run run) {
        while (run.wantsMore()) {
            review(0, 0, run); // what an interrupt left unjudged
            reconsiderHashLife(run);
            try {
                if (isOnHashLife()) {
                    strideOnHashLife(run);
                } else if (races && run.remaining() >= SHORTEST_RACE) {
                    sliceOnSteady(run);
                } else {
                    engine.advance(run);
                }
            } catch (LimitExceededException limit) {
                if (run.listenerHasThrown()) {
                    throw limit;
                }
                handOver(limit, run);
            }
        }
    }

    private void sliceOnSteady(Run run) {
        long start = System.nanoTime();
        long first = run.generation();
        if (run.remaining() <= FEW_GENERATIONS && referee.isBrief(run.remaining())) {
            engine.advance(run); // which, unlike a slice, allocates nothing
        } else {
            run.delegate(engine, run.exactRemaining(), referee.steadySlice());
        }
        boolean turnOver = referee.steadyRan(System.nanoTime() - start, run.generation() - first, run.remaining());
        if (turnOver && run.remaining() >= SHORTEST_RACE && !run.isInterrupted() && deservesTrial(run)) {
            startTrial(run);
        }
    }

    private void startTrial(Run run) {
        // Even HashLife's shortest jump visits the whole tree, so the odd generations are cheaper here.
        int first = Math.max(FIRST_STRIDE, referee.firstStride(run.remaining()));
        run.delegate(engine, run.exactRemaining().mod(BigInteger.ONE.shiftLeft(first)), Run.NO_DEADLINE);
        if (run.isInterrupted()) {
            return;
        }
        long start = System.nanoTime();
        if (moveTo(Backend.HASHLIFE, to -> {}, run::isInterrupted)) {
            stride = first;
            strideDone = false;
            referee.moved(System.nanoTime() - start);
        } else {
            referee.endTrial(System.nanoTime() - start);
        }
    }

    private boolean deservesTrial(Run run) {
        long start = System.nanoTime();
        double cells = engine.population().doubleValue();
        return referee.deservesTrial(cells, System.nanoTime() - start, run.remaining());
    }

    private void strideOnHashLife(Run run) {
        long start = System.nanoTime();
        long first = run.generation();
        try {
            if (stride > LAST_STRIDE || run.remaining() < SHORTEST_RACE) {
                engine.advance(run);
            } else if (run.nanosLeft() != Run.NO_DEADLINE) {
                run.delegate(engine, run.exactRemaining(), referee.hashLifeSlice());
            } else {
                if (strideDone && referee.allowsLongerStride(run.remaining())) {
                    stride++;
                }
                // The low bits go first, as HashLife itself would take them.
                int exponent = Math.min(stride, run.exactRemaining().getLowestSetBit());
                run.delegate(engine, BigInteger.ONE.shiftLeft(exponent), Run.NO_DEADLINE);
                strideDone = exponent == stride && !run.isInterrupted();
            }
        } catch (LimitExceededException limit) {
            referee.endTrial(System.nanoTime() - start);
            throw limit;
        }
        if (stride <= LAST_STRIDE) {
            review(System.nanoTime() - start, Math.abs((double) (run.generation() - first)), run);
        }
    }

    private void review(long nanos, double generations, Run run) {
        unjudgedNanos += nanos;
        unjudgedGenerations += generations;
        if (unjudgedNanos >= SHORTEST_REVIEW_NANOS && !run.isInterrupted()) {
            boolean doubted = referee.doubtsLead(unjudgedNanos, unjudgedGenerations);
            if (doubted || referee.wantsRecount(unjudgedNanos, unjudgedGenerations)) {
                recount();
            }
            if (doubted && referee.isCloseRace(unjudgedNanos, unjudgedGenerations)) {
                retimeSteady(run);
            }
            referee.hashLifeRan(unjudgedNanos, unjudgedGenerations);
            unjudgedNanos = 0;
            unjudgedGenerations = 0;
        }
    }

    private void recount() {
        long start = System.nanoTime();
        double cells = engine.population().doubleValue();
        referee.recount(cells, System.nanoTime() - start);
    }

    /** Runs the steady engine on a copy of the cells, so that HashLife keeps what it has learnt. */
    private void retimeSteady(Run run) {
        long slice = referee.retimingSlice(run.nanosLeft());
        Engine copy = slice > 0 ? copyTo(steady, to -> {}, run::isInterrupted) : null;
        if (copy == null) {
            return;
        }
        Run timing = new Run();
        timing.start(FEW_GENERATIONS, slice);
        long start = System.nanoTime();
        try {
            copy.advance(timing);
        } catch (LimitExceededException steadyCouldNotTakeOver) {
            return;
        }
        referee.steadyTimed(System.nanoTime() - start, timing.generation());
    }

    private void reconsiderHashLife(Run run) {
        if (isOnHashLife() && referee.hashLifeHasLost(run.remaining())) {
            if (moveTo(steady, to -> {}, run::isInterrupted) || !run.isInterrupted()) {
                referee.endTrial(0);
            }
        }
    }

    private void handOver(LimitExceededException limit, Run run) {
        if (stuckAt != run.generation()) {
            stuckAt = run.generation();
            stuck.clear();
        }
        handOver(limit, other -> {});
    }

    /** Finds an engine that has not failed on these very cells, or else throws {@code limit}. */
    private void handOver(LimitExceededException limit, Consumer<Engine> edit) {
        stuck.add(engine.backend());
        for (Backend backend : candidates) {
            if (!stuck.contains(backend) && moveTo(backend, edit, () -> false)) {
                if (isOnHashLife()) {
                    referee.assume(engine.population().doubleValue());
                }
                return;
            }
        }
        stuck.clear();
        throw limit;
    }

    /** Moves the cells and edits them there. If either passes a limit, or if asked to stop, nothing changes. */
    private boolean moveTo(Backend backend, Consumer<Engine> edit, BooleanSupplier stop) {
        Engine other = copyTo(backend, edit, stop);
        if (other == null) {
            return false;
        }
        engine = other;
        unjudgedNanos = 0;
        unjudgedGenerations = 0;
        steady = backend == Backend.HASHLIFE ? steady : backend;
        stride = FIRST_STRIDE;
        return true;
    }

    private @Nullable Engine copyTo(Backend backend, Consumer<Engine> edit, BooleanSupplier stop) {
        try {
            if (isOnHashLife() && !Transfer.canExpand(engine, memoryLimit)) {
                return null;
            }
            Engine other = factory.apply(backend);
            if (!Transfer.copy(engine, other, stop)) {
                return null;
            }
            edit.accept(other);
            return other;
        } catch (LimitExceededException doesNotFit) {
            return null;
        }
    }

    private boolean isOnHashLife() {
        return engine.backend() == Backend.HASHLIFE;
    }
}
