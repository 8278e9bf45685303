package dev.lifekit.bench;

import dev.lifekit.Backend;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Measures how much a universe is slowed by checking whether its cells repeat ({@code skipCycles}), when they never do.
 * It runs a soup on a torus, under a rule whose soups do not settle.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class CycleSkippingBenchmark {
    @Param({"32", "256", "2048"})
    public int side;

    @Param({"false", "true"})
    public boolean skipCycles;

    private Universe universe = Universe.of(Pattern.EMPTY);

    @Setup
    public void fill() {
        universe = Universe.builder()
                .rule(LifeRule.parse("B34/S34"))
                .topology(Topology.torus(side, side))
                .backend(Backend.BIT_PARALLEL)
                .skipCycles(skipCycles)
                .pattern(Pattern.random(side, side, 0.5, 1))
                .build();
    }

    @Benchmark
    public void oneGeneration() {
        universe.step();
    }

    @Benchmark
    public void tenThousandGenerations() {
        universe.step(10_000);
    }
}
