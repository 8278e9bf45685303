package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.testing.Garbage;
import dev.lifekit.testing.OwnJvm;
import java.lang.ref.WeakReference;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Universes that run short of heap or stack. Those that need a small heap run in a JVM of their own. */
class ShortageTest {
    @ParameterizedTest
    @CsvSource({
        "64, crowdedHeap, AUTO",
        "64, crowdedHeap, BIT_PARALLEL",
        "32, fullBoard, BIT_PARALLEL",
        "32, fullPlane, SPARSE",
        "32, fullPlane, BIT_PARALLEL",
        "32, fullPlane, AUTO",
        "32, fullPlaneOfLongRange, BIT_PARALLEL",
        "32, fullPlane, HASHLIFE",
        "64, idleCaches, HASHLIFE",
        "32, restoreWhenFull, HASHLIFE",
        "32, crowdedBuild, AUTO"
    })
    void nothingIsLostOnASmallHeap(int megabytes, String scene, Backend backend) throws Exception {
        List<String> options =
                List.of("-Xmx" + megabytes + "m", "-XX:TieredStopAtLevel=1", "-XX:+ExitOnOutOfMemoryError");
        assertThat(OwnJvm.run(options, Scenes.class, scene, backend.name())).endsWith("all is well");
    }

    /** What the small JVMs do. They have no room for an assertion library. */
    static final class Scenes {
        private static final List<byte[]> HELD = new ArrayList<>();

        public static void main(String[] args) {
            Universe.Builder builder = Universe.builder().backend(Backend.valueOf(args[1]));
            switch (args[0]) {
                case "crowdedHeap" -> crowdedHeap(builder);
                case "fullBoard" -> fillAndSave(builder.topology(Topology.torus(512 * 16, 512 * 19)), 16 * 19);
                case "fullPlane" -> fillAndSave(builder, Integer.MAX_VALUE);
                case "fullPlaneOfLongRange" ->
                    fillAndSave(builder.rule(LifeRule.parse("R2,C2,S5-9,B6-8")), Integer.MAX_VALUE);
                case "crowdedBuild" -> crowdedBuild(builder);
                case "restoreWhenFull" -> restoreWhenFull(builder);
                case "idleCaches" -> idleCaches(builder);
                default -> throw new AssertionError(args[0]);
            }
            System.out.print("all is well");
        }

        private static void hold(int percent) {
            while (HELD.size() * 16_384L < Runtime.getRuntime().maxMemory() * percent / 100) {
                HELD.add(new byte[16_384]);
            }
        }

        private static void crowdedHeap(Universe.Builder builder) {
            Pattern dust = Pattern.random(11_000, 11_000, 0.0005, 1).translate(100, 100);
            Universe universe = builder.pattern(Patterns.GLIDER.transform(Symmetry.ROTATE_180))
                    .build();
            Pattern expected = universe.snapshot().translate(-150, -150);
            hold(60);
            try {
                universe.place(dust);
                universe.place(dust, PlaceMode.ERASE);
            } catch (LimitExceededException refused) {
                require(universe.population() == 5, "a part of the dust was placed");
            }
            HELD.clear();
            universe.clear(dust.bounds());
            universe.step(600);
            require(universe.snapshot().equals(expected), "the glider is not where it should be");
        }

        /** Places different soups until there are so many or one is refused, then copies them out. */
        private static void fillAndSave(Universe.Builder builder, int most) {
            Universe universe = builder.build();
            long cells = 0;
            try {
                for (int i = 0; i < most; i++) {
                    Pattern soup = Pattern.random(512, 512, 0.5, i).translate(i % 16 * 512L, i / 16 * 512L);
                    universe.place(soup);
                    cells += soup.population();
                }
                universe.step(2); // so that a board has both its buffers
                cells = universe.population();
            } catch (LimitExceededException full) {
                require(cells > 1_000_000, "it was refused early");
            }
            require(universe.snapshot().population() == cells, "the snapshot has other cells");
        }

        /** A universe that takes no more cells can still lose some, or have them all replaced. */
        private static void restoreWhenFull(Universe.Builder builder) {
            Universe universe = builder.build();
            int placed = 0;
            try {
                for (; true; placed++) {
                    universe.place(Pattern.random(1024, 1024, 0.5, placed).translate(1024L * placed, 0));
                }
            } catch (LimitExceededException full) {
                require(placed > 10, "it was refused early");
            }
            universe.clear(Bounds.of(0, 0, 1024L * placed, 3));
            Pattern other = Pattern.random(2048, 2048, 0.5, -1);
            universe.restore(other, 0);
            require(universe.population() == other.population(), "other cells were restored");
        }

        /** What forty universes have learnt would fill the heap, and the host then wants most of it. */
        private static void idleCaches(Universe.Builder builder) {
            builder.pattern(Patterns.ACORN.union(Patterns.GOSPER_GUN.translate(5000, 0)));
            List<Universe> universes = new ArrayList<>();
            for (int i = 0; i < 40; i++) {
                universes.add(builder.build());
                universes.get(i).step(1_000_000);
                for (int frame = 0; frame < i % 8; frame++) {
                    universes.get(i).step();
                    universes.get(i).set(-1_000_000, frame, true); // too lonely to last
                }
            }
            Universe expected = universes.get(0).copy();
            expected.step(101);
            hold(70);
            HELD.clear();
            for (Universe universe : universes) {
                universe.step(expected.generation() - universe.generation());
                require(universe.snapshot().equals(expected.snapshot()), "cells were lost with the cache");
            }
        }

