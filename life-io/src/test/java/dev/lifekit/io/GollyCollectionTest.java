package dev.lifekit.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every file that comes with Golly either runs as it does in {@code bgolly}, or is refused for a cause that is not ours. */
@Tag("golly")
class GollyCollectionTest {
    private static final Path PATTERNS = Path.of(System.getProperty("golly.patterns", "/usr/share/golly/Patterns"));
    private static final Path RULES = PATTERNS.resolveSibling("Rules");
    private static final int GENERATIONS = 4;

    @TempDir
    Path folder;

    static List<Path> files() throws IOException {
        try (Stream<Path> all = Files.walk(PATTERNS)) {
            return all.filter(path -> path.toString().matches(".*\\.(rle|mc|lif|mcl)(\\.gz)?"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("files")
    void hasGollysPopulationAndBounds(Path path) throws Exception {
        PatternFile file;
        try {
            file = PatternFiles.reader().withRuleFolder(RULES).read(path);
        } catch (PatternFormatException refusal) {
            assertThat(refusal.reason()).containsAnyOf("JvN29", "Nobili32", "Hutton32");
            return;
        }
        Universe universe = file.toUniverseBuilder().build();
        universe.step(GENERATIONS);
        Pattern cells = universe.snapshot();
        Topology board = file.topology();
        Bounds box = cells.bounds();
        long left = box.x() - board.width() / 2;
        long top = box.y() - board.height() / 2;

        Path script = Files.writeString(folder.resolve("script"), "step 1\n".repeat(GENERATIONS) + "edges\n");
        String golly = Samples.bgolly(
                "-a", algorithmFor(file.rule(), path), "-s", RULES + "/", "--exec", script.toString(), path.toString());
        assertThat(golly.replace(",", "").lines())
                .contains(
                        universe.exactGeneration() + ": " + cells.exactPopulation(),
                        "Bounding box %d %d .. %d %d"
                                .formatted(left, top, left + box.width() - 1, top + box.height() - 1));
    }

    /** Golly goes by how a rule is spelt, even where it is really a plain two-state rule. */
    private static String algorithmFor(LifeRule rule, Path path) throws IOException {
        String text = Files.readString(path, ISO_8859_1);
        if (rule.range() > 1 || text.contains("#GAME Larger than Life")) {
            return "Larger than Life";
        }
        if (rule.ruleFileText().isPresent()
                || text.contains("rule = Banks")
                || rule.toString().matches("WireWorld|LifeHistory")) {
            return "RuleLoader";
        }
        return rule.stateCount() > 2 ? "Generations" : rule.chanceOfLife(0) > 0 ? "QuickLife" : "HashLife";
    }
}
