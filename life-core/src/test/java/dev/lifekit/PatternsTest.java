package dev.lifekit;

import static dev.lifekit.Reference.cellsOf;
import static dev.lifekit.Reference.patternOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Field;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected figures are the published ones, as in the Life Lexicon. */
class PatternsTest {
    private static Reference start(Pattern pattern) {
        Reference life = new Reference(LifeRule.CONWAY, Topology.plane());
        life.cells = cellsOf(pattern);
        return life;
    }

    @ParameterizedTest
    @CsvSource({
        "block, 4, 1, 0, 0",
        "beehive, 6, 1, 0, 0",
        "blinker, 3, 2, 0, 0",
        "toad, 6, 2, 0, 0",
        "beacon, 8, 2, 0, 0",
        "pulsar, 48, 3, 0, 0",
        "pentadecathlon, 12, 15, 0, 0",
        "glider, 5, 4, 1, 1",
        "lwss, 9, 4, -2, 0",
        "mwss, 11, 4, -2, 0",
        "hwss, 13, 4, -2, 0"
    })
    void periodicPatternsFirstReturnAfterTheirPeriod(String name, int population, int period, int dx, int dy) {
        Pattern pattern = Patterns.named(name).orElseThrow();
        assertThat(pattern.population()).isEqualTo(population);
        Reference life = start(pattern);
        for (life.step(); life.generation < period; life.step()) {
            assertThat(patternOf(life.cells).moveTo(0, 0)).isNotEqualTo(pattern);
        }
        assertThat(patternOf(life.cells)).isEqualTo(pattern.translate(dx, dy));
    }

    @ParameterizedTest
    @CsvSource({"r-pentomino, 5, 1103, 116", "diehard, 7, 130, 0", "acorn, 7, 5206, 633"})
    void methuselahsEndWithTheirPopulation(String name, int first, int lifespan, int last) {
        Universe universe = Universe.of(Patterns.named(name).orElseThrow());
        assertThat(universe.population()).isEqualTo(first);
        universe.step(lifespan - 1);
        assertThat(universe.population()).isNotEqualTo(last);
        universe.step();
        assertThat(universe.population()).isEqualTo(last);
    }

    @Test
    void theGunIsBackAfter30GenerationsWithOneGlider() {
        assertThat(Patterns.GOSPER_GUN.population()).isEqualTo(36);
        Reference life = start(Patterns.GOSPER_GUN);
        life.step(30);
        assertThat(life.cells).containsAll(cellsOf(Patterns.GOSPER_GUN)).hasSize(41);
        Pattern shot = patternOf(life.cells).difference(Patterns.GOSPER_GUN);
        Reference flight = start(shot);
        flight.step(4);
        assertThat(patternOf(flight.cells)).isEqualTo(shot.translate(1, 1));
    }

    @Test
    void everyConstantHasItsNameAndStartsAtTheOrigin() throws IllegalAccessException {
        assertThat(Patterns.names()).doesNotHaveDuplicates();
        for (Field constant : Patterns.class.getFields()) {
            Pattern pattern = (Pattern) constant.get(null);
            assertThat(Patterns.named(constant.getName())).contains(pattern);
            assertThat(Patterns.names())
                    .contains(constant.getName().toLowerCase(Locale.ROOT).replace('_', '-'));
            assertThat(pattern.moveTo(0, 0)).isEqualTo(pattern);
        }
        assertThat(Patterns.names()).allMatch(name -> Patterns.named(name).isPresent());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            " R Pentomino "       | r-pentomino
            R\u2011pentomino      | r-pentomino
            Gosper glider gun     | gosper-gun
            Gosper's Glider Gun   | gosper-gun
            Lightweight spaceship | lwss
            Kok\u2019s\u00A0Galaxy | koks-galaxy
            Penta-decathlon       | pentadecathlon
            DIE_HARD              | diehard
            fishhook              | eater-1
            figure-8              | figure-eight
            block & dock          | block-and-dock
            """)
    void namesAreFoundAsPeopleTypeThem(String typed, String name) {
        assertThat(Patterns.names()).contains(name);
        assertThat(Patterns.named(typed)).isEqualTo(Patterns.named(name));
    }

    @ParameterizedTest
    @CsvSource({"gliders, glider", "gilder, glider", "coperhed, copperhead", "gospergn, gosper-gun", "robin, sir-robin"
    })
    void aNearMissIsNotFoundButGetsASuggestion(String typed, String meant) {
        assertThat(Patterns.named(typed)).isEmpty();
        assertThat(Patterns.namesLike(typed)).startsWith(meant).hasSizeLessThan(4);
    }

    @Test
    void nothingIsSuggestedForWhatIsLikeNoName() {
        for (String text : new String[] {"", "-", "zq", "spreadsheet", "glider".repeat(10_000)}) {
            assertThat(Patterns.named(text)).isEmpty();
            assertThat(Patterns.namesLike(text)).isEmpty();
        }
    }
}
