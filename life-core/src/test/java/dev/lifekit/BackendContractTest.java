package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.internal.kernel.Generator;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.EnumSource.Mode;

/** What every backend must do. The build runs it with each kernel, and again with vectors of two lanes. */
class BackendContractTest {
    private static final long EDGE = 1L << 61;

    private static Universe.Builder on(Backend backend) {
        return Universe.builder().backend(backend).skipCycles(false);
    }

    @Test
    void runsTheKernelThatThisJvmAllows() {
        Kernel expected = ThisJvm.lanes() > 0 ? Kernel.VECTOR : Kernel.PLAIN;
        for (Topology topology : List.of(Topology.plane(), Topology.torus(64, 64))) {
            Universe universe = on(Backend.BIT_PARALLEL)
                    .topology(topology)
                    .pattern(Patterns.ACORN)
                    .build();
            universe.step(10);
            assertThat(universe.kernel()).as(universe.kernelReason()).isEqualTo(expected);
            if (expected == Kernel.VECTOR) {
                assertThat(universe.kernelReason())
                        .isEqualTo("the Vector API is present, with " + 64 * ThisJvm.lanes() + "-bit vectors");
            } else if (ThisJvm.lanesWithTheModule() > 0) {
                assertThat(universe.kernelReason()).contains("--add-modules");
            }
        }
    }

    /** Each of the build's runs says what it is meant to test, so that a lost JVM option is noticed. */
    @Test
    void thisRunHasTheVectorsThatTheBuildMeant() {
        int expected = switch (System.getProperty("expectedVectors", "unknown")) {
            case "none" -> 0;
            case "widest" -> ThisJvm.lanesWithTheModule();
            case "two lanes" -> ThisJvm.runsC2() ? 2 : 0;
            default -> ThisJvm.lanes();
        };
        assertThat(Generator.mostLanes()).isEqualTo(expected);
    }

    @ParameterizedTest
    @EnumSource(mode = Mode.EXCLUDE, names = "AUTO")
    void saysWhichBackendRuns(Backend backend) {
        Universe universe = on(backend).build();
        assertThat(universe.backend()).isEqualTo(backend);
        assertThat(universe.kernel() == Kernel.NONE).isEqualTo(backend != Backend.BIT_PARALLEL);
    }

    @ParameterizedTest
    @EnumSource(mode = Mode.EXCLUDE, names = "HASHLIFE")
    void solvesTheTextbookBoards(Backend backend) {
        assertThat(next(backend, new int[][] {{0, 1, 0}, {0, 0, 1}, {1, 1, 1}})).isDeepEqualTo(new int[][] {
            {0, 0, 0}, {1, 0, 1}, {0, 1, 1}
        });
        assertThat(next(backend, new int[][] {{1}})).isDeepEqualTo(new int[][] {{0}});
        assertThat(next(backend, new int[][] {{1, 1}, {1, 1}})).isDeepEqualTo(new int[][] {{1, 1}, {1, 1}});
        assertThat(next(backend, new int[][] {{0, 0, 0}, {1, 1, 1}, {0, 0, 0}})).isDeepEqualTo(new int[][] {
            {0, 1, 0}, {0, 1, 0}, {0, 1, 0}
        });
        assertThat(next(backend, new int[][] {{1, 0, 0}, {0, 0, 0}, {0, 0, 1}})).isDeepEqualTo(new int[3][3]);
    }

    private static int[][] next(Backend backend, int[][] rows) {
        Topology board = Topology.bounded(rows[0].length, rows.length);
        Universe universe =
                on(backend).topology(board).pattern(Pattern.of(rows)).build();
        universe.step();
        return universe.snapshot().toIntArray(board.bounds());
    }

    @ParameterizedTest
    @EnumSource
    void methuselahsReachTheirPublishedPopulations(Backend backend) {
        assertThat(populationAfter(backend, Patterns.DIEHARD, 129)).isPositive();
        assertThat(populationAfter(backend, Patterns.DIEHARD, 130)).isZero();
        if (backend != Backend.DENSE) { // their gliders make that ten billion cell updates; see the next test
            assertThat(populationAfter(backend, Patterns.R_PENTOMINO, 1103)).isEqualTo(116);
            assertThat(populationAfter(backend, Patterns.ACORN, 5206)).isEqualTo(633);
        }
    }

    @Test
    @Tag("slow")
    void theDenseBackendRunsTheLongOnesToo() {
        assertThat(populationAfter(Backend.DENSE, Patterns.R_PENTOMINO, 1103)).isEqualTo(116);
        assertThat(populationAfter(Backend.DENSE, Patterns.ACORN, 5206)).isEqualTo(633);
    }

    @ParameterizedTest
    @EnumSource(names = {"HASHLIFE", "AUTO"})
    void theAcornNeedsLittleMemory(Backend backend) {
        Universe acorn =
                new TestClock(10_000).build(on(backend).pattern(Patterns.ACORN).memoryLimit(30_000));
        acorn.step(5206);
        assertThat(acorn.population()).isEqualTo(633);
    }

    private static long populationAfter(Backend backend, Pattern pattern, int generations) {
        Universe universe = on(backend).pattern(pattern).build();
        universe.step(generations);
        return universe.population();
    }

