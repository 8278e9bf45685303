package dev.lifekit.io;

import static dev.lifekit.io.Samples.GLIDER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.LifeRule;
import dev.lifekit.LimitExceededException;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.io.PatternFormat.Detail;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Files of rules with more states or a longer range. In the tables, ~ is a line end. */
class StatesTest {
    private static final Pattern ROWS = Pattern.ofStates(new int[][] {{1, 0, 24, 24}, {25, 49, 255}});

    private static PatternFile parse(String text) throws IOException {
        return PatternFiles.parse(text.replace('~', '\n'));
    }

    @Test
    void statesAreLettersInRle() throws IOException {
        PatternFile file = PatternFile.of(ROWS).withRule(LifeRule.parse("/2/256"));
        String text = "x = 4, y = 2, rule = /2/256\nA.2X$pAqAyO!\n";
        assertThat(PatternFiles.toText(file, PatternFormat.RLE)).isEqualTo(text);
        assertThat(PatternFiles.parse(text)).isEqualTo(file);
    }

    @Test
    void statesAreLeavesOfFourInAMacrocell() throws IOException {
        PatternFile file = parse("[M2]~#R /2/9~1 0 1 8 0~1 2 2 0 0~2 1 0 0 2");
        assertThat(file.pattern())
                .isEqualTo(Pattern.ofStates(new int[][] {{0, 1}, {8}, {0, 0, 2, 2}})
                        .translate(-2, -1));
        assertThat(PatternFiles.toText(file.withPattern(GLIDER), PatternFormat.MACROCELL))
                .contains("\n1 ")
                .doesNotContain("$");
    }

    @ParameterizedTest
    @EnumSource(names = {"RLE", "MACROCELL"})
    void anyStatesComeBack(PatternFormat format) throws IOException {
        Random random = new Random(1);
        for (String spelling :
                List.of("/2/3", "345/2/256", "LifeHistory", "B36/S23Super", "WireWorld", "R3,C5,S2,B3,N+")) {
            LifeRule rule = LifeRule.parse(spelling);
            for (String board : List.of("plane", "plane", "T71,50", "walled:70x51")) {
                Pattern cells = Samples.soup(random, 1 + random.nextInt(70), random.nextInt(50), rule.stateCount());
                if (board.equals("plane")) {
                    // The tree of the live cells is then deeper than the others.
                    cells = cells.translate(-30, -7).union(GLIDER.translate(random.nextLong() >> 20, -900));
                }
                PatternFile file = PatternFile.of(cells).withRule(rule).withTopology(Topology.parse(board));
                String text = PatternFiles.toText(file, format);
                assertThat(PatternFiles.parse(text)).isEqualTo(file);
                assertThat(text.lines().filter(line -> !line.matches("[#x].*"))).allMatch(line -> line.length() <= 70);
                assertThat(format.losses(file)).isEmpty();
            }
        }
    }

    @Test
    void aMacrocellOfStatesIsNeverExpanded() throws IOException {
        StringBuilder text = new StringBuilder("[M2]\n#R /2/5\n1 1 2 3 4\n");
        for (int level = 2; level <= 200; level++) {
            text.append(level).append((" " + (level - 1)).repeat(4)).append('\n');
        }
        PatternFile file = PatternFiles.parse(text.toString());
        assertThat(file.pattern().state(1, 0)).isEqualTo(4);
        assertThat(PatternFiles.toText(file, PatternFormat.MACROCELL)).hasLineCount(202);
    }

