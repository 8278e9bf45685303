package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.lifekit.internal.kernel.Generator;
import dev.lifekit.internal.kernel.Term;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MemoryTest {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /** Vectors are objects until the JIT has compiled their loop, so this looks for a steady state for a while. */
    private static long steadyAllocation(Runnable work) {
        long deadline = System.nanoTime() + 30_000_000_000L;
        long bytes;
        do {
            long before = THREADS.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 100; i++) {
                work.run();
            }
            bytes = THREADS.getCurrentThreadAllocatedBytes() - before;
        } while (bytes > 0 && System.nanoTime() - deadline < 0);
        return bytes;
    }

    @ParameterizedTest
    @ValueSource(strings = {"torus:300x200", "bounded:300x200", "plane"})
    void aSteadyFrameAllocatesNothing(String topology) {
        for (Backend backend : List.of(Backend.BIT_PARALLEL, Backend.SPARSE)) {
            Universe universe = Universe.builder()
                    .topology(Topology.parse(topology))
                    .backend(backend)
                    .pattern(Patterns.PULSAR.moveTo(50, 58).union(Patterns.PENTADECATHLON.moveTo(110, 128)))
                    .build();
            Viewport view = Viewport.of(0, 0, 150, 100).withCellsPerPixel(2);
            int[] pixels = new int[150 * 100];
            CellVisitor visitor = (x, y) -> pixels[0]++;
            assertThat(steadyAllocation(() -> {
                        universe.step();
                        universe.render(view, pixels, 1, 0);
                        universe.forEachCell(visitor);
                    }))
                    .as("%s", backend)
                    .isZero();
        }
    }

    @Test
    void vectorsStayInRegistersAfterOtherCodeHasUsedAnotherWidth() throws Exception {
        assertThat(OwnJvm.run(List.of("--add-modules=jdk.incubator.vector"), AfterNarrowVectors.class))
                .endsWith("VECTOR allocates 0 bytes");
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
            System.out.print(universe.kernel() + " allocates " + steadyAllocation(universe::step) + " bytes");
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
    void aFullBoardTakesUnderTwoAndAHalfBitsACell() {
        Universe.Builder builder = Universe.builder()
                .topology(Topology.torus(4096, 4096))
                .backend(Backend.BIT_PARALLEL)
                .skipCycles(false)
                .pattern(Pattern.random(4096, 4096, 0.5, 1));
        Universe warmUp = builder.build();
        assertThat(steadyAllocation(warmUp::step)).isZero();

        long before = THREADS.getCurrentThreadAllocatedBytes();
        builder.build().step(8);
        assertThat(8.0 * (double) (THREADS.getCurrentThreadAllocatedBytes() - before) / 4096 / 4096)
                .isBetween(2.0, 2.5);
    }
}
