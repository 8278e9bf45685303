package dev.lifekit.io;

import static dev.lifekit.io.Samples.GLIDER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files and rules are read as the programs that wrote them mean them, or refused by name. In the tables, ~ is a line end. */
class DialectsTest {
    private static final String TABLE = "@TABLE~n_states:3~neighborhood:oneDimensional~symmetries:none~";

    private static PatternFile parse(String text) throws IOException {
        return PatternFiles.parse(text.replace('~', '\n'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            'NW1,NN2,NE1,WW2,ME0,EE2,SW1,SS2,SE1,HI0,RS3,RS4,~#RULE RS5,RB4,RB5' | R1,C2,S3-5,B4-5,NW121202121
            'NW3,NN-1,NE0,WW1,ME2,EE0,SW0,SS0,SE1,HI5,RS2~#RULE RS99,RB1,RB3'    | R1,C5,S2,B1,3,NW390120001
            'NW1,NN1,NE1,WW1,ME0,EE1,SW1,SS1,SE1,HI0,RS2,RB0'                    | B0/S2
            """)
    void weightedLifeIsAWeightedRuleOfRangeOne(String weighted, String same) throws IOException {
        assertThat(parse("#MCell 4.00~#GAME Weighted Life~#RULE " + weighted + "~#L A")
                        .rule())
                .isEqualTo(LifeRule.parse(same));
    }

    @ParameterizedTest
    @CsvSource({"1, T9,9", "0, P9,9"})
    void mcellCellsAreLiteralUnderB0(int wrap, String kind, int height) throws IOException {
        assertThat(parse("#MCell 4.00~#RULE 34678/0123478~#BOARD 9x9~#WRAP " + wrap + "~#L 3A"))
                .isEqualTo(PatternFile.of(Pattern.parse("OOO").translate(3, 4))
                        .withRule(LifeRule.parse("B0123478/S34678"))
                        .withTopology(Topology.parse(kind + "," + height)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '#MCell 4.20~#GAME Life~#RULE 23/3~#CCOLORS 9~#L .C$2.A$B2A'                 |  0 |  0
            '#MCell 4.20~#GAME Larger than Life~#RULE R2,C0,M1,S5..9,B6..7,NM~#L .C$2.A$B2A' | 0 | 0
            '#Life 1.05~#N~0 -1~1 0~-1 1~0 1~1 1'                                        | -1 | -1
            '#Life 1.05~#P 0 0~.*~..*~0 2~1 2~2 2'                                       |  0 |  0
            '#I like this one~#B good~x = 3, y = 3~bo$2bo$3o!'                           |  0 |  0
            """)
    void readsAGlider(String text, long x, long y) throws IOException {
        assertThat(parse(text).pattern()).isEqualTo(GLIDER.translate(x, y));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '#I :dot 0 0 0 1 0~#B dot~#P~**~#E'                       | Xlife
            '#B dot~#P~**~#E~#P 5 5~**'                               | Xlife
            '#Life 1.05~#P 0 0~**~#I gun'                             | Xlife
            '#MCell 4~#RULE 34678/0123478~#L 3A'                      | needs a #BOARD
            '#MCell 4~#GAME Weighted Life~#RULE NW1,XX2~#L A'         | "XX2"
            'x = 3, y = 1, rule = Conway--~3o!'                       | Conway--
            'x = 3, y = 1, rule = WireWorld_~3o!'                     | WireWorld_
            'x = 1, y = 1, rule = M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15~o!' | Margolus
            'x = 1, y = 1, rule = R2,C2,S6-9,B7-8History~o!'          | History and Super are not supported after
            'x = 1, y = 1, rule = 3D5..7/6~o!'                        | 3D rules
            """)
    void refusesByName(String text, String cause) {
        assertThatThrownBy(() -> parse(text))
                .isInstanceOf(PatternFormatException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            'This is a~@TABLE rather than a tree.~' | 1002
            ''                                      | 1,0,0,2;
            ''                                      | 1,0,0,2; {a remark}
            """)
    void aLoneCellFollowsItsTable(String prose, String transition) throws IOException {
        Universe universe = parse("x = 1, y = 1, rule = Mine~A!~@RULE Mine~" + prose + TABLE + transition)
                .toUniverseBuilder()
                .build();
        universe.step();
        assertThat(universe.state(0, 0)).isEqualTo(2);
    }

    @Test
    void aSetInsideATransitionIsRefused() {
        assertThatThrownBy(() -> parse("x = 1, y = 1, rule = Mine~A!~@RULE Mine~" + TABLE + "{1,2},0,0,2"))
                .hasMessageContaining("a set cannot stand in a transition");
    }

    @Test
    void onlyARuleFileWithColoursGivesTwoStatesAPalette() {
        String plain = "@RULE Mine\n" + TABLE.replace('~', '\n').replace('3', '2') + "1000\n";
        LifeRule coloured = LifeRule.parse(plain + "@COLORS\n0 0 0 0\n1 255 255 255\n@COLORS\n1 9 9 9");
        assertThat(LifeRule.parse(plain).hasOwnPalette()).isFalse();
        assertThat(coloured.hasOwnPalette()).isTrue();
        assertThat(coloured.palette()).containsExactly(0xFF000000, 0xFFFFFFFF);
    }

    @Test
    void m1CountsTheCentreOnceMoreUnderGaussianWeights() {
        assertThat(LifeRule.parse("R1,C0,M1,S5..5,B16..16,NG")).isEqualTo(LifeRule.parse("R1,C2,S4,B16,NW121242121"));
    }

    /** The boards of the first three rows are those that bgolly writes back. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            R2,C0,M1,S1..25,B1..25,NM:T0,30 | T4,30 | 1 | 15
            R2,C0,M1,S1..25,B1..25,NM:P30,0 | P30,4 | 14 | 2
            R2,C0,M1,S1..25,B1..25,NM:T0,0  | T4,4  | 1 | 2
            R3,C2,S1,B1,N@000001800000:T0,9 | T6,9  | 2 | 4
            """)
    void aLongRangeBoardHasNoInfiniteSide(String rule, String board, long x, long y) throws IOException {
        PatternFile file = parse("x = 3, y = 1, rule = " + rule + "~3o!");
        assertThat(file.topology()).isEqualTo(Topology.parse(board));
        assertThat(file.pattern()).isEqualTo(Pattern.parse("OOO").translate(x, y));
    }

    @Test
    void aLongRangeTubeThatGollysBoardCannotHoldOpensWholeButIsNotWritten() throws IOException {
        PatternFile file = parse("#CXRLE Pos=-9,0~x = 20, y = 1, rule = R2,C2,S6-9,B7-8:T0,30~20o!");
        assertThat(file.topology()).isEqualTo(Topology.parse("T0,30"));
        assertThat(file.pattern().population()).isEqualTo(20);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PatternFiles.toText(file, PatternFormat.RLE))
                .withMessageContaining("infinite");
    }
}
