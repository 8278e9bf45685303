package dev.lifekit.bench;

import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import dev.lifekit.Viewport;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Times the calls that a program which embeds the library typically makes, with every setting at its default. Add
 * {@code -prof gc} to measure allocation.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class EmbeddingBenchmark {
    /** A soup on a torus that has the size of a screen. */
    @State(Scope.Thread)
    public static class Screen {
        /**
         * The soup is restarted after this number of drawn generations, because a young soup has the most cells to
         * draw. The restart is timed too.
         */
        private static final int FRAMES_PER_SOUP = 300;

        private final Pattern soup = Pattern.random(1920, 1080, 0.5, 1);
        private final Universe universe = torus(1920, 1080, soup);
        private final Viewport view = Viewport.of(0, 0, 1920, 1080);
        private final int[] pixels = new int[1920 * 1080];
    }

    /** A soup on a 4096x4096 torus. It is not restarted, so it calms down while it is being measured. */
    @State(Scope.Thread)
    public static class LargeBoard {
        private final Universe universe = torus(4096, 4096, Pattern.random(4096, 4096, 0.5, 1));
    }

    private final Pattern smallSoup = Pattern.random(16, 16, 0.5, 1);

    /** Advances by one generation, and draws every pixel of the screen. */
    @Benchmark
    public int[] frame(Screen screen) {
        if (screen.universe.generation() == Screen.FRAMES_PER_SOUP) {
            screen.universe.restore(screen.soup, 0);
        }
        screen.universe.step();
        screen.universe.render(screen.view, screen.pixels, 0xFFFFFF, 0);
        return screen.pixels;
    }

    @Benchmark
    public void steadyStep(LargeBoard board) {
        board.universe.step();
    }

    /** Builds a 16x16 torus and runs it for 100 generations. */
    @Benchmark
    public long smallRun() {
        Universe universe = torus(16, 16, smallSoup);
        universe.step(100);
        return universe.population();
    }

    private static Universe torus(int width, int height, Pattern cells) {
        return Universe.builder()
                .topology(Topology.torus(width, height))
                .pattern(cells)
                .build();
    }
}
