package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The notations beyond two states and 3x3, and rules from functions. */
class RuleFamiliesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            345/2/4            |   4 | 1 | B2/S345/4; S345/B2/4; B2/345/4; B2/S345/C4; b2/s345/g4; g4b2s345; b2s345g4; 345_2_4; R1,C4,S3-5,B2
            /2/3               |   3 | 1 | B2/S/C3; g3b2s; Brian's Brain; BriansBrain
            12/2/4H            |   4 | 1 | B2/S12/C4H; B2/S12H/4; g4b2s12h; R1,C4,S1-2,B2,NH
            12/13/256V         | 256 | 1 | B13/S12/256v; R1,C256,S1-2,B1,3,NN
            12ak/2-a3j/3       |   3 | 1 | B2-a3j/S12ak/3
            B3/S23             |   2 | 1 | 23/3/2; R1,C2,S2-3,B3; R1,C0,M1,S3..4,B3..3,NM; 1,3,3,3,4; R2,C2,S2-3,B3,N@0399C0
            B2/S34H            |   2 | 1 | B2omp/S3mop4H
            LifeHistory        |   7 | 1 | B3/S23History; 23/3history
            B36/S23Super       |  26 | 1 | HighLifeSuper
            B2o/S2op3pHSuper    |  26 | 1 | B2-mp/S2-m3-omHSuper
            B/S01234VHistory   |   7 | 1 | MAPDw8PDwHistory
            R5,C0,M1,S34..58,B34..45,NM | 2 | 5 | 5,34,45,34,58; R5,C2,S33-57,B34-45; r5,c1,m0,s33..57,b34..45,nm; R5, C2, S33-40, 38-57, B34-45
            R2,C3,S0,7-12,B8,12         | 3 | 2 | R2,C3,S7-12,0,B12,8,NM; R2,C3,B8,12,S0,7-12,N@FFFFFF
            R2,C2,S,B3,NN               | 2 | 2 | R2,C2,S,B3,N2; R2,C0,M1,S0..0,B3..3,NN
            R2,C2,S1,B2,N@800001        | 2 | 2 | R2,C2,S1,B2,NW1000000000000000000000001; R2,C2,S1,B2,N@800001H
            R2,C2,S1,B2,NW9000000000007000000000001 | 2 | 2 | R2,C2,S1,B2,NW81000000000000000000000007000000000000000000000001
            R500,C2,S1,3,B2,N+          | 2 | 500 | R500,C0,S3,1,B2,N+
            """)
    void everySpellingGivesTheCanonicalOne(String canonical, int stateCount, int range, String spellings) {
        LifeRule rule = LifeRule.parse(canonical);
        assertThat(rule).hasToString(canonical);
        assertThat(rule.stateCount()).isEqualTo(stateCount);
        assertThat(rule.range()).isEqualTo(range);
        assertThat(rule.ruleFileText()).isEmpty();
        assertThat(IntStream.of(rule.palette())).hasSize(stateCount).allMatch(colour -> colour >>> 24 == 0xFF);
        for (String spelling : spellings.split("; ", -1)) {
            assertThat(LifeRule.parse(spelling))
                    .as(spelling)
                    .isEqualTo(rule)
                    .hasSameHashCodeAs(rule)
                    .hasToString(canonical);
        }
    }

    @Test
    void rulesThatDifferAreNotEqual() {
        assertThat(List.of(
                        "B3/S23",
                        "23/3/3",
                        "23/3/4",
                        "LifeHistory",
                        "LifeSuper",
                        "B/S01234VHistory",
                        "B/S012345678History",
                        "R2,C2,S2,B3",
                        "R2,C3,S2,B3",
                        "R3,C2,S2,B3",
                        "R2,C2,S3,B3",
                        "R2,C2,S2,B2",
                        "R2,C2,S2,B3,NX",
                        "WireWorld"))
                .map(LifeRule::parse)
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            23/03/3                    | cannot have B0
            B03/S23History             | cannot have B0
            R2,C2,S2,B0-3              | cannot have B0
            23(0.5)/3/3                | cannot have chances
            23/3/1                     | from 2 to 256 states
            23/3/257                   | from 2 to 256 states
            23/3/99999999999           | 256 states
            23/3/                      | ends with its number of states
            345/2/4History             | not with Generations
            CoddHistory                | no built-in rule
            MAPAAAAAAAAAAAAAAAAAAAAAASuper | hexagonal MAP
            JvN29                      | von Neumann's rule
            Hutton32                   | von Neumann's rule
            StateInvestigator          | Investigator
            B4/S345L                   | triangular
            345/4/3LE                  | triangular
            R2,C2,S2,B3,NL             | triangular
            R1,C3,S2,B3,NW111101111,012 | weights for each state
            R0,C2,S2,B3                | range is from 1 to 500
            R501,C2,S2,B3              | range is from 1 to 500
            R2,C257,S2,B3              | from 2 to 256 states
            R2,C2,S25,B3               | at most 24
            R2,C2,S5-3,B3              | run backwards
            R2,C2,S2,B3,NQ             | N is followed by
            R2,C2,S2,B3,N@FFF          | 6 hex digits
            R2,C2,S2,B3,NW1            | 25 or 50 hex digits
            R300,C2,S2,B3,NG           | 31 bits
            R2,C2,S2                   | looks like
            W31                        | even number
            W256                       | even number
            B1o/SH                     | count 1 has no letter 'o'
            """)
    void refusesByNameAndCause(String text, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LifeRule.parse(text))
                .withMessageContainingAll('"' + text + '"', cause);
    }

    /** Each picture is one arrangement on the ring N, E, SE, S, W, NW, and there are so many with its turns and reflections. */
    @ParameterizedTest
    @CsvSource({
        "2o, 010001000, 6",
        "2m, 010000001, 6",
        "2p, 010000010, 3",
        "3o, 010001001, 6",
        "3m, 010001010, 12",
        "3p, 010100001, 2",
        "4o, 100100011, 6",
        "4m, 100101010, 6",
        "4p, 100101001, 3"
    })
    void aHexagonalLetterIsItsArrangement(String letter, String block, int arrangements) {
        LifeRule rule = LifeRule.parse("B" + letter + "/SH");
        assertThat(rule.chanceOfLife(Integer.parseInt(block, 2))).isEqualTo(1);
        // North-east and south-west are free, which makes four blocks of each arrangement.
        assertThat(IntStream.range(0, 512).filter(each -> rule.chanceOfLife(each) == 1))
                .hasSize(4 * arrangements);
    }

    @Test
    void aWolframRuleDrawsItsHistoryDownwards() {
        Universe universe = Universe.builder()
                .rule(LifeRule.parse("W30"))
                .pattern(Pattern.parse("...O"))
                .build();
        universe.step(3);
        assertThat(universe.snapshot()).isEqualTo(Pattern.parse("...O...\n..OOO..\n.OO..O.\nOO.OOOO"));
    }

    @Test
    void aMapWithSlashesInItTakesACountOfStates() {
        byte[] table = new byte[64];
        new Random(1).nextBytes(table);
        table[0] = 0;
        table[60] = table[61] = table[62] = -1;
        String map = "MAP" + Base64.getEncoder().withoutPadding().encodeToString(table);
        assertThat(LifeRule.parse(map + "/12")).hasToString(map + "/12").isEqualTo(LifeRule.parse(map + "==/12"));
        assertThat(LifeRule.parse(map + "/2")).isEqualTo(LifeRule.parse(map));
    }

    @Test
    void countsAreReadBack() {
        assertThat(LifeRule.HIGHLIFE.birthCounts()).containsExactly(3, 6).isEqualTo(Set.of(3, 6));
        assertThat(LifeRule.SEEDS.survivalCounts()).isEmpty();
        assertThat(LifeRule.parse("B2/S34H").survivalCounts()).containsExactly(3, 4);
        assertThat(LifeRule.parse("345/2/4").survivalCounts()).containsExactly(3, 4, 5);
        assertThat(LifeRule.parse("LifeHistory").birthCounts()).containsExactly(3);
        assertThat(LifeRule.parse("R2,C0,M1,S4..6,B7..8,NM").survivalCounts()).containsExactly(3, 4, 5);
        for (String text : List.of("B2-a/S12", "B3(0.5)/S23", "WireWorld")) {
            assertThatIllegalStateException().isThrownBy(LifeRule.parse(text)::birthCounts);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"/2/3", "LifeHistory", "WireWorld", "R2,C2,S2,B3"})
    void onlyTwoStatesAndNineCellsHaveAChanceOfLife(String text) {
        assertThatIllegalStateException().isThrownBy(() -> LifeRule.parse(text).chanceOfLife(0));
    }

    @Test
    void aFunctionEqualsTheRuleThatItDescribes() {
        assertThat(LifeRule.of((alive, count) -> count == 3 || (alive && count == 2)))
                .isEqualTo(LifeRule.CONWAY);
        assertThat(LifeRule.of(2, block -> block.count(1) == 2 && block.state(0, 0) == 0 ? 1 : 0))
                .isEqualTo(LifeRule.SEEDS);
        assertThat(LifeRule.of(
                        3, block -> block.state(0, 0) > 0 ? (block.state(0, 0) + 1) % 3 : block.count(1) == 2 ? 1 : 0))
                .hasToString("/2/3");
        assertThat(LifeRule.of(4, block -> switch (block.state(0, 0)) {
                    case 1 -> 2;
                    case 2 -> 3;
                    case 3 -> block.count(1) == 1 || block.count(1) == 2 ? 1 : 3;
                    default -> 0;
                }))
                .isEqualTo(LifeRule.parse("WireWorld"));
    }

    @Test
    void aFunctionIsSavedAsARuleFile() {
        LifeRule cyclic = LifeRule.of(
                40, block -> (block.state(0, 0) + Math.min(1, block.count((block.state(0, 0) + 1) % 40))) % 40);
        LifeRule sum = LifeRule.of(
                4,
                block -> IntStream.range(0, 9)
                                .map(i -> (1 + i % 2 * 2) * block.state(i % 3 - 1, i / 3 - 1))
                                .sum()
                        % 4);
        assertThat(cyclic.ruleFileText().orElseThrow()).contains("@TABLE");
        assertThat(sum.ruleFileText().orElseThrow()).contains("@TREE");
        for (LifeRule rule : List.of(cyclic, sum)) {
            assertThat(LifeRule.parse(rule.ruleFileText().orElseThrow()))
                    .isEqualTo(rule)
                    .hasToString(rule.toString());
        }
    }

    @Test
    void aFunctionThatCannotBeARuleIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LifeRule.of(1, block -> 0))
                .withMessageContaining("2 to 256");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LifeRule.of(3, block -> block.count(1)))
                .withMessageContaining("gives state 3");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LifeRule.of(3, block -> block.state(2, 0)))
                .withMessageContaining("(2, 0)");
    }

    @Test
    @Tag("slow")
    void aFunctionWithTooManyCasesIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LifeRule.of(
                        200,
                        block ->
                                (block.state(0, 1) ^ block.state(1, 0) ^ block.state(1, 1) ^ block.state(-1, 0)) % 200))
                .withMessageContaining("limit");
    }
}
