package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Boards too large for the cache take deeper passes than the other tests reach. */
class LargeBoardTest {
    @ParameterizedTest
    @CsvSource({"torus:7301x7300, B3/S23, 1", "bounded:7300x7301, B36/S23, 2", "bounded:90000x600, B2/S345, 1"})
    void deepPassesAgreeWithSparse(String board, String rule, int threads) {
        Topology topology = Topology.parse(board);
        int width = topology.width();
        int height = topology.height();
        // Long thin soups along every edge and through the middle cross every kind of border.
        Pattern cells = Pattern.EMPTY;
        for (int half = 0; half <= 2; half++) {
            cells = cells.union(
                            Pattern.random(Math.min(width, 7301), 6, 0.4, half).translate(0, half * (height - 6L) / 2))
                    .union(Pattern.random(6, height, 0.4, half).translate(half * (width - 6L) / 2, 0));
        }
        Universe.Builder builder = Universe.builder()
                .topology(topology)
                .rule(LifeRule.parse(rule))
                .pattern(cells)
                .threads(threads);
        Universe deep = builder.backend(Backend.BIT_PARALLEL).build();
        Universe sparse = builder.backend(Backend.SPARSE).build();
        Random random = new Random(1);
        for (int generations : new int[] {16, 1, 1, 5, 37, 13, 2, 48}) {
            deep.step(generations);
            sparse.step(generations);
            assertThat(deep.snapshot()).as("after %d", generations).isEqualTo(sparse.snapshot());
            Pattern intruder = Patterns.R_PENTOMINO.moveTo(random.nextInt(width - 3), random.nextInt(height - 3));
            deep.place(intruder);
            sparse.place(intruder);
        }
    }
}
