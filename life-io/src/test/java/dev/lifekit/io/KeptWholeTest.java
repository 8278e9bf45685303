package dev.lifekit.io;

import static dev.lifekit.io.Samples.GLIDER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a file says outside its cells is kept. In the tables, ~ is a line end. */
class KeptWholeTest {
    private static PatternFile parse(String text) throws IOException {
        return PatternFiles.parse(text.replace('~', '\n'));
    }

    private static String inKind(PatternFile file) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        PatternFiles.write(file, out);
        return out.toString(StandardCharsets.UTF_8).replace('\n', '~');
    }

    @Test
    void textAfterTheCellsBecomesComments() throws IOException {
        PatternFile file = parse("x = 3, y = 3~bo$2bo$3o! Found in 1969~~  by Guy~#C Small~#N Not the name");
        assertThat(file.comments()).containsExactly("Found in 1969", "  by Guy", "Small", "#N Not the name");
        assertThat(file.warnings()).isEmpty();
        assertThat(parse(inKind(file))).isEqualTo(file);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"x = 3, y = 1~3o!", "2o$2o!", "#Life 1.06~0 0"})
    void aSecondPatternIsKeptWithAWarning(String second) throws IOException {
        PatternFile file = parse("x = 3, y = 3~bo$2bo$3o!~" + second);
        assertThat(file.pattern()).isEqualTo(GLIDER);
        assertThat(String.join("~", file.comments())).isEqualTo(second);
        assertThat(file.warnings()).singleElement().asString().contains("Line 3 starts a second pattern");
    }

    @Test
    void aRuleFileThatOnlyColoursABuiltInRuleBecomesComments() throws IOException {
        assertThat(parse("x = 1, y = 1, rule = Life~o!~@RULE Life~@COLORS~1 9 9 9")
                        .comments())
                .containsExactly("@RULE Life", "@COLORS", "1 9 9 9");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '!Name: G~!Rule: B36/S23~.O~..O~OOO'              | B36/S23      | plane | 0
            '! rule = 23/36.~.O~..O~OOO'                      | B36/S23      | plane | 0
            '!Rule: Day & Night~.O~..O~OOO'                   | B3678/S34678 | plane | 0
            '!Rule: B36/S23 (HighLife)~.O~..O~OOO'            | B36/S23      | plane | 1
            '!Rule: any cell with three is born~.O~..O~OOO'   | B3/S23       | plane | 1
            '!Rule: B03/S238:P9,8~.O~..O~OOO'                 | B03/S238     | P9,8  | 0
            '# Rule: HighLife:T9,8~0,1,0~0,0,1~1,1,1'         | B36/S23      | T9,8  | 0
            'Rule: HighLife~3 3~010~001~111'                  | B36/S23      | P3,3  | 0
            'P1~# Rule: Life:T3,3~3 3~010 001 111'            | B3/S23       | T3,3  | 0
            """)
    void aRuleFieldInACommentIsTheRule(String text, String rule, String board, int comments) throws IOException {
        PatternFile file = parse(text);
        assertThat(file.pattern()).isEqualTo(GLIDER);
        assertThat(file.rule()).isEqualTo(LifeRule.parse(rule));
        assertThat(file.topology()).isEqualTo(Topology.parse(board));
        assertThat(file.comments()).hasSize(comments);
        assertThat(file.warnings()).isEmpty();
        assertThat(parse(inKind(file))).isEqualTo(file);
    }

    @Test
    void life106TakesARuleFieldToo() throws IOException {
        assertThat(parse("#Life 1.06~#D Rule: B36/S23~0 0").rule()).isEqualTo(LifeRule.HIGHLIFE);
    }

    @Test
    void aRuleFieldThatNamesAnUnknownRuleIsRefused() {
        assertThatThrownBy(() -> parse("!Rule: Codd~OOO")).hasMessageContaining("Codd.rule");
    }

    @Test
    void aHeadingChangesOnlyWithTheRule() throws IOException {
        PatternFile file = parse("# Mine~#rule=HighLife~0,1,0~0,1,1~");
        assertThat(inKind(file)).isEqualTo("# Mine~#rule=HighLife~0,1,0~0,1,1~");
        assertThat(inKind(file.withRule(LifeRule.SEEDS))).isEqualTo("# Mine~# Rule: B2/S~0,1,0~0,1,1~");
    }

    @Test
    void writingInKindChangesTheFormatRatherThanLoseTheRuleOrStates() throws IOException {
        PatternFile seeds = parse(".O.~..O~OOO").withRule(LifeRule.SEEDS);
        PatternFile dying = seeds.withRule(LifeRule.parse("/2/3")).withPattern(GLIDER.mapStates(any -> 2));
        assertThat(parse(inKind(seeds))).isEqualTo(seeds);
        assertThat(parse(inKind(dying))).isEqualTo(dying);
    }

    @Test
    void lifIsLife105WhenLife106WouldLoseSomething(@TempDir Path folder) throws IOException {
        Path path = folder.resolve("g.lif");
        PatternFile bare = PatternFile.of(GLIDER);
        PatternFiles.write(bare, path);
        assertThat(Files.readString(path)).startsWith("#Life 1.06");
        for (PatternFile more : new PatternFile[] {
            bare.withName("G"), bare.withRule(LifeRule.SEEDS), bare.withTopology(Topology.torus(9, 9))
        }) {
            PatternFiles.write(more, path);
            assertThat(PatternFiles.read(path)).isEqualTo(more);
        }
    }

    @Test
    void theHeaderGivesTheDeadMargin() throws IOException {
        PatternFile clip = parse("#CXRLE Pos=-7,9~x = 5, y = 4~$bo!");
        assertThat(clip.withName("Clip").headerBounds()).contains(Bounds.of(-7, 9, 5, 4));
        assertThat(parse("x = 4, y = 2, rule = Life:T10,8~bo!").headerBounds()).contains(Bounds.of(3, 3, 4, 2));
        assertThat(clip.withPattern(GLIDER).headerBounds()).isEmpty();
        assertThat(parse("x = 0, y = 0~o!").headerBounds()).isEmpty();
        assertThat(parse("3o!").headerBounds()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            'x = 2, y = 1, rule = Lost~AB!'                       | plane
            'x = 2, y = 1, rule = B3/S23~AB!'                     | plane
            'x = 2, y = 1~AB!'                                    | plane
            'x = 2, y = 1, rule = B4/S3L:T9,8~AB!'                | T9,8
            'x = 2, y = 1, rule = Bad~AB!~@RULE Bad~@TABLE~oops'  | plane
            '#MCell 4~#RULE Lost~#L AB'                           | plane
            '[M2]~#R Lost~1 1 2 0 0'                              | plane
            '#MCell 4~#GAME Cyclic CA~#RULE R1/T3/C3~#L AB'       | plane
            """)
    void aChosenRuleRescuesAFile(String text, String board) throws IOException {
        LifeRule brain = LifeRule.parse("/2/3");
        assertThatThrownBy(() -> parse(text)).isInstanceOf(PatternFormatException.class);
        PatternFile file = PatternFiles.reader().withRule(brain).parse(text.replace('~', '\n'));
        assertThat(file.pattern().moveTo(0, 0)).isEqualTo(Pattern.ofStates(new int[][] {{1, 2}}));
        assertThat(file.rule()).isEqualTo(brain);
        assertThat(file.topology()).isEqualTo(Topology.parse(board));
        assertThatThrownBy(() -> PatternFiles.reader().withRule(LifeRule.SEEDS).parse(text.replace('~', '\n')))
                .hasMessageContaining("\"B2/S\" has no state 2");
    }
}
