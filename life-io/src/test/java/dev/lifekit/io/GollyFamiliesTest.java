package dev.lifekit.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Backend;
import dev.lifekit.Pattern;
import dev.lifekit.Universe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rules of more states or a longer range mean what they mean to {@code bgolly}. Both are given the same text. */
@Tag("golly")
class GollyFamiliesTest {
    @TempDir
    Path folder;

    private final Random random = new Random(1);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            S345/B2/4                           | 4 | Generations
            B2/345/4:C40,36                     | 4 | Generations
            12/13/5V:S40                        | 5 | Generations
            B2-a3j/S12ak/3:T40+7,36             | 3 | Generations
            5,34,45,34,58                       | 2 | Larger than Life
            R7,C3,M1,S20..90,B25..60,NM:T70,66  | 3 | Larger than Life
            R9,C0,M0,S100..220,B100..190,NM     | 2 | Larger than Life
            R4,C5,M1,S4..20,B6..12,NC:P40,36    | 5 | Larger than Life
            R6,C0,M0,S20..45,B25..40,NN:T40,36  | 2 | Larger than Life
            R1,C3,M1,S2..4,B2..2,NN             | 3 | Larger than Life
            """)
    void notations(String rule, int states, String algorithm) throws Exception {
        assertAgrees(rule, states, algorithm);
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 16, 64})
    void mapsUnderGenerations(int bytes) throws Exception {
        byte[] table = new byte[bytes];
        random.nextBytes(table);
        table[0] &= 0x7F;
        assertAgrees("MAP" + Base64.getEncoder().withoutPadding().encodeToString(table) + "/3", 3, "Generations");
    }

    /** The lines overlap and repeat variables, so the order in which lines, values and images are tried decides many cells. */
    @ParameterizedTest
    @CsvSource({
        "vonNeumann, 4, rotate4reflect", "vonNeumann, 4, reflect_horizontal", "vonNeumann, 4, permute",
                "Moore, 8, none",
        "Moore, 8, rotate8", "Moore, 8, reflect_horizontal", "Moore, 8, permute", "hexagonal, 6, rotate3",
        "hexagonal, 6, rotate6reflect", "hexagonal, 6, permute", "oneDimensional, 2, reflect"
    })
    void tables(String neighbourhood, int neighbours, String symmetry) throws Exception {
        StringBuilder text = new StringBuilder(
                "@RULE Made\n@TABLE\nn_states:4\nneighborhood:%s\nsymmetries:%s\nvar q={3,1}\nvar p={2,3,1}\n"
                        .formatted(neighbourhood, symmetry));
        for (int i = 0; i <= neighbours; i++) {
            text.append("var any" + i + "={0,1,2,3}\n");
        }
        for (int count = 0; count < 12; count++) {
            List<String> line = new ArrayList<>();
            for (int i = 0; i <= neighbours; i++) {
                line.add(
                        random.nextInt(neighbours + 1) > 2
                                ? "any" + i
                                : "00123pq".substring(random.nextInt(7)).substring(0, 1));
            }
            line.set(1 + random.nextInt(neighbours), "p");
            line.add(line.contains("q") ? "q" : random.nextBoolean() ? "p" : "0");
            text.append(String.join(",", line)).append('\n');
        }
        Files.writeString(folder.resolve("Made.rule"), text);
        assertAgrees("Made", 4, "RuleLoader");
    }

    private void assertAgrees(String rule, int states, String algorithm) throws Exception {
        StringBuilder rle = new StringBuilder("x = 32, y = 30, rule = " + rule + "\n");
        for (int y = 0; y < 30; y++) {
            random.ints(32, 0, 2 * states).forEach(pick -> rle.append(".ABCD".charAt(pick < states ? pick : pick % 2)));
            rle.append(y < 29 ? "$\n" : "!\n");
        }
        Path start = Files.writeString(folder.resolve("start.rle"), rle);
        Path end = folder.resolve("end.rle");
        Samples.bgolly("-a", algorithm, "-s", folder + "/", "-m", "6", "-o", end.toString(), start.toString());
        // Golly's file has no position, so its cells are read on the plane under a rule that has every state.
        Pattern expected = PatternFiles.parse(Files.readString(end).replaceFirst("rule = .*", "rule = /2/5"))
                .pattern();
        assertThat(expected.isEmpty()).isFalse();
        for (Backend backend : List.of(Backend.DENSE, Backend.BIT_PARALLEL)) {
            Universe universe = PatternFiles.read(start)
                    .toUniverseBuilder()
                    .backend(backend)
                    .build();
            universe.step(6);
            assertThat(universe.snapshot().moveTo(0, 0)).as("%s", backend).isEqualTo(expected.moveTo(0, 0));
        }
    }
}
