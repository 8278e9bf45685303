package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IdentifyCommandTest {
    private static final String BLOCKS_AND_BLINKER = "OO.OO....O\nOO.OO....O\n.........O";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            glider         | Is a spaceship of period 4 moving (1,1), with 5 cells.  | xq4_153 (glider)
            lwss           | Is a spaceship of period 4 moving (-2,0), with 9 cells. | xq4_6frc (lightweight spaceship)
            pentadecathlon | Is an oscillator of period 15, with 12 cells.           | xp15_4r4z4r4 (pentadecathlon)
            block          | Is a still life, with 4 cells.                          | xs4_33 (block)
            """)
    void namesAnObject(String name, String identification, String code) {
        Life named = Life.run("identify", name);
        assertThat(named).returns(0, Life::status).returns("", Life::err);
        assertThat(named.out()).startsWith(identification + "\n" + code + "\n\n");
        assertThat(Life.run("identify", code.substring(0, code.indexOf(' '))).out())
                .contains(code);
    }

    @Test
    void givesTheFiguresOfACatalogue() {
        assertThat(Life.run("identify", "pulsar").out()).contains("""
                population    48 to 72
                bounding box  15x15
                heat          42.67
                mod           3
                volatility    0.73 (rotor 64, stator 24)
                symmetry      D8_1
                """);
        assertThat(Life.run("identify", "glider").out()).contains("c/4 diagonal", "B3/S23 to B3678/S0235678");
    }

    @Test
    void recognisesAGun() {
        assertThat(Life.run("identify", "gosper-gun").out()).isEqualTo("""
                Fires 1 glider stream of period 30, moving (1,1).
                Grows as a gun of period 30 (proved).
                Each period puts out: 1 glider.
                """);
        assertThat(json("identify", "gosper-gun", "--json").get("growth")).isEqualTo(JsonParser.parseString("""
                {"kind": "gun", "period": 30, "dx": 0, "dy": 0, "speed": null, "proved": true,
                 "streams": [{"apgcode": "xq4_153", "name": "glider", "period": 30, "dx": 1, "dy": 1}],
                 "output": [{"apgcode": "xq4_153", "name": "glider", "count": 1}]}
                """));
    }

    private static JsonObject json(Object... arguments) {
        return JsonParser.parseString(Life.run(arguments).out()).getAsJsonObject();
    }

    @Test
    void tellsWhatAPatternBecomes() {
        assertThat(Life.run("identify", "diehard").out()).isEqualTo("Dies out after 130 generations.\n");
        assertThat(Life.runWithInput("OO\nO.", "identify", "-").out())
                .startsWith("Becomes a still life after 1 generation, with 4 cells.\nxs4_33 (block)\n\n");
        assertThat(Life.run("identify", "glider", "--topology", "torus:8x8").out())
                .startsWith("Is an oscillator of period 32,")
                .contains("xq4_153");
    }

    @Test
    void printsThePublishedAnswers() {
        assertThat(Life.run("identify", "acorn").out()).startsWith("Settles after 5,206 generations, with 633 cells");
        assertThat(Life.runWithInput("O...OOO\nOOO..O.\n.O.....", "identify", "-")
                        .out())
                .startsWith("Settles after 17,331 generations, with 1,744 cells");
        String loafer = ".OO..O.OO\nO..O..OO\n.O.O\n..O\n........O\n......OOO\n.....O\n......O\n.......OO";
        assertThat(Life.runWithInput(loafer, "identify", "-").out())
                .contains("period 7 moving (-1,0)", "xq7_3nw17862z6952 (loafer)");
    }

    @Test
    void listsTheAsh() {
        assertThat(Life.run("identify", "r-pentomino").out()).isEqualTo("""
                Settles after 1,103 generations, with 116 cells in 25 objects.

                count   share  name     apgcode
                    8  32.00%  block    xs4_33
                    6  24.00%  glider   xq4_153
                    4  16.00%  blinker  xp2_7
                    4  16.00%  beehive  xs6_696
                    1   4.00%  boat     xs5_253
                    1   4.00%  ship     xs6_356
                    1   4.00%  loaf     xs7_2596
                """);
    }

    @Test
    void printsJson() {
        assertThat(JsonParser.parseString(
                        Life.run("identify", "glider", "--json").out()))
                .isEqualTo(JsonParser.parseString("""
                {"file": "glider", "rule": "B3/S23", "topology": "plane",
                 "cycle": {"kind": "spaceship", "generationsBefore": 0, "population": 5, "period": 4, "dx": 1, "dy": 1,
                           "speed": "c/4 diagonal", "apgcode": "xq4_153", "name": "glider",
                           "minPopulation": 5, "maxPopulation": 5, "bounds": {"x": 0, "y": 0, "width": 3, "height": 3},
                           "heat": 4, "volatility": 1, "rotor": 11, "stator": 0, "mod": 2, "symmetry": "C1",
                           "minRule": "B3/S23", "maxRule": "B3678/S0235678"},
                 "growth": null, "otherGrowth": [], "limitReached": null,
                 "ash": {"generationsBefore": 0, "population": 5, "uncountedCells": 0,
                         "objects": [{"apgcode": "xq4_153", "name": "glider", "count": 1}]}}
                """));
    }

    @Test
    void undecidedIsAnAnswerThatNamesTheLimitAndItsOption() {
        assertThat(Life.run("identify", "acorn", "--max-generations", "1e3"))
                .isEqualTo(new Life(
                        0, "Undecided at the limit of 1,000 generations; raise it with --max-generations.\n", ""));
        assertThat(Life.run("identify", "acorn", "--max-population", 50).out())
                .isEqualTo("Undecided: its population passed the limit of 50 cells; raise it with --max-population.\n");
        assertThat(Life.run("identify", "gosper-gun", "--max-population", 50, "--json")
                        .out())
                .contains(
                        "\"cycle\": null",
                        "\"ash\": null",
                        "\"growth\": null",
                        "\"limitReached\": \"--max-population\"");
        assertThat(Life.run("identify", "pulsar", "--max-phase-cells", 100).out())
                .contains("period 3", "Too large for an apgcode", "100 cells", "raise it with --max-phase-cells");
    }

    @Test
    void checksAPeriod() {
        assertThat(Life.run("identify", "glider", "--period", "2^40").out()).startsWith("Is a spaceship of period 4 ");
        assertThat(Life.run("identify", "glider", "--period", 6).out())
                .isEqualTo("Does not repeat after 6 generations.\n");
        assertThat(Life.run("identify", "glider", "--period", 0).status()).isEqualTo(2);
    }

    @Test
    void findsCyclesUnderOtherFamiliesAndRefusesTheirObjects() {
        String ship = "x = 2, y = 2, rule = /2/3\nAB$AB!";
        assertThat(Life.runWithInput(ship, "identify", "-").out())
                .startsWith("Is a spaceship of period 1 moving (-1,0)");
        assertThat(Life.runWithInput(ship, "identify", "-", "--list").err())
                .contains("Generations")
                .hasLineCount(1);
    }

    @Test
    void saysWhereThingsAre() {
        assertThat(Life.runWithInput(BLOCKS_AND_BLINKER, "identify", "-", "--list")
                        .out())
                .endsWith("""
                x  y  phase  moving  name     apgcode
                0  0                 block    xs4_33
                3  0                 block    xs4_33
                9  0    0/2          blinker  xp2_7
                """);
        assertThat(Life.runWithInput(BLOCKS_AND_BLINKER, "identify", "-", "--components", "--reach", 2)
                        .out())
                .isEqualTo("""
                Has 2 components.

                x  y  width  height  cells
                0  0      5       2      8
                9  0      1       3      3
                """);
        assertThat(Life.runWithInput(
                                BLOCKS_AND_BLINKER,
                                "identify",
                                "-",
                                "--find",
                                "blinker",
                                "--all-orientations",
                                "--list")
                        .out())
                .isEqualTo("Has 1 copy.\n\nx  y  orientation\n9  0  rotate-90\n");
        assertThat(Life.runWithInput(BLOCKS_AND_BLINKER, "identify", "-", "--find", "block", "--border", 2, "--json")
                        .out())
                .contains("\"copies\": 0");
        assertThat(Life.runWithInput(
                                BLOCKS_AND_BLINKER,
                                "identify",
                                "-",
                                "--find",
                                "block",
                                "--replace",
                                "xs1_1",
                                "--summary")
                        .out())
                .isEqualTo("generation=0 population=5 bounds=0,0,10,3\n");
    }

    @Test
    void checksThePeriodOfAGun() {
        assertThat(Life.run("identify", "gosper-gun", "--period", 60).out())
                .startsWith("Fires 1 glider stream of period 30,");
        assertThat(Life.run("identify", "gosper-gun", "--period", 45).out())
                .isEqualTo("Does not repeat after 45 generations.\n");
        assertThat(Life.run("identify", "block", "--rule", "B2/S/C3", "--period", 4)
                        .out())
                .isEqualTo("Does not repeat after 4 generations.\n");
    }

    @Test
    void saysWhatAPatternIsMadeOf() {
        String cells = ".O.......OO\n..O......OO\nOOO\n\n\n\n\n\n\n\n\nO";
        assertThat(Life.runWithInput(cells, "identify", "-", "--objects").out())
                .startsWith("Has 2 objects, and 1 unknown cell.\n")
                .containsPattern("0  0 +./4  \\(1,1\\) +glider")
                .containsPattern("9  0 +block");
        assertThat(Life.runWithInput(cells, "identify", "-", "--objects", "--json")
                        .out())
                .contains("\"unknownCells\": 1", "\"x\": 9", "\"apgcode\": \"xq4_153\"");
        assertThat(Life.runWithInput("O.O\n.OO\n.O.", "identify", "-", "--find", "glider", "--list")
                        .out())
                .isEqualTo("Has 1 copy.\n\nx  y  generation  orientation\n0  0           1  identity\n");
    }

    @Test
    void givesOneLineForEachOfManyPatternsEvenIfOneFails() {
        Life many = Life.run("identify", "glider", "missing.rle", "gosper-gun", "--json");
        assertThat(many.status()).isEqualTo(1);
        assertThat(many.err()).contains("missing.rle").hasLineCount(1);
        assertThat(many.out().lines().map(line -> JsonParser.parseString(line).getAsJsonObject()))
                .map(line -> line.get("file").getAsString() + " " + line.has("error") + " " + line.has("growth"))
                .containsExactly("glider false true", "missing.rle true false", "gosper-gun false true");
        assertThat(Life.run("identify", "glider", "block", "--objects").out()).hasLineCount(2);
    }

    @Test
    void looksThroughMarkings() {
        String glider = "x = 4, y = 3, rule = LifeHistory\nBCBD$2BA$AEA!";
        assertThat(Life.runWithInput(glider, "identify", "-", "--json").out())
                .contains("\"rule\": \"LifeHistory\"", "\"apgcode\": \"xq4_153\"");
        assertThat(Life.runWithInput(glider, "identify", "-", "--find", "glider")
                        .out())
                .isEqualTo("Has 1 copy.\n");
        assertThat(Life.runWithInput(glider, "identify", "-", "--populations", 1)
                        .out())
                .endsWith("0,5\n1,5\n");
        assertThat(Life.runWithInput(glider, "identify", "-", "--components", "--json")
                        .out())
                .contains("\"population\": 5");
    }

    @Test
    void tracesARun() {
        assertThat(Life.run("identify", "pulsar", "--populations", 3).out())
                .isEqualTo("generation,population\n0,48\n1,56\n2,72\n3,48\n");
        assertThat(Life.run("identify", "r-pentomino", "--populations", 2500, "--every", 1103)
                        .out())
                .isEqualTo("generation,population\n0,5\n1103,116\n2206,116\n");
        assertThat(Life.run("identify", "blinker", "--envelope", 1, "--summary").out())
                .contains("population=5 ");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--period 4 --components",
                "--objects --components",
                "block --envelope 3",
                "--replace block",
                "--reach 2",
                "--every 2",
                "--summary",
                "--envelope 3 --json"
            })
    void refusesOptionsThatWouldBeIgnored(String options) {
        Life refused = Life.run((Object[]) ("identify glider " + options).split(" "));
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).hasLineCount(1);
    }

    @Test
    void refusesChanceAndBadLimits() {
        Life chance = Life.run("identify", "glider", "--rule", "B3/S23(0.5)");
        assertThat(chance.status()).isEqualTo(1);
        assertThat(chance.err()).contains("probabilistic").hasLineCount(1);
        for (String limit : new String[] {"0", "1e10", "1e30"}) {
            Life refused = Life.run("identify", "glider", "--max-generations", limit);
            assertThat(refused.status()).isEqualTo(2);
            assertThat(refused.err()).contains("--max-generations").hasLineCount(1);
        }
    }
}
