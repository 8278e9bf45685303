package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleNamesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Conway\u2019s Game of Life | B3/S23
            day-and-night          | B3678/S34678
            Day&Night              | B3678/S34678
            2x2                    | B36/S125
            3-4 Life               | B34/S34
            MOVE                   | B368/S245
            twisted_majority       | B4678/S35678
            Maze with mice         | B37/S12345
            star wars              | 345/2/4
            Bosco's Rule           | R5,C0,M1,S34..58,B34..45,NM
            MorleyHistory          | B368/S245History
            """)
    void aNameMeansItsNotationHoweverItIsTyped(String name, String notation) {
        assertThat(LifeRule.parse(name)).isEqualTo(LifeRule.parse(notation));
    }

    @Test
    void everyNameIsADifferentRuleThatReadsBack() {
        List<LifeRule> rules = LifeRule.names().stream().map(LifeRule::parse).toList();
        assertThat(rules).hasSizeGreaterThan(60).doesNotHaveDuplicates();
        assertThat(rules)
                .allSatisfy(rule -> assertThat(LifeRule.parse(rule.toString())).isEqualTo(rule));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Star War         | did you mean Star Wars?
            hihglife         | did you mean HighLife?
            Brians Brian     | did you mean Brian's Brain?
            imigration       | did you mean Immigration?
            Seed             | did you mean Seeds?
            Conway--         | no built-in rule
            BoscoHistory     | after a Larger than Life rule
            StarWarsHistory  | not with Generations
            QuadLifeHistory  | go with a two-state rule
            """)
    void aRefusalHelps(String name, String help) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LifeRule.parse(name))
                .withMessageContaining(help);
    }

    @ParameterizedTest
    @CsvSource({"Immigration, 2", "QuadLife, 4"})
    void colouredLifeFollowsItsDefinition(String name, int colours) {
        LifeRule rule = LifeRule.parse(name);
        assertThat(rule).hasToString(name).isEqualTo(LifeRule.of(colours + 1, block -> {
            List<Integer> neighbours = new ArrayList<>();
            for (int colour = 1; colour <= colours; colour++) {
                neighbours.addAll(Collections.nCopies(block.count(colour), colour));
            }
            if (block.state(0, 0) != 0) {
                return neighbours.size() == 2 || neighbours.size() == 3 ? block.state(0, 0) : 0;
            }
            if (neighbours.size() != 3) {
                return 0;
            }
            return IntStream.concat(
                            IntStream.rangeClosed(1, colours).filter(colour -> block.count(colour) >= 2),
                            IntStream.rangeClosed(1, colours).filter(colour -> block.count(colour) == 0))
                    .findFirst()
                    .orElseThrow();
        }));
        assertThat(rule.ruleFileText()).as("Golly needs the file").isPresent();
    }
}