        private static void crowdedBuild(Universe.Builder builder) {
            builder.topology(Topology.torus(8000, 8000)).pattern(Pattern.filled(Bounds.of(0, 0, 8000, 8000)));
            hold(75);
            try {
                builder.build();
                require(false, "it fitted");
            } catch (LimitExceededException refused) {
                HELD.clear();
            }
        }

        private static void require(boolean condition, String fault) {
            if (!condition) {
                throw new AssertionError(fault);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"SPARSE", "BIT_PARALLEL", "HASHLIFE", "AUTO"})
    void cellsThatWereClearedTakeNoRoom(Backend backend) {
        Universe universe =
                Universe.builder().backend(backend).memoryLimit(200_000).build();
        for (long i = 0; i < 41_000; i++) {
            universe.set(100 * i, 100 * i, true);
            universe.set(100 * i, 100 * i, false);
        }
        assertThat(universe.isEmpty()).isTrue();
    }

    @Test
    void aDeepTreeOnASmallStackWorksOrIsRefused() throws Exception {
        BigInteger far = BigInteger.TEN.pow(300);
        Universe roomy = Universe.of(Patterns.GOSPER_GUN);
        roomy.step(far);
        Pattern deep = roomy.snapshot();
        Pattern twin = roomy.snapshot();
        Universe cramped = Universe.of(Patterns.GOSPER_GUN);
        List<Runnable> jobs = List.of(
                () -> cramped.step(far),
                () -> assertThat(deep.translate(1, 1).translate(-1, -1).equals(twin))
                        .isTrue(),
                () -> assertThat(deep.transform(Symmetry.ROTATE_180).exactPopulation())
                        .isEqualTo(twin.exactPopulation()),
                () -> assertThat(deep.union(twin).hashCode()).isEqualTo(twin.hashCode()),
                () -> assertThat(Universe.of(deep).copy().toString()).contains("beyond"));
        for (Runnable job : jobs) {
            FutureTask<Void> task = new FutureTask<>(() -> {
                try {
                    job.run();
                } catch (LimitExceededException refused) {
                    assertThat(refused).hasMessageContaining("stack");
                }
                return null;
            });
            new Thread(null, task, "small stack", 160 << 10).start();
            task.get();
        }
        cramped.step(far.subtract(cramped.exactGeneration()));
        assertThat(cramped.snapshot().equals(deep)).isTrue();
    }

    @Test
    void aTaskThatNeverRunsKeepsNoUniverseAlive() {
        List<Runnable> queue = new ArrayList<>();
        Executor stuck = queue::add;
        Universe universe = Universe.builder()
                .topology(Topology.torus(2000, 2000))
                .pattern(Pattern.random(2000, 2000, 0.5, 1))
                .threads(2)
                .executor(stuck)
                .build();
        universe.step(8);
        assertThat(queue).isNotEmpty();
        WeakReference<Object> surface =
                new WeakReference<>(universe.driver().settings().surface());
        universe = null;
        assertThat(Garbage.isCollected(surface)).isTrue();
        queue.forEach(Runnable::run);
    }

    @Test
    void anEngineThatAnEditReplacesIsLetGo() {
        Universe universe = Universe.of(Patterns.GLIDER);
        universe.step();
        WeakReference<Object> first = new WeakReference<>(universe.driver().engine());
        universe.restore(Pattern.filled(Bounds.of(0, 0, 1 << 20, 1 << 20)), 0);
        assertThat(Garbage.isCollected(first)).isTrue();
        assertThat(universe.backend()).isEqualTo(Backend.HASHLIFE);
    }

    @Test
    void aBoardTooLargeForB0IsRefusedWhateverTheLimit() {
        Universe.Builder builder = Universe.builder()
                .rule(LifeRule.parse("B0/S8"))
                .topology(Topology.torus(2_000_000_000, 2_000_000_000))
                .memoryLimit(Long.MAX_VALUE)
                .backend(Backend.BIT_PARALLEL);
        assertThatThrownBy(builder::build).isInstanceOf(LimitExceededException.class);
    }

    @ParameterizedTest
    @EnumSource(names = {"HASHLIFE", "BIT_PARALLEL"})
    void anInterruptEndsALongVisit(Backend backend) {
        Universe universe = Universe.builder()
                .backend(backend)
                .pattern(Pattern.filled(Bounds.of(0, 0, 4000, 4000)))
                .build();
        long[] visits = {0};
        try {
            assertThatThrownBy(() -> universe.stepAndVisit((x, y) -> {}, (x, y) -> {
                        visits[0]++;
                        Thread.currentThread().interrupt();
                    }))
                    .isInstanceOf(StepInterruptedException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(visits[0]).isLessThan(100_000);
        assertThat(universe.generation()).isEqualTo(1);
        assertThat(universe.population())
                .as("four corners, and a birth beside each inner edge cell")
                .isEqualTo(4 + 4 * 3998);
    }
}
