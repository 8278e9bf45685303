package dev.lifekit.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Backend;
import dev.lifekit.LimitExceededException;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Universe;
import dev.lifekit.testing.OwnJvm;
import java.util.List;
import org.junit.jupiter.api.Test;

class SmallHeapTest {
    @Test
    void aSearchThatFillsTheHeapIsRefusedAndTheNextOneWorks() throws Exception {
        String output =
                OwnJvm.run(List.of("-Xmx16m", "-XX:+UseSerialGC", "-XX:+ExitOnOutOfMemoryError"), Searches.class);
        assertThat(output.lines()).containsSubsequence("refused", "refused", "refused", "refused", "refused", "1103");
    }

    /** Examines four million cells, which take next to no room as a tree but 32 MB as a list. */
    static final class Searches {
        private Searches() {}

        public static void main(String[] arguments) {
            Pattern blocks = Patterns.BLOCK;
            for (int apart = 4; apart < 4096; apart *= 2) {
                blocks = blocks.union(blocks.translate(apart, 0));
                blocks = blocks.union(blocks.translate(0, apart));
            }
            Universe universe = Universe.builder()
                    .backend(Backend.HASHLIFE)
                    .memoryLimit(Long.MAX_VALUE)
                    .pattern(blocks)
                    .build();
            SearchLimit limit = SearchLimit.DEFAULT.withPopulation(100_000_000);
            for (Runnable search : List.<Runnable>of(
                    () -> Analysis.settle(universe, limit),
                    () -> Analysis.examine(universe, limit),
                    () -> Analysis.components(universe.snapshot(), 1),
                    () -> Analysis.populations(universe, 100_000_000, 1),
                    () -> Analysis.identify(universe, limit).orElseThrow().apgcode())) {
                try {
                    search.run();
                } catch (LimitExceededException refusal) {
                    System.out.println(String.valueOf(refusal.getMessage()).contains("-Xmx") ? "refused" : refusal);
                }
            }
            Ash ash = Analysis.settle(Universe.of(Patterns.R_PENTOMINO), limit).orElseThrow();
            System.out.println(ash.generationsBefore());
        }
    }
}
