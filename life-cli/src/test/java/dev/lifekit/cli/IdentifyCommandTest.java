package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IdentifyCommandTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            glider         | Is a spaceship of period 4 moving (1,1), with 5 cells.  | xq4_153 (glider)
            lwss           | Is a spaceship of period 4 moving (-2,0), with 9 cells. | xq4_6frc (lightweight spaceship)
            pentadecathlon | Is an oscillator of period 15, with 12 cells.           | xp15_4r4z4r4 (pentadecathlon)
            block          | Is a still life, with 4 cells.                          | xs4_33 (block)
            """)
    void namesAnObject(String name, String verdict, String code) {
        assertThat(Life.run("identify", name)).isEqualTo(new Life(0, verdict + "\n" + code + "\n", ""));
    }

    @Test
    void tellsWhatAPatternBecomes() {
        assertThat(Life.run("identify", "diehard").out()).isEqualTo("Dies out after 130 generations.\n");
        assertThat(Life.runWithInput("OO\nO.", "identify", "-").out())
                .isEqualTo("Becomes a still life after 1 generation, with 4 cells.\nxs4_33 (block)\n");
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
                {"rule": "B3/S23", "topology": "plane",
                 "cycle": {"kind": "spaceship", "generationsBefore": 0, "population": 5, "period": 4, "dx": 1, "dy": 1,
                           "apgcode": "xq4_153", "name": "glider"},
                 "ash": {"generationsBefore": 0, "population": 5, "uncountedCells": 0,
                         "objects": [{"apgcode": "xq4_153", "name": "glider", "count": 1}]}}
                """));
    }

    @Test
    void undecidedIsAnAnswer() {
        assertThat(Life.run("identify", "gosper-gun", "--max-generations", "1e3"))
                .isEqualTo(new Life(
                        0, "Undecided: it was not seen to settle within 1,000 generations and 100,000 cells.\n", ""));
        assertThat(Life.run("identify", "gosper-gun", "--max-population", 50, "--json")
                        .out())
                .contains("\"cycle\": null", "\"ash\": null");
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
