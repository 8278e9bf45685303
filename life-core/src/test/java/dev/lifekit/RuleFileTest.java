package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleFileTest {
    /** Four lines, and the next is line 5. In these tests {@code ~} ends a line. */
    private static final String TABLE = "@RULE Test~@TABLE~n_states:3~neighborhood:oneDimensional~";

    private static final String TREE = "@RULE Test~@TREE~num_states=2~num_neighbors=4~";

    /** A 1 moves east and leaves a 2. */
    private static final LifeRule TRAIL = LifeRule.of(3, block -> {
        int state = block.state(0, 0);
        return state == 1 ? 2 : state == 0 && block.state(-1, 0) == 1 ? 1 : state;
    });

    private static final String TRAIL_TEXT = TABLE + "symmetries:none~var a={0,1,2}~var b={a}~1,a,b,2~0,1,a,1~";

    private static LifeRule parse(String text) {
        return LifeRule.parse(
                text.replace("TABLE+", TABLE).replace("TREE+", TREE).replace('~', '\n'));
    }

    @Test
    void keepsItsNameAndText() {
        LifeRule rule = parse(TRAIL_TEXT);
        assertThat(rule).isEqualTo(TRAIL).hasSameHashCodeAs(TRAIL).hasToString("Test");
        assertThat(rule.ruleFileText()).contains(TRAIL_TEXT.replace('~', '\n'));
        assertThat(LifeRule.parse("wireworld")).hasToString("WireWorld");
        assertThat(LifeRule.parse("WireWorld").ruleFileText()).isEmpty();
        assertThat(parse(TRAIL_TEXT.replace("Test", "WireWorld")).ruleFileText())
                .isPresent();
    }

    @Test
    void readsFilesAsPeopleSaveThem() {
        List<String> texts = List.of(
                TRAIL_TEXT.replace("~", "\r\n"),
                TRAIL_TEXT.replace("~", "\r"),
                "\uFEFF~# about~" + TRAIL_TEXT.replace("~", " \t# a remark~~  "),
                TRAIL_TEXT.replace(",", " ").replace(":", " : "),
                TRAIL_TEXT.replace("1,a,b,2", "1,,a, b,2,ignored").replace("@TABLE", "prose~@NAMES~1 head~@TABLE")
                        + "@TREE~ignored",
                TABLE + "symmetries:none~var a={0}~var a={a,1,2}~var two={2}~var 2={a}~1,a,2,two~0,1,2,1",
                TABLE + "symmetries:none~0101~0111~0121~"
                        + IntStream.range(0, 9)
                                .mapToObj(i -> "1" + i / 3 + i % 3 + "2~")
                                .collect(Collectors.joining()));
        for (String text : texts) {
            assertThat(parse(text)).as(text).isEqualTo(TRAIL);
        }
    }

    @Test
    void aFileOfASimplerFamilyIsThatRule() {
        LifeRule copyWest = parse(TABLE.replace(":3", ":2") + "symmetries:none~0101~0111~1000~1010");
        assertThat(copyWest).isEqualTo(LifeRule.of(2, block -> block.state(-1, 0)));
        assertThat(copyWest).hasToString("Rule 240");
        assertThat(copyWest.ruleFileText()).isEmpty();
    }

    @Test
    void aFileThatFillsEmptySpaceNeedsAFiniteBoard() {
        for (String states : List.of(":2", ":3")) {
            Universe.Builder builder =
                    Universe.builder().rule(parse(TABLE.replace(":3", states) + "symmetries:none~0001"));
            assertThatIllegalArgumentException()
                    .isThrownBy(builder::build)
                    .withMessageContainingAll("Test", "finite board");
            Universe board = builder.topology(Topology.bounded(70, 3)).build();
            board.step();
            assertThat(board.population()).isEqualTo(210);
        }
    }

    @Test
    void laterColoursWinAndMalformedOnesAreIgnored() {
        LifeRule rule = parse(
                TRAIL_TEXT + "@COLORS~0 1 2 3 dark~1 9 9 9~16 0 0 0 0 32~2 300 0 0~2 5 5~7 1 1 1~red~@ICONS~1 4 4 4");
        assertThat(rule.palette()).containsExactly(0xFF010203, 0xFF100000, 0xFF000020);
        rule.palette()[0] = 0;
        assertThat(rule.palette()[0]).isEqualTo(0xFF010203);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @RULE Test~words                         | 2 | no @TABLE or @TREE
            @RULE Test~@TABLE~n_states:300           | 3 | n_states is from 2 to 256
            @RULE Test~@TABLE~neighborhood:triangularMoore | 3 | not supported
            TABLE+symmetries:rotate4                 | 5 | none, reflect, permute
            TABLE+0,0,0,1                            | 5 | must come first
            TABLE+symmetries:none~0101~symmetries:reflect | 7 | cannot change
            TABLE+symmetries:none~~0,1,2             | 7 | has 4 entries
            TABLE+symmetries:none~012                | 6 | has 4 entries
            TABLE+symmetries:none~0,1,3,1            | 6 | "3" is neither
            TABLE+symmetries:none~var a={1,b}        | 6 | "b" is neither
            TABLE+symmetries:none~var a={}           | 6 | looks like
            TABLE+symmetries:none~var a={1,2}~0,1,1,a | 7 | not among the inputs
            TREE+1 0 1                               | 5 | must come before
            TREE+num_nodes=2~1 0 2                   | 6 | a state is from 0 to 1
            TREE+num_nodes=2~1 0                     | 6 | 2 entries
            TREE+num_nodes=2~1 0 1~2 0 1             | 7 | not an earlier node
            TREE+num_nodes=2~1 0 1~3 0 0             | 7 | of level 2
            TREE+num_nodes=2~1 0 1~2 0 0             | 2 | root
            TREE+num_nodes=999999999~1 0 1           | 2 | has 1 nodes
            """)
    void aFaultIsRefusedWithTheNameAndLine(String text, int line, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> parse(text))
                .withMessageContainingAll("\"Test\", line " + line + ":", cause);
    }

    @ParameterizedTest
    @CsvSource({"@TABLE, begins with @RULE", "@RULE, begins with @RULE", "@RULE ../up, none of", "@RULE a:T9, none of"})
    void theNameMustBeFitForAHeader(String text, String cause) {
        assertThatIllegalArgumentException().isThrownBy(() -> parse(text)).withMessageContainingAll("line 1:", cause);
    }

    /** Nine variables of every state, on lines 6 to 14. */
    private static String wideTable(int states) {
        String all = IntStream.range(0, states).mapToObj(String::valueOf).collect(Collectors.joining(","));
        return "@RULE Test~@TABLE~n_states:" + states + "~neighborhood:Moore~symmetries:permute~"
                + "abcdefghi"
                        .chars()
                        .mapToObj(name -> "var " + (char) name + "={" + all + "}~")
                        .collect(Collectors.joining());
    }

    @Test
    void permutingEightDifferentSetsDoesNotExplode() {
        LifeRule rule = parse(wideTable(256) + "0,1,2,3,4,5,6,7,8,255");
        Universe universe = Universe.builder()
                .rule(rule)
                .pattern(Pattern.ofStates(new int[][] {{8, 3, 5}, {1, 0, 7}, {2, 6, 4}}))
                .build();
        universe.step();
        assertThat(universe.state(1, 1)).isEqualTo(255);
        assertThat(universe.population()).isEqualTo(9);
    }

    /** Read corners first, this table's diagram would have to remember 100^3 combinations of them. */
    @Test
    void aTableThatComparesTouchingNeighboursDoesNotExplode() {
        LifeRule rule = parse(wideTable(100).replace("permute", "none")
                + "0,a,a,b,c,d,e,f,g,1~0,b,c,a,a,d,e,f,g,2~0,b,c,d,e,a,a,f,g,3");
        Random random = new Random(1);
        int[][] cells = new int[30][30];
        for (int[] row : cells) {
            Arrays.setAll(row, x -> 33 * random.nextInt(4));
        }
        for (Backend backend : List.of(Backend.DENSE, Backend.BIT_PARALLEL)) {
            Universe universe = Universe.builder()
                    .rule(rule)
                    .topology(Topology.bounded(30, 30))
                    .backend(backend)
                    .pattern(Pattern.ofStates(cells))
                    .build();
            universe.step();
            for (int y = 1; y < 29; y++) {
                for (int x = 1; x < 29; x++) {
                    int born = cells[y - 1][x] == cells[y - 1][x + 1]
                            ? 1
                            : cells[y][x + 1] == cells[y + 1][x + 1]
                                    ? 2
                                    : cells[y + 1][x] == cells[y + 1][x - 1] ? 3 : 0;
                    assertThat(universe.state(x, y)).isEqualTo(cells[y][x] == 0 ? born : cells[y][x]);
                }
            }
        }
    }

    @Test
    void repeatedVariablesThatExplodeAreRefusedOnTheirLine() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> parse(wideTable(256) + "0,a,a,b,b,c,c,d,d,1"))
                .withMessageContainingAll("\"Test\", line 15:", "limit");
    }

    @Test
    @Tag("slow")
    void aDiagramThatExplodesIsRefusedOnItsHeading() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> parse(wideTable(256) + "0,a,a,b,c,d,e,f,g,a"))
                .withMessageContainingAll("\"Test\", line 2:", "limit");
    }

    @Test
    void anInterruptStopsTheTabulating() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> parse(wideTable(256) + "0,a,a,b,c,d,e,f,g,a"))
                    .isInstanceOf(StepInterruptedException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }
}
