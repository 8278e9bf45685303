package dev.lifekit.bench;

import dev.lifekit.Backend;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import dev.lifekit.io.PatternFiles;
import java.io.IOException;
import java.nio.file.Path;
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
import org.openjdk.jmh.annotations.Timeout;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Compares the backends, each on the work that it can do. One operation builds a universe, runs it and counts its
 * cells. The whole class takes about two minutes. With {@code -p file=PATTERN -p generations=N}, it times that file
 * instead.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 8, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Timeout(time = 20)
public class BackendBenchmark {
    private static final Pattern FAR_GLIDERS = FarGliders.of(100);
    private static final Pattern SMALL_SOUP = Pattern.random(128, 128, 0.5, 1);

    /** Makes JMH run a benchmark once on each of the five backends. */
    @State(Scope.Thread)
    public static class AnyBackend {
        @Param
        public Backend backend = Backend.AUTO;
    }

    /** Makes JMH run a benchmark on each backend but {@code DENSE}, which cannot hold a pattern that spreads far. */
    @State(Scope.Thread)
    public static class NotDense {
        @Param({"AUTO", "SPARSE", "BIT_PARALLEL", "HASHLIFE"})
        public Backend backend = Backend.AUTO;
    }

    /** A torus with half of its cells alive. HashLife runs only on the plane, so it is left out. */
    @State(Scope.Thread)
    public static class Soup {
        @Param({"AUTO", "DENSE", "SPARSE", "BIT_PARALLEL"})
        public Backend backend = Backend.AUTO;

        @Param({"64", "1024"})
        public int side;

        private Universe.Builder torus = Universe.builder();

        @Setup
        public void fill() {
            torus = with(Pattern.random(side, side, 0.5, 1)).topology(Topology.torus(side, side));
        }
    }

    /** The user's pattern file, with its own rule and board. */
    @State(Scope.Thread)
    public static class OwnFile {
        @Param("")
        public String file = "";

        @Param("1000")
        public long generations;

        private Universe.Builder contents = Universe.builder();

        @Setup
        public void read() throws IOException {
            contents = PatternFiles.read(Path.of(file)).toUniverseBuilder();
        }
    }

    @Benchmark
    @Work("A {side}x{side} soup on a torus, 50 generations")
    public long soup(Soup soup) {
        return run(soup.torus, soup.backend, 50);
    }

    @Benchmark
    @Work("A 128x128 soup on the plane, 200 single steps")
    public long frames(AnyBackend choice) {
        Universe universe = with(SMALL_SOUP).backend(choice.backend).build();
        for (int frame = 0; frame < 200; frame++) {
            universe.step();
        }
        return universe.population();
    }

    @Benchmark
    @Work("The R-pentomino, until it settles at 1,103")
    public long methuselah(AnyBackend choice) {
        return run(with(Patterns.R_PENTOMINO), choice.backend, 1103);
    }

    @Benchmark
    @Work("The Gosper gun, 16,384 generations")
    public long gun(NotDense choice) {
        return run(with(Patterns.GOSPER_GUN), choice.backend, 16_384);
    }

    @Benchmark
    @Work("100 gliders far apart, 1,000 generations")
    public long farGliders(NotDense choice) {
        return run(with(FAR_GLIDERS), choice.backend, 1000);
    }

    @Benchmark
    @Work("{file}, {generations} generations")
    public long ownFile(OwnFile own, AnyBackend choice) {
        return run(own.contents, choice.backend, own.generations);
    }

    private static Universe.Builder with(Pattern pattern) {
        return Universe.builder().pattern(pattern);
    }

    private static long run(Universe.Builder builder, Backend backend, long generations) {
        Universe universe = builder.backend(backend).skipCycles(false).build();
        universe.step(generations);
        return universe.exactPopulation().longValue();
    }
}
