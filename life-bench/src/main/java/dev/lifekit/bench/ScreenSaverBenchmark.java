package dev.lifekit.bench;

import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.PlaceMode;
import dev.lifekit.Topology;
import dev.lifekit.Trails;
import dev.lifekit.Universe;
import dev.lifekit.Viewport;
import dev.lifekit.analysis.StagnationWatcher;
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

/**
 * Times the calls that a screen saver makes for each picture, on a 1920x1080 torus with every setting at its default.
 * Add {@code -prof gc} to measure allocation.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class ScreenSaverBenchmark {
    private static final int WIDTH = 1920;
    private static final int HEIGHT = 1080;
    private static final Viewport VIEW = Viewport.of(0, 0, WIDTH, HEIGHT);
    private static final Pattern SOUP = Pattern.random(WIDTH, HEIGHT, 0.35, 1);
    private static final Pattern GLIDER = Patterns.GLIDER.moveTo(900, 500);
    private static final int[] LIVE = Trails.gradient(90, 0xFFFFFF, 0x2563EB);
    private static final int[] DEAD = Trails.gradient(30, 0xB03A5B, 0x000000);

    /** A soup that is restarted for each JMH iteration, because a young soup has the most cells to draw. */
    @State(Scope.Thread)
    public static class Young {
        @Param({"Life", "Brian's Brain"})
        public String rule = "Life";

        private final int[] pixels = new int[WIDTH * HEIGHT];
        private final Trails trails = new Trails();
        private Universe universe = torus(LifeRule.CONWAY);
        private int[] palette = {};

        @Setup(Level.Iteration)
        public void sow() {
            universe = torus(LifeRule.parse(rule));
            palette = universe.rule().palette();
        }
    }

    /**
     * A soup that has settled, so that the {@link StagnationWatcher} is checking it for repeats nearly all the time.
     */
    @State(Scope.Thread)
    public static class Settled {
        private final Universe universe = torus(LifeRule.CONWAY);
        private final StagnationWatcher watcher = StagnationWatcher.of(universe, 120);

        @Setup
        public void burnOut() {
            while (!watcher.isStagnant()) {
                universe.step();
            }
        }
    }

    /** A soup that is too large for a screen, and a zoomed-out view that shows all of it. */
    @State(Scope.Thread)
    public static class Vast {
        private final Universe universe = Universe.builder()
                .topology(Topology.torus(8192, 8192))
                .pattern(Pattern.random(8192, 8192, 0.35, 1))
                .build();
        private final Viewport view = Viewport.of(0, 0, 512, 512).withCellsPerPixel(16);
        private final int[] pixels = new int[512 * 512];
    }

    /** Advances by one generation, and draws every cell in the colour of its state. */
    @Benchmark
    public int[] frameOfStates(Young young) {
        young.universe.step();
        young.universe.render(VIEW, young.pixels, young.palette);
        return young.pixels;
    }

    /** Advances by one generation, and draws every cell in a colour that shows its age. */
    @Benchmark
    public int[] frameOfTrails(Young young) {
        young.universe.step();
        young.trails.update(young.universe, VIEW);
        young.trails.render(young.pixels, LIVE, DEAD);
        return young.pixels;
    }

    @Benchmark
    public void xorAGlider(Young young) {
        young.universe.place(GLIDER, PlaceMode.XOR);
    }

    /**
     * Advances by one generation, and calls {@link StagnationWatcher#isStagnant}. The slowest calls matter most, so
     * read the percentiles in JMH's report.
     */
    @Benchmark
    @BenchmarkMode(Mode.SampleTime)
    public boolean stepAndWatch(Settled settled) {
        settled.universe.step();
        return settled.watcher.isStagnant();
    }

    /** Steps, draws and counts the cells, as a pattern viewer does for each picture. */
    @Benchmark
    public long frameZoomedOut(Vast vast) {
        vast.universe.step();
        vast.universe.render(vast.view, vast.pixels, 0xFFFFFF, 0);
        return vast.universe.population();
    }

    private static Universe torus(LifeRule rule) {
        return Universe.builder()
                .rule(rule)
                .topology(Topology.torus(WIDTH, HEIGHT))
                .pattern(SOUP)
                .build();
    }
}
