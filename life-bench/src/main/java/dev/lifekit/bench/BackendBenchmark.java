package dev.lifekit.bench;

import dev.lifekit.Backend;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Compares the backends, each on the patterns that it has room for. The whole class takes about two minutes. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 5, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class BackendBenchmark {
    private static final Pattern FAR_GLIDERS = FarGliders.of(100);

    /** A soup of density 50% on a torus. It is made again for each run, because most of an old soup would sleep. */
    @State(Scope.Thread)
    public static class Soup {
        @Param({"DENSE", "SPARSE", "BIT_PARALLEL"})
        public Backend backend = Backend.AUTO;

        @Param({"64", "256", "1024"})
        public int side;

        private Universe universe = Universe.of(Pattern.EMPTY);

        @Setup(Level.Invocation)
        public void sow() {
            universe = on(backend, Pattern.random(side, side, 0.5, 1))
                    .topology(Topology.torus(side, side))
                    .build();
        }
    }

    @State(Scope.Thread)
    public static class AnyBackend {
        @Param
        public Backend backend = Backend.AUTO;
    }

    @State(Scope.Thread)
    public static class NotDense {
        @Param({"AUTO", "SPARSE", "BIT_PARALLEL", "HASHLIFE"})
        public Backend backend = Backend.AUTO;
    }

    /** Runs a new soup for 100 generations. */
    @Benchmark
    public Universe soup(Soup soup) {
        soup.universe.step(100);
        return soup.universe;
    }

    /** Runs the R-pentomino until it settles. */
    @Benchmark
    public long methuselah(AnyBackend choice) {
        return run(choice.backend, Patterns.R_PENTOMINO, 1103);
    }

    /** Runs the Gosper gun for 2,000 generations. */
    @Benchmark
    public long gun(AnyBackend choice) {
        return run(choice.backend, Patterns.GOSPER_GUN, 2000);
    }

    /** Runs 100 gliders that are far apart for 1,000 generations. */
    @Benchmark
    public long farGliders(NotDense choice) {
        return run(choice.backend, FAR_GLIDERS, 1000);
    }

    private static long run(Backend backend, Pattern pattern, int generations) {
        Universe universe = on(backend, pattern).build();
        universe.step(generations);
        return universe.population();
    }

    private static Universe.Builder on(Backend backend, Pattern pattern) {
        return Universe.builder().backend(backend).skipCycles(false).pattern(pattern);
    }
}
