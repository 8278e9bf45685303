package dev.lifekit.analysis;

import static dev.lifekit.analysis.Samples.SHORT;
import static dev.lifekit.analysis.Samples.universe;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.lifekit.Bounds;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Universe;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Under History and Super, the odd states are alive, and only state 6 affects which cells live. */
class MarkingsTest {
    private static Pattern marked(Pattern cells, int live, int dead) {
        Pattern ground = Pattern.filled(Bounds.of(-3, -3, 12, 12)).difference(cells);
        return cells.mapStates(state -> state * live).union(ground.mapStates(state -> state * dead));
    }

    @ParameterizedTest
    @CsvSource({"LifeHistory,1,2", "LifeHistory,3,4", "LifeHistory,5,2", "LifeSuper,7,8", "LifeSuper,25,24"})
    void theAnswersAreThoseOfTheLiveCells(String rule, int live, int dead) {
        Universe glider = universe(marked(Patterns.GLIDER, live, dead), rule, "plane");
        assertThat(Samples.identify(glider).apgcode()).contains("xq4_153");
        assertThat(Analysis.checkPeriod(glider, 4, SHORT)).contains(Samples.identify(glider));
        assertThat(Analysis.populations(glider, 8, 4)).containsExactly(5, 5, 5);
        assertThat(Analysis.envelope(glider, 0)).isEqualTo(Patterns.GLIDER);

        for (Pattern cells : List.of(Patterns.GOSPER_GUN, Patterns.DIEHARD, Patterns.PULSAR)) {
            assertThat(Analysis.examine(universe(marked(cells, live, dead), rule, "plane"), SHORT))
                    .isEqualTo(Analysis.examine(Universe.of(cells), SHORT));
        }
        assertThat(Samples.settle(universe(marked(Patterns.R_PENTOMINO, live, dead), rule, "plane"))
                        .generationsBefore())
                .isEqualTo(1103);
    }

    @ParameterizedTest
    @ValueSource(strings = {"LifeHistory", "LifeSuper"})
    void stateSixIsNotIgnored(String rule) {
        // The cell in state 6 kills the two cells beside it, and the other two then die of loneliness.
        Universe doomed = universe(Pattern.ofStates(new int[][] {{6, 1, 1}, {0, 1, 1}}), rule, "plane");
        assertThat(Samples.identify(doomed).generationsBefore()).isPositive();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Analysis.settle(doomed, SHORT))
                .withMessageContainingAll(rule, "state 6");
    }
}