    @ParameterizedTest
    @EnumSource(mode = Mode.EXCLUDE, names = "HASHLIFE")
    void aGliderCirclesATorus(Backend backend) {
        Universe universe = on(backend)
                .topology(Topology.torus(8, 8))
                .pattern(Patterns.GLIDER)
                .build();
        universe.step(16);
        assertThat(universe.snapshot()).isEqualTo(Patterns.GLIDER.translate(4, 4));
        universe.step(16);
        assertThat(universe.snapshot()).isEqualTo(Patterns.GLIDER);
    }

    @ParameterizedTest
    @EnumSource(mode = Mode.EXCLUDE, names = "DENSE")
    void distanceCostsNothing(Backend backend) {
        Pattern far = Patterns.GLIDER.moveTo(-EDGE, -EDGE).union(Patterns.GLIDER.moveTo(EDGE - 100, EDGE - 100));
        Universe universe = on(backend).pattern(far).build();
        universe.step(40);
        assertThat(universe.snapshot()).isEqualTo(far.translate(10, 10));
    }

    @ParameterizedTest
    @EnumSource(names = {"DENSE", "SPARSE", "BIT_PARALLEL"})
    void stopsAtTheLastGenerationInRange(Backend backend) {
        for (Symmetry heading : List.of(Symmetry.IDENTITY, Symmetry.ROTATE_180)) {
            Pattern start = Patterns.GLIDER.translate(0, EDGE - 12);
            Universe universe = on(backend).pattern(start.transform(heading)).build();
            assertThatThrownBy(() -> universe.step(1000)).isInstanceOf(LimitExceededException.class);
            // This phase puts a cell in a new row on its very next step, and after 40 it is on the last row.
            assertThat(universe.generation()).isEqualTo(40);
            assertThat(universe.snapshot()).isEqualTo(start.translate(10, 10).transform(heading));
            universe.clear();
            universe.place(Patterns.BLOCK.moveTo(EDGE - 1, -EDGE));
            universe.step(5);
            assertThat(universe.snapshot()).isEqualTo(Patterns.BLOCK.moveTo(EDGE - 1, -EDGE));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aFullMemoryLosesNothing(Backend backend) {
        Universe.Builder builder = on(backend).rule(LifeRule.SEEDS).pattern(Pattern.random(8, 8, 0.5, 1));
        Universe unlimited = builder.backend(Backend.BIT_PARALLEL).build();
        Universe limited = builder.backend(backend).memoryLimit(60_000).build();
        assertThatThrownBy(() -> limited.step(100_000))
                .isInstanceOf(LimitExceededException.class)
                .hasMessageContaining("memory limit");
        unlimited.step(limited.generation());
        assertThatThrownBy(() -> limited.place(Pattern.random(700, 700, 0.5, 2)))
                .isInstanceOf(LimitExceededException.class);
        assertThat(limited.generation()).isPositive();
        assertThat(limited.snapshot()).isEqualTo(unlimited.snapshot());
    }

    @ParameterizedTest
    @EnumSource
    void anInterruptStopsAtAWholeGeneration(Backend backend) throws InterruptedException, ExecutionException {
        Universe.Builder builder = on(backend).rule(LifeRule.SEEDS).pattern(Pattern.random(300, 300, 0.3, 3));
        Universe universe = new TestClock(10_000).build(builder);
        Universe undisturbed = builder.backend(Backend.BIT_PARALLEL).build();
        PolledThread.perform(stepper -> {
            for (int polls : new int[] {2, 3, 5, 17, 100}) {
                stepper.interruptAfterPolls(polls);
                assertThatThrownBy(() -> universe.step(1L << 40)).isInstanceOf(StepInterruptedException.class);
                assertThat(Thread.interrupted()).isTrue();
                universe.step(9);
                undisturbed.step(universe.generation() - undisturbed.generation());
                assertThat(universe.snapshot()).isEqualTo(undisturbed.snapshot());
            }
        });
    }

    @ParameterizedTest
    @EnumSource
    void aTimeBudgetEndsAnEndlessStep(Backend backend) {
        Universe universe =
                new TestClock(200_000).build(on(backend).rule(LifeRule.SEEDS).pattern(Pattern.random(50, 50, 0.3, 4)));
        long done = universe.stepFor(Duration.ofMillis(10), Long.MAX_VALUE);
        assertThat(done).isPositive().isEqualTo(universe.generation());
        assertThat(universe.stepFor(Duration.ofDays(1), 3)).isEqualTo(3);
        assertThat(universe.stepFor(Duration.ofDays(1), 0)).isZero();
    }

    @ParameterizedTest
    @EnumSource
    void aListenerFollowsALongStepAndCanEndIt(Backend backend) {
        Universe universe = new TestClock(2_000_000)
                .build(on(backend)
                        .rule(LifeRule.SEEDS)
                        .pattern(Pattern.random(50, 50, 0.3, 5))
                        .generation(7));
        List<BigInteger> reports = new ArrayList<>();
        assertThatThrownBy(() -> universe.step(BigInteger.TEN.pow(12), done -> {
                    assertThat(done.longValue() + 7).isEqualTo(universe.generation());
                    reports.add(done);
                    if (reports.size() == 3) {
                        universe.clear();
                    }
                }))
                .isInstanceOf(IllegalStateException.class);
        assertThat(reports).hasSize(3).isSorted();
        assertThat(universe.isEmpty()).isFalse();
    }
}
