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

/** The parts of a frame on a 1920x1080 torus, with every setting at its default. Add {@code -prof gc} for allocation. */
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

    /** A young soup has the most to draw, so each iteration starts a new one. */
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

    /** A soup that has burnt out, so that the watcher is checking it nearly all the time. */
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

    /** A soup too large for a screen, of which a window shows all. */
    @State(Scope.Thread)
    public static class Vast {
        private final Universe universe = Universe.builder()
                .topology(Topology.torus(8192, 8192))
                .pattern(Pattern.random(8192, 8192, 0.35, 1))
                .build();
        private final Viewport view = Viewport.of(0, 0, 512, 512).withCellsPerPixel(16);
        private final int[] pixels = new int[512 * 512];
    }

    /** One step, and all its pixels in the colours of their states. */
    @Benchmark
    public int[] frameOfStates(Young young) {
        young.universe.step();
        young.universe.render(VIEW, young.pixels, young.palette);
        return young.pixels;
    }

    /** One step, and all its pixels in the colours of their ages. */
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

    /** One step and one call of the watcher. The slowest calls are what counts, so read the percentiles. */
    @Benchmark
    @BenchmarkMode(Mode.SampleTime)
    public boolean stepAndWatch(Settled settled) {
        settled.universe.step();
        return settled.watcher.isStagnant();
    }

    /** What the viewers do for each frame. */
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
