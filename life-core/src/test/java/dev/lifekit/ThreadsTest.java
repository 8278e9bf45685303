package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThreadsTest {
    /** Large enough that both boards and tiles share their passes. */
    private static final Pattern SOUP = Pattern.random(1500, 1500, 0.4, 1);

    private final ExecutorService pool = Executors.newFixedThreadPool(8);
    private final AtomicInteger tasks = new AtomicInteger();
    private final Executor counting = task -> {
        tasks.incrementAndGet();
        pool.execute(task);
    };

    @AfterEach
    void stopThePool() {
        pool.shutdown();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            value = {
                "plane B3/S23",
                "T1500,1500 B3/S23",
                "P1500,1501 B36/S23",
                "K1500*,1500 B3/S23",
                "T0,1500 B3/S23",
                "T1500,1500 B3/S234(0.2)~5",
                "plane B3(0.9)/S23~5",
                "T1500,1500 LifeSuper",
                "T1500,1500 R2,C3,S4-9,B6-8"
            })
    void threadsChangeNoResult(String topology, String rule) throws InterruptedException, ExecutionException {
        Universe.Builder builder = Universe.builder()
                .topology(Topology.parse(topology))
                .rule(LifeRule.parse(rule))
                .pattern(SOUP);
        Pattern alone =
                run(builder.backend(LifeRule.parse(rule).stateCount() > 2 ? Backend.BIT_PARALLEL : Backend.SPARSE));
        PolledThread.perform(caller -> {
            builder.backend(Backend.BIT_PARALLEL).threads(3).executor(sureToHelp(caller));
            assertThat(run(builder)).isEqualTo(alone);
            // A helper asks whether to stop only when it has taken items, which nobody else will then step.
            assertThat(caller.pollsByOthers()).isPositive();
        });
    }

    /** Holds the caller back until a helper has worked, however the threads are scheduled. After that they all race. */
    private Executor sureToHelp(PolledThread caller) {
        return task -> {
            if (caller.pollsByOthers() > 0) {
                pool.execute(task);
            } else {
                CompletableFuture.runAsync(task, pool).join();
            }
        };
    }

    private static Pattern run(Universe.Builder builder) {
        Universe universe = builder.build();
        for (int generations : new int[] {8, 1, 1, 1, 1, 1, 2}) {
            universe.step(generations);
        }
        return universe.snapshot();
    }

    @Test
    void smallWorkIsNotShared() {
        run(Universe.builder().pattern(Patterns.ACORN).threads(4).executor(counting));
        assertThat(tasks).hasValue(0);
    }

    @Test
    void aClosedOrStuckExecutorHoldsNothingUp() {
        Universe.Builder builder = Universe.builder().pattern(SOUP).backend(Backend.BIT_PARALLEL);
        Pattern alone = run(builder);
        List<Runnable> neverRun = new ArrayList<>();
        assertThat(run(builder.threads(3).executor(neverRun::add))).isEqualTo(alone);
        assertThat(neverRun).hasSize(2);
        assertThat(run(builder.executor(task -> {
                    throw new RejectedExecutionException();
                })))
                .isEqualTo(alone);
    }

    @Test
    void manyUniversesOnManyThreadsShareOnePattern() throws InterruptedException, ExecutionException {
        Pattern shared = Pattern.random(40, 40, 0.4, 2);
        LifeRule rule = LifeRule.parse("B368/S245"); // no other test has compiled it
        Reference reference = new Reference(rule, Topology.plane());
        reference.cells = Reference.cellsOf(Pattern.random(40, 40, 0.4, 2));
        reference.step(50);
        List<Backend> backends = List.of(Backend.values());
        List<Callable<Pattern>> runs = new ArrayList<>();
        for (int i = 0; i < 60; i++) {
            Backend backend = backends.get(i % backends.size());
            int shift = i;
            runs.add(() -> {
                Universe universe = Universe.builder()
                        .rule(rule)
                        .backend(backend)
                        .pattern(shared.translate(shift, 0))
                        .build();
                universe.step(50);
                return universe.snapshot().translate(-shift, 0);
            });
        }
        for (Future<Pattern> result : pool.invokeAll(runs)) {
            assertThat(result.get()).isEqualTo(Reference.patternOf(reference.cells));
        }
    }
}
