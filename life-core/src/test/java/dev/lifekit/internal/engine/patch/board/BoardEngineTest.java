package dev.lifekit.internal.engine.patch.board;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Backend;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Boards of several patches each way, judged by engines that share no stepping with them. */
class BoardEngineTest {
    /** The hexagonal rule is not symmetric, so it would show a twisted edge that was mirrored for too many generations. */
    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            value = {
                "K130*,1031 130 1031 B3/S23",
                "K130*+1,70 130 70 B2/S34H",
                "K61,1030*+1 61 1030 B2/S34H",
                "T130+67,70 130 70 345/2/4",
                "T61,1031-500 61 1031 B3/S23",
                "C117,1025 117 1025 B3/S23",
                "S131 131 131 B2/S34H",
                "S131 131 131 B3/S234(0.2)",
                "S2 2 2 B1/S2V",
                "K1*,3 1 3 B1/S2V"
            })
    void soupsCrossIrregularEdges(String board, int width, int height, String rule) {
        Universe.Builder builder = Universe.builder()
                .rule(LifeRule.parse(rule))
                .topology(Topology.parse(board))
                .pattern(Pattern.random(width, height, 0.4, 1))
                .skipCycles(false);
        Universe patches = builder.backend(Backend.BIT_PARALLEL).build();
        Universe judge = builder.backend(Backend.DENSE).build();
        for (int generations : new int[] {1, 2, 7, 1, 6}) {
            patches.step(generations);
            judge.step(generations);
            assertThat(patches.snapshot()).isEqualTo(judge.snapshot());
            assertThat(patches.population()).isEqualTo(judge.population());
        }
    }

    /** Each glider is alone, so the patch across the edge is asleep until the glider wakes it. */
    @ParameterizedTest
    @ValueSource(strings = {"K2100*,2100", "K2100,2100*+1", "T2100+700,2100", "T2100,2100-1100", "C2100,2100", "S2100"})
    void aGliderWakesThePatchAcrossAnEdge(String board) {
        Universe.Builder builder =
                Universe.builder().topology(Topology.parse(board)).skipCycles(false);
        Universe patches = builder.backend(Backend.BIT_PARALLEL).build();
        Universe judge = builder.backend(Backend.SPARSE).build();
        Random random = new Random(1);
        for (int trial = 0; trial < 24; trial++) {
            // The glider flies down and to the right. The first two start beside the corner.
            int along = trial < 2 ? 2090 - trial : random.nextInt(2090);
            Pattern glider =
                    trial % 2 == 0 ? Patterns.GLIDER.translate(along, 2090) : Patterns.GLIDER.translate(2090, along);
            patches.restore(glider, 0);
            judge.restore(glider, 0);
            patches.step(70);
            judge.step(70);
            assertThat(patches.snapshot()).as("trial " + trial).isEqualTo(judge.snapshot());
        }
    }
}
