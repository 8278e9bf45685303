package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.engine.hashlife.HashLifeEngine;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.testing.Garbage;
import java.lang.ref.WeakReference;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every promise of HashLife, with eight threads on a store so small that they keep stopping for collections. */
class HashLifeThreadsTest {
    private static final int THREADS = 8;
    private static final long CRAMPED = 250_000;
    private static final Pattern SOUP = Pattern.random(200, 200, 0.4, 1).translate(-77, -31);

    /** A listener is due every 50 ms, and is to be called several times before the soup has settled. */
    private static final long TICK_FOR_LISTENERS = 2_000_000;

    private final ExecutorService pool = Executors.newFixedThreadPool(THREADS);
    private final AtomicInteger hired = new AtomicInteger();
    private final Executor counting = task -> {
        hired.incrementAndGet();
        pool.execute(task);
    };

    /** Each reading of the clock is this much later than the last. */
    private long tick = 100_000;

    private long nanos;

    private final Run run = new Run(() -> nanos += tick);

    @AfterEach
    void stopThePool() {
        pool.shutdown();
    }

    private static HashLifeEngine engine(LifeRule rule, Pattern pattern, Budget budget, Executor executor) {
        Topology plane = Topology.plane();
        HashLifeEngine engine = new HashLifeEngine(
                new Setup(rule.dynamicsOn(plane), plane.surface(), THREADS, executor, budget.open()));
        engine.apply(Edit.reset(pattern.layers()));
        return engine;
    }

    private HashLifeEngine cramped(Executor executor) {
        return engine(LifeRule.CONWAY, SOUP, Budget.ofUniverse(CRAMPED), executor);
    }

    private void step(HashLifeEngine engine, long generations) {
        run.start(generations, Run.NO_DEADLINE);
        engine.advance(run);
    }

    private void assertHolds(HashLifeEngine engine, LifeRule rule, Pattern start) {
        Universe judge = Universe.builder()
                .rule(rule)
                .backend(Backend.BIT_PARALLEL)
                .pattern(start)
                .build();
        judge.step(run.generation());
        assertThat(new Pattern(engine.snapshot(Budget.ofHeap()))).isEqualTo(judge.snapshot());
    }

    @Test
    void theCellsAreThoseOfTheReference() {
        Pattern soup = Pattern.random(140, 140, 0.4, 2);
        Reference reference = new Reference(LifeRule.CONWAY, Topology.plane());
        reference.cells = Reference.cellsOf(soup);
        reference.step(201);
        for (int round = 0; round < 10; round++) {
            HashLifeEngine engine = engine(LifeRule.CONWAY, soup, Budget.ofUniverse(80_000), counting);
            step(engine, 201);
            assertThat(new Pattern(engine.snapshot(Budget.ofHeap()))).isEqualTo(Reference.patternOf(reference.cells));
            assertThat(engine.collections()).isPositive();
        }
        assertThat(hired.get()).isPositive();
    }

    @ParameterizedTest
    @CsvSource({"B3/S23, 250000", "B36/S23, 250000", "B03/S23, 400000", "23/3/3, 500000", "B3/S23, 50000000"})
    void collectionsAndGrowthChangeNoCell(String rule, long limit) {
        manyRounds(LifeRule.parse(rule), limit, 2);
    }

    @Test
    @Tag("slow")
    void norDoTheyInAHundredRuns() {
        manyRounds(LifeRule.CONWAY, CRAMPED, 100);
    }

    private void manyRounds(LifeRule rule, long limit, int rounds) {
        for (int round = 0; round < rounds; round++) {
            Pattern soup = Pattern.random(200, 200, 0.4, round).translate(-77, round);
            long[] most = {0};
            Budget[] budget = {null};
            budget[0] = Budget.ofUniverse(limit, () -> most[0] = Math.max(most[0], budget[0].held()));
            HashLifeEngine engine = engine(rule, soup, budget[0], counting);
            run.setGeneration(BigInteger.ZERO);
            for (int generations : new int[] {128, 3, 70, 70}) {
                step(engine, generations);
            }
            assertHolds(engine, rule, soup);
            assertThat(Math.max(most[0], budget[0].held())).isLessThanOrEqualTo(limit);
            assertThat(engine.collections() > 0).isEqualTo(limit < 1_000_000);
        }
        assertThat(hired.get()).isPositive();
    }