    @ParameterizedTest
    @CsvSource({"B3/S23", "/2/3"})
    void aTreeTooDeepForTheStackIsRefused(String rule) throws Exception {
        PatternFile deep = PatternFiles.parse(Samples.solidMacrocell(1_099)).withRule(LifeRule.parse(rule));
        FutureTask<PatternFile> task =
                new FutureTask<>(() -> PatternFiles.parse(PatternFiles.toText(deep, PatternFormat.MACROCELL)));
        new Thread(null, task, "small stack", 160 << 10).start();
        try {
            assertThat(task.get()).isEqualTo(deep);
        } catch (ExecutionException e) {
            assertThat(e.getCause())
                    .isInstanceOfAny(LimitExceededException.class, PatternFormatException.class)
                    .hasMessageContaining("stack");
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"PLAINTEXT", "LIFE_105", "LIFE_106", "OFFSET_HEADER", "MAP", "GRID", "PBM", "CELL_LIST"})
    void writingThatWouldFlattenStatesIsRefused(PatternFormat format) {
        PatternFile file = PatternFile.of(ROWS).withRule(LifeRule.parse("/2/256"));
        assertThat(format.losses(file)).contains(Detail.STATES);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PatternFiles.toText(file, format))
                .withMessageContaining("holds no states");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PatternFiles.toText(file.withRule(LifeRule.CONWAY), PatternFormat.RLE))
                .withMessageContaining("state 255");
    }

    @Test
    void historyKeepsItsMarkingsUntilItsRuleIsReplaced() throws IOException {
        String text = "x = 5, y = 1, rule = LifeHistory\nABCDE!\n";
        PatternFile marked = PatternFiles.parse(text);
        assertThat(marked.pattern()).isEqualTo(Pattern.ofStates(new int[][] {{1, 2, 3, 4, 5}}));
        assertThat(marked.warnings()).isEmpty();
        assertThat(PatternFiles.toText(marked, PatternFormat.RLE)).isEqualTo(text);
        PatternFile plain = PatternFile.of(Pattern.parse("O.O.O"));
        assertThat(marked.withRule(LifeRule.CONWAY)).isEqualTo(plain);
        assertThat(PatternFiles.reader().withRule(LifeRule.CONWAY).parse(text)).isEqualTo(plain);
        assertThat(marked.withRule(LifeRule.parse("B36/S23Super")).pattern()).isEqualTo(marked.pattern());
    }

    @Test
    void aBoardUnderTwiceTheRangeIsWidenedOnReadingAndRefusedOnWriting() throws IOException {
        PatternFile file = parse("x = 1, y = 1, rule = R5,C2,S33-57,B34-45:T4,30~o!");
        assertThat(file.topology()).isEqualTo(Topology.torus(10, 30));
        assertThat(file.warnings()).singleElement().asString().contains("Widened");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PatternFiles.toText(file.withTopology(Topology.torus(9, 30)), PatternFormat.RLE))
                .withMessageContaining("twice the range");
    }

    @ParameterizedTest
    @EnumSource(names = {"RLE", "MACROCELL", "LIFE_105"})
    void longWeightsAndLiveWallsComeBack(PatternFormat format) throws IOException {
        LifeRule weighted = LifeRule.parse("R50,C2,S9-99,B9-99,NW" + "123".repeat(3_400) + "1");
        PatternFile walled = PatternFile.of(GLIDER).withTopology(Topology.walled(7, 6));
        for (PatternFile file : List.of(
                PatternFile.of(GLIDER).withRule(weighted).withTopology(Topology.torus(200, 200)),
                walled,
                walled.withRule(LifeRule.parse("B03/S238")))) {
            assertThat(PatternFiles.parse(PatternFiles.toText(file, format))).isEqualTo(file);
        }
        assertThat(PatternFormat.JSON.losses(walled)).containsExactly(Detail.TOPOLOGY);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '#RULE /2/256'                                                        | plane  | 0 | 0
            '#GAME Generations~#RULE /2/256~#RULE 23/3~#BOARD 10x7~#SPEED 5'      | P10,7  | 3 | 3
            '#GAME Rules table~#GOLLY /2/256~#RULE 1,0,0~#WRAP 1~#BOARD 9x8'      | T9,8   | 3 | 3
            """)
    void readsMcell(String settings, String board, long x, long y) throws IOException {
        PatternFile file = parse("#MCell 4.20~" + settings + "~#D Two rows~#L A.2~#L X$aAb~#L AjO");
        assertThat(file)
                .isEqualTo(PatternFile.of(ROWS.translate(x, y))
                        .withRule(LifeRule.parse("/2/256"))
                        .withTopology(Topology.parse(board))
                        .withComments(List.of("Two rows")));
        assertThat(file.format()).isEqualTo(PatternFormat.MCELL);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '#RULE /2/3~#L AC'               | 3 | no state 3
            '#L Az'                          | 2 | unexpected 'z'
            '#L a3A'                         | 2 | after the prefix
            '#L A3'                          | 2 | after a count
            '#BOARD wide'                    | 2 | 300x200
            '#BOARD 2x2~#L 3A'               | 3 | outside the board
            '#GAME Cyclic CA~#RULE R1/T3/C3' | 3 | Cyclic CA
            """)
    void refusesMcellWithTheCause(String text, long line, String cause) {
        assertThatThrownBy(() -> parse("#MCell 4.20~" + text))
                .isInstanceOfSatisfying(PatternFormatException.class, refusal -> {
                    assertThat(refusal.reason()).contains(cause);
                    assertThat(refusal.line()).isEqualTo(line);
                });
    }
}
