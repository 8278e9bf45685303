package dev.lifekit.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code bgolly} reads the files of other rule families that we write. Its states come from its own {@code get} command. */
@Tag("golly")
class GollyStatesTest {
    private static final String GOLLYS_RULES = System.getProperty("golly.rules", "/usr/share/golly/Rules/");
    private static final int GENERATIONS = 3;

    @TempDir
    Path folder;

    private final Random random = new Random(1);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            B2/S/C3                      | plane    | Generations      | RLE MACROCELL
            345/2/256                    | plane    | Generations      | RLE MACROCELL
            B2-a/S12/4                   | K22*,19  | Generations      | RLE MACROCELL
            12/2/4H                      | T21,18   | Generations      | RLE MACROCELL
            R2,C0,M1,S5..9,B6..8,NM      | plane    | Larger than Life | RLE
            R3,C4,M0,S4..12,B5..9,NN     | T21,18   | Larger than Life | RLE
            R2,C3,M1,S5..9,B4..8,NM      | P22,19   | Larger than Life | RLE
            WireWorld                    | plane    | RuleLoader       | RLE MACROCELL
            LifeHistory                  | T21,18   | RuleLoader       | RLE MACROCELL
            """)
    void readsWhatWeWrite(String rule, String board, String algorithm, String formats) throws Exception {
        for (String format : formats.split(" ", -1)) {
            assertAgrees(
                    LifeRule.parse(rule),
                    Topology.parse(board),
                    PatternFormat.valueOf(format),
                    algorithm,
                    GOLLYS_RULES);
        }
    }

    @Test
    void readsRunsOfRuleFilesAndFunctions() throws Exception {
        LifeRule function = LifeRule.of(3, block -> block.count(2) == 1 ? 2 : block.state(1, -1));
        for (LifeRule rule : List.of(LifeRule.parse(Samples.ruleFile("Mine", 3)), function)) {
            Files.writeString(
                    folder.resolve(rule + ".rule"), rule.ruleFileText().orElseThrow());
            for (PatternFormat format : List.of(PatternFormat.RLE, PatternFormat.MACROCELL)) {
                assertAgrees(rule, Topology.plane(), format, "RuleLoader", folder + "/");
            }
        }
    }

    @Test
    void writesAMacrocellOfStatesThatWeRead() throws Exception {
        PatternFile start = PatternFile.of(Samples.soup(random, 40, 30, 9).translate(-50, 7))
                .withRule(LifeRule.parse("345/2/9"));
        PatternFiles.write(start, folder.resolve("ours.rle"));
        Path theirs = folder.resolve("theirs.mc");
        Samples.bgolly(
                "-a",
                "Generations",
                "-m",
                "20",
                "-o",
                theirs.toString(),
                folder.resolve("ours.rle").toString());
        Universe universe = start.toUniverseBuilder().build();
        universe.step(20);
        assertThat(PatternFiles.read(theirs)).isEqualTo(PatternFile.of(universe));
    }

    private void assertAgrees(LifeRule rule, Topology board, PatternFormat format, String algorithm, String rules)
            throws Exception {
        Pattern cells = Samples.soup(random, 19, 17, rule.stateCount()).translate(2, 1);
        PatternFile start = PatternFile.of(cells).withRule(rule).withTopology(board);
        Path path = folder.resolve("ours");
        PatternFiles.write(start, path, format);
        Universe universe = start.toUniverseBuilder().build();
        universe.step(GENERATIONS);

        Bounds area = universe.bounds();
        StringBuilder script = new StringBuilder("step 1\n".repeat(GENERATIONS));
        List<String> expected = new ArrayList<>(List.of(GENERATIONS + ": " + universe.population()));
        universe.forEachCell((x, y) -> {
            long gollyX = x - board.width() / 2;
            long gollyY = y - board.height() / 2;
            script.append("get %d %d\n".formatted(gollyX, gollyY));
            expected.add("At %d,%d -> %d".formatted(gollyX, gollyY, universe.state(x, y)));
        });
        Path commands = Files.writeString(folder.resolve("script"), script);
        String answers = Samples.bgolly("-a", algorithm, "-s", rules, "--exec", commands.toString(), path.toString());
        assertThat(area.isEmpty()).isFalse();
        assertThat(answers.lines()).as("%s as %s", rule, format).containsAll(expected);
    }
}