    /** The caller waits whenever it asks for a helper, so the helpers have their turns however the threads are scheduled. */
    @Test
    void helpersTakeWorkOffTheCaller() {
        long[] callersStages = new long[2];
        List<Executor> executors = List.of(
                task -> {}, task -> CompletableFuture.runAsync(task, pool).join());
        for (int i = 0; i < 2; i++) {
            run.setGeneration(BigInteger.ZERO);
            HashLifeEngine engine = engine(LifeRule.CONWAY, SOUP, Budget.ofUniverse(50_000_000), executors.get(i));
            step(engine, 1024);
            assertHolds(engine, LifeRule.CONWAY, SOUP);
            callersStages[i] = engine.stagesRun();
        }
        assertThat(callersStages[1]).isLessThan(callersStages[0] / 2);
    }

    @Test
    void aTimedStepEndsAtAWholeGeneration() {
        HashLifeEngine engine = cramped(counting);
        for (int frame = 0; frame < 30; frame++) {
            long before = run.generation();
            run.start(Long.MAX_VALUE, 300_000L * frame);
            engine.advance(run);
            assertThat(run.generation()).isGreaterThan(before);
        }
        assertHolds(engine, LifeRule.CONWAY, SOUP);
    }

    @Test
    void theListenerRunsOnTheCallerAndMayReadAndInterrupt() {
        tick = TICK_FOR_LISTENERS;
        HashLifeEngine engine = cramped(counting);
        Thread caller = Thread.currentThread();
        int[] calls = {0};
        run.start(BigInteger.TWO.pow(40), done -> {
            assertThat(Thread.currentThread()).isSameAs(caller);
            assertHolds(engine, LifeRule.CONWAY, SOUP);
            if (++calls[0] == 4) {
                caller.interrupt();
            }
        });
        engine.advance(run);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(calls[0]).isEqualTo(4);
        step(engine, 16);
        assertHolds(engine, LifeRule.CONWAY, SOUP);
    }

    @Test
    void aListenerThatThrowsLeavesTheCellsWhole() {
        tick = TICK_FOR_LISTENERS;
        HashLifeEngine engine = cramped(counting);
        for (int round = 0; round < 4; round++) {
            run.start(BigInteger.TWO.pow(40), done -> {
                throw new IllegalStateException("enough");
            });
            assertThatThrownBy(() -> engine.advance(run)).hasMessage("enough");
        }
        step(engine, 16);
        assertHolds(engine, LifeRule.CONWAY, SOUP);
    }

    @Test
    void aStuckClosedOrDirectExecutorHoldsNothingUp() {
        List<Runnable> neverRun = new ArrayList<>();
        Executor closed = task -> {
            throw new RejectedExecutionException();
        };
        for (Executor executor : List.<Executor>of(neverRun::add, closed, Runnable::run)) {
            run.setGeneration(BigInteger.ZERO);
            HashLifeEngine engine = cramped(executor);
            step(engine, 128);
            assertHolds(engine, LifeRule.CONWAY, SOUP);
        }
        assertThat(neverRun).hasSize(THREADS - 1);
    }

    @Test
    void aTaskThatNeverRunsKeepsNoStoreAlive() {
        List<Runnable> neverRun = new ArrayList<>();
        Budget budget = Budget.ofUniverse(CRAMPED);
        WeakReference<Budget> reference = new WeakReference<>(budget);
        step(engine(LifeRule.CONWAY, SOUP, budget, neverRun::add), 128);
        budget = null;
        assertThat(neverRun).isNotEmpty();
        assertThat(Garbage.isCollected(reference)).isTrue();
    }

    @Test
    void aNarrowPatternCallsNoHelper() {
        step(engine(LifeRule.CONWAY, Patterns.GLIDER, Budget.ofUniverse(1 << 26), counting), 1L << 20);
        assertThat(hired).hasValue(0);
    }
}
