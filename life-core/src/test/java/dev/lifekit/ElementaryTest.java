package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.lifekit.analysis.Analysis;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Wolfram's elementary rules, and their space-time pictures. */
class ElementaryTest {
    private static final Pattern DOT = Pattern.parse("O");

    /** The textbook loop. Returns a row for each generation from 0 on. */
    private static int[][] textbook(int number, int[] first, int generations, boolean isRing) {
        int width = first.length;
        int[][] rows = new int[generations + 1][width];
        rows[0] = first;
        for (int t = 0; t < generations; t++) {
            for (int x = 0; x < width; x++) {
                int left = isRing || x > 0 ? rows[t][(x + width - 1) % width] : 0;
                int right = isRing || x < width - 1 ? rows[t][(x + 1) % width] : 0;
                rows[t + 1][x] = number >> (4 * left + 2 * rows[t][x] + right) & 1;
            }
        }
        return rows;
    }

    private static Universe universe(LifeRule rule, Topology topology, Pattern cells) {
        return Universe.builder().rule(rule).topology(topology).pattern(cells).build();
    }

    @Test
    void everyRuleMatchesTheTextbookOnARingAndBetweenDeadEdges() {
        List<Backend> backends = List.of(Backend.AUTO, Backend.DENSE, Backend.SPARSE);
        for (int number = 0; number < 256; number++) {
            Pattern soup = Pattern.random(67, 1, 0.5, number);
            int[] first = soup.toIntArray(Bounds.of(0, 0, 67, 1))[0];
            for (Topology board : List.of(Topology.torus(67, 1), Topology.bounded(67, 1))) {
                Universe universe = universe(LifeRule.elementary(number), board, soup).toBuilder()
                        .backend(board.equals(Topology.torus(67, 1)) ? Backend.AUTO : backends.get(number % 3))
                        .build();
                assertThat(Analysis.spaceTime(universe, 12))
                        .as("Rule %d on %s", number, board)
                        .isEqualTo(Pattern.of(textbook(number, first, 12, board.equals(Topology.torus(67, 1)))));
                assertThat(universe.generation()).isZero();
            }
        }
    }

    @Test
    void onThePlaneEveryRuleShowsTheCellsThatAreReallyAlive() {
        int[] first = new int[17];
        first[8] = 1;
        for (int number = 0; number < 256; number++) {
            Universe line = universe(LifeRule.elementary(number), Topology.plane(), DOT.translate(8, -5));
            // A ring as wide as the picture acts as an endless row.
            assertThat(Analysis.spaceTime(line, 8))
                    .as("Rule %d", number)
                    .isEqualTo(Pattern.of(textbook(number, first, 8, true)));
        }
    }

    @Test
    void namesReadBack() {
        for (int number = 0; number < 256; number++) {
            LifeRule rule = LifeRule.elementary(number);
            assertThat(LifeRule.parse("Rule " + number)).isEqualTo(rule).isEqualTo(LifeRule.parse(rule.toString()));
        }
        assertThat(LifeRule.parse(" rule30")).hasToString("Rule 30").isEqualTo(LifeRule.parse("Rule-30"));
        assertThat(LifeRule.parse("w30")).hasToString("W30").isNotEqualTo(LifeRule.elementary(30));
    }

    @Test
    void aSpaceTimePictureKeepsStates() {
        LifeRule counter = LifeRule.of(3, block -> block.state(-1, 0) * 2 % 3);
        assertThat(Analysis.spaceTime(universe(counter, Topology.torus(3, 1), DOT), 3))
                .isEqualTo(Pattern.parse("1..\n.2.\n..1\n2.."));
    }

    @Test
    void mistakesPointToTheRightName() {
        LifeRule golly = LifeRule.parse("W110");
        List<Runnable> mistakes = List.of(
                () -> universe(golly, Topology.torus(50, 1), DOT),
                () -> Analysis.spaceTime(universe(golly, Topology.plane(), DOT), 5),
                () -> LifeRule.parse("110"));
        for (Runnable mistake : mistakes) {
            assertThatIllegalArgumentException().isThrownBy(mistake::run).withMessageContaining("\"Rule 110\"");
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LifeRule.parse("W45"))
                .withMessageContaining("Rule 45");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LifeRule.parse("Rule 256"))
                .withMessageContaining("255");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LifeRule.elementary(-1))
                .withMessageContaining("255");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Analysis.spaceTime(Universe.of(Patterns.GLIDER), 5))
                .withMessageContaining("one row");
    }
}
