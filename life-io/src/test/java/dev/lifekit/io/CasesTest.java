package dev.lifekit.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.Universe;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Small awkward files. The table says what each one shows. */
class CasesTest {
    @ParameterizedTest(name = "{0} after {1}")
    @CsvFileSource(resources = "/layouts/expected.tsv", delimiter = '\t', numLinesToSkip = 1)
    void aLayoutGivesTheExpectedCells(String name, long generations, String population, String bounds)
            throws IOException {
        check(Samples.RESOURCES.resolve("layouts").resolve(name), generations, population, bounds);
    }

    @ParameterizedTest(name = "{0} after {1}")
    @CsvFileSource(resources = "/cases/expected.tsv", delimiter = '\t', numLinesToSkip = 1)
    void givesTheExpectedCells(String name, long generations, String population, String bounds) throws IOException {
        check(Samples.RESOURCES.resolve("cases").resolve(name), generations, population, bounds);
    }

    @ParameterizedTest(name = "{0} after {1}")
    @CsvFileSource(resources = "/saved/expected.tsv", delimiter = '\t', numLinesToSkip = 1)
    void aFileAsPeopleSaveItGivesTheExpectedCells(String name, long generations, String population, String bounds)
            throws IOException {
        check(Samples.RESOURCES.resolve("saved").resolve(name), generations, population, bounds);
    }

    private static void check(Path path, long generations, String population, String bounds) throws IOException {
        FuzzTarget.fuzzerTestOneInput(Files.readAllBytes(path));
        if (population.equals("refused")) {
            assertThatThrownBy(() -> PatternFiles.read(path))
                    .isInstanceOfSatisfying(
                            PatternFormatException.class,
                            refusal -> assertThat(refusal.file()).contains(path.toString()))
                    .hasMessageStartingWith(path + ", line ");
            return;
        }
        PatternFile file = PatternFiles.read(path);
        boolean hasMarkings = file.rule().toString().equals("LifeHistory"); // the tables count only live cells
        Universe universe = (hasMarkings ? file.withRule(LifeRule.CONWAY) : file)
                .toUniverseBuilder()
                .build();
        universe.step(generations);
        Bounds box = universe.bounds();
        assertThat(universe.population()).hasToString(population);
        assertThat(box.x() + " " + box.y() + " " + box.width() + " " + box.height())
                .isEqualTo(bounds);
    }
}
