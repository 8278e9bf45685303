package dev.lifekit.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Bounds;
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
    private static final int GENERATIONS = 4;

    @TempDir
    Path folder;

    static List<Path> files() throws IOException {
        try (Stream<Path> all = Files.walk(PATTERNS)) {
            return all.filter(path -> path.toString().matches(".*\\.(rle|mc|lif)(\\.gz)?"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("files")
    void hasGollysPopulationAndBounds(Path path) throws Exception {
        PatternFile file;
        try {
            file = PatternFiles.read(path);
        } catch (PatternFormatException refusal) {
            assertThat(refusal.reason())
                    .containsAnyOf("Generations", "Larger than Life", "one-dimensional", "more states", "state 6");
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
        String algorithm = file.rule().chanceOfLife(0) > 0 ? "QuickLife" : "HashLife";
        String golly = Samples.bgolly(
                "-a",
                algorithm,
                "--exec",
                script.toString(),
                withoutHistory(path).toString());
        assertThat(golly.replace(",", "").lines())
                .contains(
                        universe.exactGeneration() + ": " + cells.exactPopulation(),
                        "Bounding box %d %d .. %d %d"
                                .formatted(left, top, left + box.width() - 1, top + box.height() - 1));
    }

    /** Golly counts the markings of LifeHistory as cells, so it gets a copy without them. */
    private Path withoutHistory(Path path) throws IOException {
        List<String> lines = Files.readAllLines(path, ISO_8859_1);
        if (lines.stream().noneMatch(line -> line.matches("x.*LifeHistory.*"))) {
            return path;
        }
        lines.replaceAll(line -> line.startsWith("#") || line.startsWith("x")
                ? line.replace("LifeHistory", "B3/S23")
                : line.replaceAll("[ACE]", "o").replaceAll("[.BD]", "b"));
        return Files.write(folder.resolve("plain.rle"), lines, ISO_8859_1);
    }
}
