package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.analysis.Analysis;
import dev.lifekit.analysis.SearchLimit;
import dev.lifekit.analysis.SoupSearch;
import dev.lifekit.testing.OwnJvm;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** With default settings, all work stops growing before the heap is full. These JVMs exit at the first OutOfMemoryError. */
class HostTest {
    /** The concurrent collectors are left out, since what fits in their heaps depends on the timing of their threads. */
    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"G1, 32, 60", "Serial, 24, 0", "Parallel, 48, 40"})
    void nothingFillsTheHeap(String collector, int megabytes, int percentHeld) throws Exception {
        List<String> options = List.of(
                "-XX:+Use" + collector + "GC",
                "-Xmx" + megabytes + "m",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:+DisableExplicitGC");
        assertThat(OwnJvm.run(options, Jobs.class, String.valueOf(percentHeld))).endsWith("all is well");
    }

    /** Jobs that would each take more than any heap. The host holds a part of it. */
    static final class Jobs {
        private static final List<byte[]> HOST = new ArrayList<>();
        private static final SearchLimit NO_LIMIT = SearchLimit.DEFAULT.withPopulation(100_000_000);

        private Jobs() {}

        public static void main(String[] arguments) {
            long heap = Runtime.getRuntime().maxMemory();
            while (HOST.size() * 4096L < heap / 100 * Integer.parseInt(arguments[0])) {
                HOST.add(new byte[4096 - 16]);
            }
            all(heap).forEach((name, job) -> {
                if (arguments.length == 1 || name.matches(arguments[1])) {
                    System.out.println(name);
                    requireRefusal(job);
                }
            });
            // Half of the heap is within every limit, so whether it fits depends on the host alone.
            boolean crowded = Integer.parseInt(arguments[0]) >= 60;
            require(
                    !crowded
                            || requireRefusal(() -> Patterns.GLIDER.toIntArray(Bounds.of(0, 0, 1000, heap / 8000)))
                                    .isHeapFull(),
                    "it blamed the pattern");
            require(Analysis.settle(Universe.of(Patterns.R_PENTOMINO), NO_LIMIT).isPresent(), "small work fails too");
            System.out.print("all is well");
        }

        private static Map<String, Runnable> all(long heap) {
            int side = (int) Math.sqrt((double) heap); // of a square with a cell for each byte
            Map<String, Runnable> jobs = new LinkedHashMap<>();
            for (Backend backend : Backend.values()) {
                jobs.put("edits on " + backend, () -> fill(Universe.builder().backend(backend)));
            }
            for (String rule : List.of("WireWorld", "R2,C2,S5-9,B6-8", "345/2/4")) {
                jobs.put("edits under " + rule, () -> fill(Universe.builder().rule(LifeRule.parse(rule))));
            }
            jobs.put("edits on a board", () -> fill(Universe.builder().topology(Topology.torus(4096, 1 << 22))));
            for (Backend backend : List.of(Backend.BIT_PARALLEL, Backend.SPARSE)) {
                jobs.put("steps on " + backend, () -> explode(backend, side));
            }
            jobs.put("steps on HASHLIFE", Jobs::outgrowHashLife);
            jobs.put("a soup", () -> Pattern.random(5 * side / 2, 5 * side / 2, 0.5, 1));
            jobs.put("a builder", () -> {
                Pattern.Builder cells = Pattern.builder();
                for (long i = 0; i < heap; i++) {
                    cells.add(100 * i, i % 1000);
                }
            });
            jobs.put("an array", () -> Patterns.GLIDER.toIntArray(Bounds.of(0, 0, side / 2, side / 2)));
            jobs.put("text", () -> Patterns.GLIDER.toText(Bounds.of(0, 0, side * 3 / 4, side * 3 / 4)));
            jobs.put(
                    "a wide row",
                    () -> Pattern.filled(Bounds.of(0, 0, 1L << 40, 1)).forEachCell((x, y) -> {}));
            jobs.put("settle", () -> Analysis.settle(blocks(side / 4), NO_LIMIT));
            jobs.put("examine", () -> Analysis.examine(blocks(side / 4), NO_LIMIT));
            jobs.put("a thin torus", () -> {
                int length = (int) (heap / 200);
                Pattern row = Pattern.filled(Bounds.of(0, 0, length, 1));
                Analysis.settle(
                        Universe.builder()
                                .topology(Topology.torus(length, 4))
                                .pattern(row.union(row.translate(0, 2)))
                                .build(),
                        NO_LIMIT);
            });
            jobs.put("components", () -> Analysis.components(blocks(side / 4).snapshot(), 1));
            jobs.put("envelope", () -> Analysis.envelope(blocks(1 << 20), 1));
            jobs.put(
                    "a census",
                    () -> SoupSearch.builder()
                            .soups(number -> blocks(side / 4).snapshot())
                            .limit(NO_LIMIT)
                            .threads(2)
                            .build()
                            .run(0, 2));
            return jobs;
        }

        private static LimitExceededException requireRefusal(Runnable job) {
            try {
                job.run();
            } catch (LimitExceededException refused) {
                require(String.valueOf(refused.getMessage()).contains("limit"), refused.toString());
                return refused;
            }
            throw new AssertionError("it was not refused");
        }

        /** Places different soups until one is refused. A snapshot must then still find room. */
        private static void fill(Universe.Builder builder) {
            Universe universe = builder.build();
            long cells = 0;
            try {
                for (int i = 0; true; i++) {
                    Pattern soup = Pattern.random(256, 256, 0.5, i);
                    universe.place(soup.translate(i % 16 * 256L, i / 16 * 256L));
                    cells += soup.population();
                }
            } catch (LimitExceededException full) {
                require(cells > 100_000, "it was refused early");
                try {
                    require(universe.snapshot().population() == cells, "cells were lost");
                } catch (LimitExceededException noRoom) {
                    throw new AssertionError("it cannot be saved", noRoom);
                }
                throw full;
            }
        }

        /** Under this rule, each of these far-apart cells grows into a square. */
        private static void explode(Backend backend, int side) {
            Universe universe = Universe.builder()
                    .backend(backend)
                    .rule(LifeRule.parse("B12345678/S012345678"))
                    .build();
            for (int i = 0; i < side / 4; i++) {
                universe.set(10_000L * i, 0, true);
            }
            universe.step(4000);
        }

        /** HashLife forgets what it can, so only ever more distinct squares can fill it. */
        private static void outgrowHashLife() {
            Universe universe = Universe.builder().backend(Backend.HASHLIFE).build();
            for (int i = 0; true; i++) {
                universe.place(
                        Pattern.random(1024, 1024 << Math.min(i, 3), 0.4, i).translate(1100L * i, 0));
                universe.step();
            }
        }

        private static Universe blocks(int side) {
            Pattern blocks = Patterns.BLOCK;
            for (int apart = 4; apart < side; apart *= 2) {
                blocks = blocks.union(blocks.translate(apart, 0));
                blocks = blocks.union(blocks.translate(0, apart));
            }
            return Universe.of(blocks);
        }

        private static void require(boolean condition, String fault) {
            if (!condition) {
                throw new AssertionError(fault);
            }
        }
    }
}
