package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.lifekit.internal.kernel.Generator;
import dev.lifekit.internal.kernel.Term;
import dev.lifekit.testing.OwnJvm;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.junit.jupiter.api.Test;

class MemoryTest {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /**
     * Vectors are objects until the JIT has compiled their loop. With {@code -Xbatch} a thread waits for the compiler, so that
     * happens after a certain amount of work, whatever the speed of the machine.
     */
    private static List<String> measure(Class<?> main) throws Exception {
        String output = OwnJvm.run(List.of("-Xbatch", "--add-modules=jdk.incubator.vector"), main);
        return output.lines().filter(line -> !line.startsWith("WARNING")).toList();
    }

    /** Returns 0 once a hundred calls in a row allocate nothing, or else the bytes of the last hundred of many. */
    private static long steadyAllocation(Runnable work) {
        long bytes = Long.MAX_VALUE;
        for (int round = 0; round < 500 && bytes > 0; round++) {
            long before = THREADS.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 100; i++) {
                work.run();
            }
            bytes = THREADS.getCurrentThreadAllocatedBytes() - before;
        }
        return bytes;
    }

    @Test
    void aSteadyFrameAllocatesNothing() throws Exception {
        assertThat(measure(SteadyFrames.class)).hasSize(7).allMatch(line -> line.endsWith(" allocates 0 bytes"));
    }

    static final class SteadyFrames {
        private SteadyFrames() {}

        public static void main(String[] arguments) {
            Viewport view = Viewport.of(0, 0, 150, 100).withCellsPerPixel(2);
            int[] pixels = new int[150 * 100];
            CellVisitor visitor = (x, y) -> pixels[0]++;
            for (String topology : List.of("torus:300x200", "bounded:300x200", "plane")) {
                for (Backend backend : List.of(Backend.BIT_PARALLEL, Backend.SPARSE)) {
                    Universe universe = new TestClock(1000)
                            .build(Universe.builder()
                                    .topology(Topology.parse(topology))
                                    .backend(backend)
                                    .pattern(Patterns.PULSAR
                                            .moveTo(50, 58)
                                            .union(Patterns.PENTADECATHLON.moveTo(110, 128))));
                    Pattern still = universe.snapshot();
                    long bytes = steadyAllocation(() -> {
                        still.render(view, pixels, 1, 0);
                        universe.step();
                        universe.render(view, pixels, 1, 0);
                        universe.forEachCell(visitor);
                    });
                    System.out.println(backend + " on " + topology + " allocates " + bytes + " bytes");
                }
            }
            System.out.println("Trails allocates " + framesWithTrails() + " bytes");
        }

        private static long framesWithTrails() {
            Universe universe = new TestClock(1000)
                    .build(Universe.builder()
                            .topology(Topology.torus(200, 100))
                            .pattern(Pattern.random(200, 100, 0.4, 1)));
            Viewport view = Viewport.of(0, 0, 200, 100);
            int[] pixels = new int[200 * 100];
            int[] colours = Trails.gradient(8, 0xFFFFFF, 0);
            Trails trails = new Trails();
            return steadyAllocation(() -> {
                universe.step();
                trails.update(universe, view);
                trails.render(pixels, colours, colours);
            });
        }
    }

    @Test
    void vectorsStayInRegistersAfterOtherCodeHasUsedAnotherWidth() throws Exception {
        assertThat(measure(AfterNarrowVectors.class)).containsExactly("The expected kernel allocates 0 bytes");
    }

    static final class AfterNarrowVectors {
        private AfterNarrowVectors() {}

        public static void main(String[] arguments) throws ReflectiveOperationException {
            for (int lanes = 1; lanes < Generator.mostLanes(); lanes *= 2) {
                Generator out = new Generator();
                Term words = out.array(0, long[].class);
                Term vector = out.let(words.vectorAt(out.count(), lanes));
                out.store(words, out.count(), vector.shiftedLeft(1).xor(vector).and(5));
                ObjIntConsumer<Object[]> narrow = out.load();
                for (int i = 0; i < 2000; i++) {
                    narrow.accept(new Object[] {new long[lanes]}, 0);
                }
            }
            Universe universe = Universe.builder()
                    .backend(Backend.BIT_PARALLEL)
                    .pattern(Patterns.PULSAR)
                    .build();
            boolean expected = universe.kernel() == (ThisJvm.lanes() > 0 ? Kernel.VECTOR : Kernel.PLAIN);
            System.out.print((expected ? "The expected kernel" : universe.kernelReason()) + " allocates "
                    + steadyAllocation(universe::step) + " bytes");
        }
    }

    @Test
    void aFlyingGliderLeavesNoTilesBehind() {
        Universe universe = Universe.builder()
                .backend(Backend.BIT_PARALLEL)
                .skipCycles(false)
                .memoryLimit(100_000) // 80 tiles, and it crosses 8,000
                .pattern(Patterns.GLIDER)
                .build();
        universe.step(1_000_000);
        assertThat(universe.snapshot()).isEqualTo(Patterns.GLIDER.translate(250_000, 250_000));
    }

    @Test
    void aFullBoardTakesUnderTwoAndAHalfBitsACell() throws Exception {
        List<String> lines = measure(FullBoard.class);
        assertThat(lines).hasSize(2).first().as("bytes in steady steps").isEqualTo("0");
        assertThat(Double.parseDouble(lines.get(1))).isBetween(2.0, 2.5);
    }

    static final class FullBoard {
        private FullBoard() {}

        public static void main(String[] arguments) {
            Universe.Builder builder = Universe.builder()
                    .topology(Topology.torus(4096, 4096))
                    .backend(Backend.BIT_PARALLEL)
                    .skipCycles(false)
                    .pattern(Pattern.random(4096, 4096, 0.5, 1));
            System.out.println(steadyAllocation(builder.build()::step));

            long before = THREADS.getCurrentThreadAllocatedBytes();
            builder.build().step(8);
            System.out.println(8.0 * (double) (THREADS.getCurrentThreadAllocatedBytes() - before) / 4096 / 4096);
        }
    }
}
