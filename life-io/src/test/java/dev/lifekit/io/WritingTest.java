package dev.lifekit.io;

import static dev.lifekit.io.Samples.GLIDER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.Backend;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** In the tables, ~ is a line end. */
class WritingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            RLE           | '#CXRLE Pos=1,1~#N G~#C c~x = 3, y = 3, rule = B3/S23~bo$2bo$3o!~'
            PLAINTEXT     | '!Name: G~! c~.~..O.~...O~.OOO~'
            LIFE_105      | '#Life 1.05~#D Name: G~#D c~#N~#P 1 1~.*~..*~***~'
            LIFE_106      | '#Life 1.06~2 1~3 2~1 3~2 3~3 3~'
            MACROCELL     | '[M2] (LifeKit)~#R B3/S23~#N G~#C c~..*$...*$.***$~4 1 0 0 0~5 0 0 0 2~'
            OFFSET_HEADER | '1, 1~ * ~  *~***~'
            MAP           | '....~..x.~...x~.xxx~'
            GRID          | '0000~0010~0001~0111~'
            CSV           | '0,0,0,0~0,0,1,0~0,0,0,1~0,1,1,1~'
            JSON          | '[[0,0,0,0],[0,0,1,0],[0,0,0,1],[0,1,1,1]]~'
            PBM           | 'P1~4 4~0000~0010~0001~0111~'
            CELL_LIST     | 'x y~2 1~3 2~1 3~2 3~3 3~'
            """)
    void writesAGlider(PatternFormat format, String text) {
        PatternFile file = PatternFile.of(GLIDER.translate(1, 1)).withName("G").withComments(List.of("c"));
        assertThat(PatternFiles.toText(file, format)).isEqualTo(text.replace('~', '\n'));
    }

    @Test
    void writesTheEmptyPatternAndABoardAsGollyDoes() {
        assertThat(PatternFiles.toText(PatternFile.of(Pattern.EMPTY), PatternFormat.RLE))
                .isEqualTo("x = 0, y = 0, rule = B3/S23\n!\n");
        PatternFile file =
                PatternFile.of(GLIDER).withTopology(Topology.torus(9, 6)).withGeneration(7);
        assertThat(PatternFiles.toText(file, PatternFormat.RLE))
                .isEqualTo("#CXRLE Pos=-4,-3 Gen=7\nx = 3, y = 3, rule = B3/S23:T9,6\nbo$2bo$3o!\n");
    }

    @Test
    void fillsAnRleLineToSeventyCharacters() {
        PatternFile file = PatternFile.of(Pattern.parse(("O".repeat(100) + ".").repeat(14) + "O"));
        assertThat(PatternFiles.toText(file, PatternFormat.RLE)).endsWith("\n" + "100ob".repeat(14) + "\no!\n");
    }

    @ParameterizedTest
    @EnumSource(names = {"RLE", "PLAINTEXT", "LIFE_105", "MACROCELL"})
    void textStaysText(PatternFormat format) throws IOException {
        PatternFile file = PatternFile.of(GLIDER)
                .withName("a\n3o!")
                .withAuthor("b\r#CXRLE Pos=9,9\u001B[2J")
                .withComments(List.of("#CXRLE Gen=5\r\n#R B2/S\u2028OO**!", "Name: c"));
        PatternFile back = PatternFiles.parse(PatternFiles.toText(file, format));
        assertThat(back).isEqualTo(file);
        assertThat(back.name()).contains("a 3o!");
        assertThat(back.author()).contains("b #CXRLE Pos=9,9 [2J");
        assertThat(back.comments()).containsExactly("#CXRLE Gen=5", "#R B2/S", "OO**!", "Name: c");
    }

    @ParameterizedTest
    @EnumSource(names = {"RLE", "PLAINTEXT", "LIFE_105", "MACROCELL"})
    void aVeryLongNameGoesOnAsAComment(PatternFormat format) throws IOException {
        PatternFile file = PatternFile.of(GLIDER).withName("😀".repeat(4_000));
        PatternFile back = PatternFiles.parse(PatternFiles.toText(file, format));
        assertThat(back.name()).contains("😀".repeat(2_000));
        assertThat(back.comments()).containsExactly("😀".repeat(2_000));
    }

    @ParameterizedTest
    @EnumSource(names = {"RLE", "MACROCELL"})
    void aRunOfChanceResumesIdentically(PatternFormat format) throws IOException {
        Universe run = Universe.builder()
                .rule(LifeRule.parse("B3/S234(0.2)5(0.2)~42"))
                .topology(Topology.torus(37, 30))
                .pattern(Pattern.random(37, 30, 0.4, 1))
                .build();
        run.step(9);
        Universe resumed = PatternFiles.parse(PatternFiles.toText(PatternFile.of(run), format))
                .toUniverseBuilder()
                .backend(Backend.DENSE)
                .build();
        run.step(12);
        resumed.step(12);
        assertThat(run.population()).isPositive();
        assertThat(PatternFile.of(resumed)).isEqualTo(PatternFile.of(run));
    }

    @ParameterizedTest
    @CsvSource({
        "a.rle, RLE",
        "a.b.CELLS, PLAINTEXT",
        "a.lif.gz, LIFE_106",
        "a.MC.GZ, MACROCELL",
        "a.offset, OFFSET_HEADER",
        "a.map, MAP",
        "a.csv, CSV",
        "a.json.gz, JSON",
        "a.pbm, PBM",
        "rle,",
        "a.gz,",
        "a.rle/b,",
        "a.txt,"
    })
    void aNameAsksForAFormat(Path path, PatternFormat format) {
        assertThat(PatternFormat.forPath(path).orElse(null)).isEqualTo(format);
    }

    @Test
    void refusesWhatNoFileCanSay() {
        PatternFile glider = PatternFile.of(GLIDER);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PatternFiles.toText(glider, PatternFormat.APGCODE))
                .withMessageContaining("not written");
        assertThatIllegalArgumentException().isThrownBy(() -> PatternFormat.APGCODE.losses(glider));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PatternFiles.toText(glider.withTopology(Topology.torus(2, 3)), PatternFormat.MAP))
                .withMessageContaining("outside torus:2x3");
        PatternFile b0 = glider.withRule(LifeRule.parse("B03/S23")).withTopology(Topology.bounded(8, 8));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PatternFiles.toText(b0, PatternFormat.RLE))
                .withMessageContaining("B0");
        assertThatIllegalArgumentException().isThrownBy(() -> glider.withGeneration(-1));
    }

    @Test
    void aGenerationPastLongIsOnlyGivenExactly() {
        PatternFile last = PatternFile.of(GLIDER).withGeneration(Long.MAX_VALUE);
        assertThat(last.generation()).isEqualTo(Long.MAX_VALUE);
        assertThatThrownBy(last.withGeneration(BigInteger.TWO.pow(63))::generation)
                .isInstanceOf(ArithmeticException.class);
    }

    @Test
    void passesOnTheFailureOfAStream() {
        IOException full = new IOException("disk full");
        OutputStream out = Samples.failingStream(full);
        assertThatThrownBy(() -> PatternFiles.write(PatternFile.of(GLIDER), out, PatternFormat.RLE))
                .isSameAs(full);
    }
}
