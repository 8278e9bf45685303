package dev.lifekit.internal.auto;

import dev.lifekit.Backend;
import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.ForwardingEngine;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.quadtree.RowVisitor;
import java.math.BigInteger;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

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

    /** A pattern of this many leaves, each stored in this few bytes instead of 32, is not expanded unless that pays. */
    private static final double LARGE_LEAVES = 1 << 15;

    private static final double SHARED_LEAF_BYTES = 4;

    /** About what a steady engine takes for each leaf of a loose pattern. */
    private static final double EXPANDED_LEAF_BYTES = 256;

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
        if (races && !isOnHashLife() && isLargeAndShared(cells) && moveTo(Backend.HASHLIFE, to -> to.place(cells))) {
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

    private static boolean isLargeAndShared(Quadtree cells) {
        return cells.leafCount() >= LARGE_LEAVES && cells.bytes() < SHARED_LEAF_BYTES * cells.leafCount();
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
            review(System.nanoTime() - start, 1);
        }
    }

    @Override
    public void advance(Run run) {
        while (run.wantsMore()) {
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
        run.delegate(engine, run.exactRemaining(), referee.steadySlice());
        boolean turnOver = referee.steadyRan(System.nanoTime() - start, run.generation() - first);
        if (turnOver
                && run.remaining() >= SHORTEST_RACE
                && !run.isInterrupted()
                && referee.deservesTrial(engine.population().doubleValue(), run.remaining())) {
            start = System.nanoTime();
            if (moveTo(Backend.HASHLIFE, to -> {})) {
                referee.hashLifeRan(System.nanoTime() - start, 0);
            } else {
                referee.endTrial(System.nanoTime() - start);
            }
        }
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
                // The low bits go first, as HashLife itself would take them.
                int exponent = Math.min(stride, run.exactRemaining().getLowestSetBit());
                run.delegate(engine, BigInteger.ONE.shiftLeft(exponent), Run.NO_DEADLINE);
                stride = Math.max(stride, exponent + 1);
            }
        } catch (LimitExceededException limit) {
            referee.endTrial(System.nanoTime() - start);
            throw limit;
        }
        if (stride <= LAST_STRIDE) {
            review(System.nanoTime() - start, Math.abs((double) (run.generation() - first)));
        }
    }

    private void review(long nanos, double generations) {
        unjudgedNanos += nanos;
        unjudgedGenerations += generations;
        if (unjudgedNanos >= SHORTEST_REVIEW_NANOS) {
            if (referee.seemsSlow(unjudgedNanos, unjudgedGenerations)) {
                referee.recount(engine.population().doubleValue());
            }
            referee.hashLifeRan(unjudgedNanos, unjudgedGenerations);
            unjudgedNanos = 0;
            unjudgedGenerations = 0;
        }
    }

    private void reconsiderHashLife(Run run) {
        if (isOnHashLife() && referee.hashLifeHasLost(run.remaining())) {
            referee.endTrial(0);
            moveTo(steady, to -> {});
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
            if (!stuck.contains(backend) && moveTo(backend, edit)) {
                if (isOnHashLife()) {
                    referee.assume(engine.population().doubleValue());
                }
                return;
            }
        }
        stuck.clear();
        throw limit;
    }

    /** Moves the cells and edits them there. If either passes a limit, nothing changes. */
    private boolean moveTo(Backend backend, Consumer<Engine> edit) {
        try {
            Quadtree cells = engine.snapshot();
            if (isOnHashLife() && isLargeAndShared(cells) && cells.leafCount() * EXPANDED_LEAF_BYTES > memoryLimit) {
                return false;
            }
            Engine other = factory.apply(backend);
            if (!cells.isEmpty()) {
                other.place(cells);
            }
            edit.accept(other);
            engine = other;
        } catch (LimitExceededException doesNotFit) {
            return false;
        }
        steady = backend == Backend.HASHLIFE ? steady : backend;
        stride = FIRST_STRIDE;
        return true;
    }

    private boolean isOnHashLife() {
        return engine.backend() == Backend.HASHLIFE;
    }
}
