package dev.lifekit.bench;

import dev.lifekit.Backend;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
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
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Times HashLife on a young soup. Little repeats there, so the time is all spent on stepping the smallest nodes and on
 * the hash table of nodes.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class HashLifeBenchmark {
    private final Pattern soup = Pattern.random(256, 256, 0.5, 1);

    @Param({"B3/S23", "B36/S23", "B2-a/S12"})
    public String rule = "";

    @Benchmark
    public long soup() {
        Universe universe = Universe.builder()
                .rule(LifeRule.parse(rule))
                .backend(Backend.HASHLIFE)
                .pattern(soup)
                .build();
        universe.step(256);
        return universe.population();
    }
}
