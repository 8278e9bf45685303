package dev.lifekit.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Saving what a first lesson makes: forest fires, elementary rules and pictures as text. */
class LessonsTest {
    private static final LifeRule FIRE = LifeRule.of(3, block -> switch (block.state(0, 0)) {
                case 0 -> block.chance(0.05) ? 1 : 0;
                case 1 -> block.count(2) > 0 || block.chance(0.01) ? 2 : 1;
                default -> 0;
            })
            .withSeed(7);

    @Test
    void aSavedRunResumesIdentically() throws IOException {
        LifeRule drift = LifeRule.of(2, block -> block.chance(0.3) ? 1 - block.state(1, 0) : block.state(0, 0));
        for (LifeRule rule : List.of(FIRE, drift, LifeRule.elementary(30), LifeRule.elementary(45))) {
            for (PatternFormat format : List.of(PatternFormat.RLE, PatternFormat.MACROCELL)) {
                Universe first = Universe.builder()
                        .rule(rule)
                        .topology(Topology.torus(41, 30))
                        .pattern(Pattern.random(41, 30, 0.4, 1))
                        .build();
                first.step(11);
                Universe resumed = PatternFiles.parse(PatternFiles.toText(PatternFile.of(first), format))
                        .toUniverseBuilder()
                        .build();
                first.step(10);
                resumed.step(10);
                assertThat(resumed.rule()).isEqualTo(rule);
                assertThat(resumed.snapshot()).isEqualTo(first.snapshot());
            }
        }
    }

    @Test
    void anElementaryRuleIsReadByNameAndWrittenAsGollyReadsIt() throws IOException {
        PatternFile file = PatternFiles.parse("x = 1, y = 1, rule = Rule 30:T9,1\no!");
        assertThat(file.rule()).isEqualTo(LifeRule.elementary(30));
        assertThat(file.topology()).isEqualTo(Topology.torus(9, 1));
        assertThat(PatternFiles.toText(file, PatternFormat.RLE)).contains("rule = MAP");
    }

    @Test
    void patternParseAgreesWithTheFileReaderAboutSymbols() throws IOException {
        for (String pair : List.of(".O", "ox", "o*", "01", "-X", "_#", "□■", "⬜⬛", ".@", ".A", "bo", ".1")) {
            for (String glider : List.of("DLD\nDDL\nLLL", "D L D\nD D L\nL L L")) {
                String text = glider.replace('D', pair.charAt(0)).replace('L', pair.charAt(1));
                assertThat(Pattern.parse(text))
                        .as(text)
                        .isEqualTo(Patterns.GLIDER)
                        .isEqualTo(PatternFiles.parse(text).pattern());
            }
        }
        for (String text : List.of(".ox\nxxo", "ox \nx o", "OoO\nooO", "o o\n oo", "█ █\n ██", "0,1,0\n1,1,0")) {
            assertThat(Pattern.parse(text))
                    .as(text)
                    .isEqualTo(PatternFiles.parse(text).pattern());
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Pattern.parse("ab\nba"))
                .withMessageContaining("unclear");
    }

    @Test
    void patternParseReadsWhatIsPrinted() {
        List<Pattern> patterns = List.of(
                Pattern.EMPTY,
                Patterns.GLIDER,
                Pattern.ofStates(new int[][] {{1, 0, 2}, {}, {9}}),
                Pattern.ofStates(new int[][] {{12}, {0}, {3}}),
                Pattern.ofStates(new int[][] {{255, 0, 1}, {0, 40}}));
        for (Pattern pattern : patterns) {
            Pattern moved = pattern.translate(-70, 1L << 40);
            assertThat(Pattern.parse(moved.toString())).isEqualTo(moved);
            assertThat(Pattern.parse(pattern.toText(pattern.bounds()))).isEqualTo(pattern);
        }
        assertThat(patterns.get(2).toText(Bounds.of(0, 0, 4, 1))).isEqualTo("1.2.\n");
        Universe board = Universe.builder()
                .rule(FIRE)
                .topology(Topology.torus(9, 9))
                .pattern(Pattern.parse("1.2\n.2.").translate(3, 2))
                .build();
        assertThat(Pattern.parse(board.toString())).isEqualTo(board.snapshot());
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Pattern.parse(Pattern.random(99, 99, 0.5, 1).toString()))
                .withMessageContaining("too large");
    }

    @Test
    void patternParsePointsToTheFileReaderForRle() {
        for (String rle : List.of("bo$2bo$3o!", "3o!", "o!", "#N Glider\nx = 3, y = 3\nbo$2bo$3o!", "x=2,y=1\nAB!")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Pattern.parse(rle))
                    .withMessageContaining("PatternFiles");
        }
    }
}
