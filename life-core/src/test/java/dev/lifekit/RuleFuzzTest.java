package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Damaged rules are either refused with the documented exception, or are rules that print and read back. */
class RuleFuzzTest {
    private static final List<String> NOTATIONS = List.of(
            "B3/S23",
            "B2-a3j/S12ak/3",
            "345/2/4H",
            "g4b2s345",
            "B3/S234(0.2)~42",
            "W110",
            "B2o/S2m34HSuper",
            "LifeHistory",
            "MAPDw8PDw/3",
            "MAPAw8PDwHistory",
            "5,34,45,34,58",
            "R5,C0,M1,S34..58,B34..45,NM",
            "R2,C3,S0,7-12,B8,12,N*",
            "R2,C3,S1-4,B3,N@C01480",
            "R1,C2,S3-7,B4-6,NW129203121");

    private static final List<String> FILES = List.of("""
            @RULE T
            @TABLE
            n_states:4
            neighborhood:vonNeumann
            symmetries:permute
            012301
            var a={0,1,2}
            var b={a,3}
            1,a,a,b,0,a # remark
            @COLORS
            1 2 3 4
            0 0 0 9 9 9
            """, """
            @RULE T
            @TREE
            num_states=3
            num_neighbors=4
            num_nodes=6
            1 0 2 1
            1 1 1 0
            2 0 1 0
            3 2 2 2
            4 3 3 3
            5 4 4 4
            """);

    private static final List<String> SPLINTERS = List.of(
            "",
            "",
            "0",
            "1",
            "2",
            "9",
            "256",
            "2147483647",
            "99999999999",
            ",",
            "/",
            "-",
            "..",
            "_",
            "@",
            "#",
            "=",
            "{",
            ":",
            " ",
            "\n",
            "\r",
            "(",
            "~",
            "a",
            "B",
            "S",
            "C",
            "g",
            "H",
            "V",
            "L",
            "N",
            "W",
            "R",
            "MAP",
            "Super",
            "var ",
            "\u0130",
            "\u00DF",
            "\u0663",
            "\u001B",
            "\uD83D");

    @Test
    void damagedRulesAreRefusedOrReadBack() {
        fuzz(1, 2000);
    }

    @Test
    @Tag("slow")
    void damagedRulesAreRefusedOrReadBackAtLength() {
        fuzz(2, 60_000);
    }

    private static void fuzz(long seed, int tries) {
        Random random = new Random(seed);
        int accepted = 0;
        for (int i = 0; i < tries; i++) {
            StringBuilder text = new StringBuilder(Samples.pick(random, i % 2 == 0 ? NOTATIONS : FILES));
            for (int cuts = 1 + random.nextInt(3); cuts > 0; cuts--) {
                int at = random.nextInt(text.length() + 1);
                text.replace(at, at + random.nextInt(3), Samples.pick(random, SPLINTERS));
            }
            accepted += isAccepted(text.toString()) ? 1 : 0;
        }
        assertThat(accepted).isBetween(tries / 20, tries / 2);
    }

    private static boolean isAccepted(String text) {
        LifeRule rule;
        try {
            rule = LifeRule.parse(text);
        } catch (IllegalArgumentException refusal) {
            assertThat(refusal.getMessage())
                    .as(text)
                    .startsWith("Cannot use rule")
                    .hasSizeLessThan(400)
                    .doesNotContain("\u001B", "\n");
            assertThat(refusal.getCause()).as(text).isExactlyInstanceOf(IllegalArgumentException.class);
            return false;
        }
        assertThat(LifeRule.parse(rule.ruleFileText().orElse(rule.toString())))
                .as(text)
                .isEqualTo(rule)
                .hasToString(rule.toString());
        assertThat(rule.palette()).hasSize(rule.stateCount());
        return true;
    }
}
