package dev.lifekit.io;

import static dev.lifekit.io.Samples.GLIDER;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, ~ is a line end. */
class ReadingTest {
    private static PatternFile parse(String text) throws IOException {
        return PatternFiles.parse(text.replace('~', '\n'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            'x=3,y=3~bo$2bo$3o'                                         | RLE           | B3/S23  |  0 |  0
            'X = 3; Y = 3; RULE = b36/s23,~bo$2bo$3o!'                  | RLE           | B36/S23 |  0 |  0
            'x = 3, y = 3, rule = B36 / S23~bo$2bo$3o!'                 | RLE           | B36/S23 |  0 |  0
            'x = 3, y = 3, rule = B36 S23~bo$2bo$3o!'                   | RLE           | B36/S23 |  0 |  0
            'x = 3, y = 3, rule = B36/S23 bo$2bo$ 3o! all on one line'  | RLE           | B36/S23 |  0 |  0
            'x = 3, y = 3, rule = B36/S23 (HighLife)~bo$2bo$3o!'        | RLE           | B36/S23 |  0 |  0
            'x = 3, y = 3, h = 0, rule = 23/36, v = 1~bo$2bo$3o!'       | RLE           | B36/S23 |  0 |  0
            'x = 3, y = 3, rule = B36/S23History~.A$2.A$3A!'            | RLE    | B36/S23History |  0 |  0
            'x = 2000000000, y = 2000000000~bo$2bo$03o2!'               | RLE           | B3/S23  |  0 |  0
            '#r 23/36~x = 3, y = 3, rule = B3/S23~bp$2by$3A!'           | RLE           | B3/S23  |  0 |  0
            'x = 3, y = 3~#r 23/36~bo$2bo$3o!'                          | RLE           | B36/S23 |  0 |  0
            'x = 3, y = 3, rule = B3/S23~#r 23/36~bo$~#r /2~2bo$3o!'    | RLE           | B3/S23  |  0 |  0
            'x = 3, y = 3, r = b36/s23~bo$2bo$3o!'                      | RLE           | B36/S23 |  0 |  0
            'x = 3, y = 3, r = 5~bo$2bo$3o!'                            | RLE           | B3/S23  |  0 |  0
            '####~# x~#~-----~1 2~x = 3, y = 3~bo$2bo$3o!'              | RLE           | B3/S23  |  0 |  0
            '#~#~bo$2bo$3o!'                                            | RLE           | B3/S23  |  0 |  0
            '***~#~1, 2~ *~  *~***'                                     | OFFSET_HEADER | B3/S23  |  1 |  2
            '#C a map~.x.~..x~xxx'                                      | MAP           | B3/S23  |  0 |  0
            '#D old~#R 23/36~#P -1 4~.*~..*~***'                        | LIFE_105      | B36/S23 | -1 |  4
            '#R 23/36~x = 3, y = 3~bo$2bo$3o!'                          | RLE           | B36/S23 |  0 |  0
            'x = 3, y = 3, rule = Day and Night~bo$2bo$3o!'             | RLE     | B3678/S34678  |  0 |  0
            'x = 3, y = 3, rule = B36/S23 wow!~bo$2bo$3o!'              | RLE           | B36/S23 |  0 |  0
            'x = 3, y = 3, colour = red, rule = B36/S23~bo$2bo$3o!'     | RLE           | B36/S23 |  0 |  0
            'x = 3, y = 3, skip = 10~bo$2bo$3o!'                        | RLE           | B3/S23  |  0 |  0
            'bo$2bo$3o! A glider'                                       | RLE           | B3/S23  |  0 |  0
            'x = 3, y = 3~b o$\t2 bo$3 o!'                              | RLE           | B3/S23  |  0 |  0
            '[M2]~#G~#R~.*$..*$***$~4 0 0 0 1~'                         | MACROCELL     | B3/S23  |  0 |  1
            '#rabbits~#P 5 5~#R 7 7~.A$2.A$3A!'                         | RLE           | B3/S23  |  0 |  0
            '2024~#CXRLE Pos = -7, 9~x = 3, y = 3~bo$2bo$3o!'           | RLE           | B3/S23  | -7 |  9
            '#C first~#CXRLE Pos=-7,9~x = 3, y = 3~bo$2bo$3o!'          | RLE           | B3/S23  |  0 |  0
            '!~~..O~...O~.OOO'                                          | PLAINTEXT     | B3/S23  |  1 |  1
            '~  .o~  ..o~!late~  ***~~'                                 | PLAINTEXT     | B3/S23  |  0 |  0
            '...~.X~..x~xxx'                                            | MAP           | B3/S23  |  0 |  1
            'A title~+2 ; -3~ *~..*~***'                                | OFFSET_HEADER | B3/S23  |  2 | -3
            '#Life 1.05~#R 23/36~#P -1 4~.*~~..*~#P -1 4~.~.~***'       | LIFE_105      | B36/S23 | -1 |  4
            '#Life 1.05~#R 23/36~#N~#Pretty~.*~..*~***'                 | LIFE_105      | B3/S23  |  0 |  0
            '#Life 1.06~#RB36/S23~0 -1~+1 0~ -1,1~0;1~1  1~1 1'         | LIFE_106      | B36/S23 | -1 | -1
            '[M2]~#Great~.*$..*$***$'                                   | MACROCELL     | B3/S23  | -4 | -3
            '[M2]~#R LifeHistory~1 0 1 0 0~1 0 0 1 0~1 1 1 0 0~1 1 0 0 0~2 1 2 3 4' | MACROCELL | LifeHistory | -2 | -1
            'xq4_456~'                                                  | APGCODE       | B3/S23  |  0 |  0
            'XQ4_ZWXY10456'                                             | APGCODE       | B3/S23  | 11 |  5
            """)
    void readsAGlider(String text, PatternFormat format, String rule, long x, long y) throws IOException {
        for (String lineEnd : List.of("\n", "\r\n", "\r", " \t\n")) {
            PatternFile file = PatternFiles.parse("\uFEFF" + text.replace("~", lineEnd));
            assertThat(file.pattern()).isEqualTo(GLIDER.translate(x, y));
            assertThat(file.format()).isEqualTo(format);
            assertThat(file.rule()).isEqualTo(LifeRule.parse(rule));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ' ~ '                                            | 1 |  1 | empty
            '#C nothing else'                                | 1 | 16 | no pattern
            '~Dear all,~bo$2bo$3o!'                          | 2 |  1 | Dear all
            'yl144_1_16_afb5'                                | 1 |  1 | xs, xp or xq
            'Grüße █'                                        | 1 |  1 | "Grüße █"
            'x = 3, y = 1~o█!'                               | 2 |  2 | unexpected '█'
            'x = 3~3o!'                                      | 1 |  1 | header looks like
            'x = 3, y = 1~3o$~ 2z!'                          | 3 |  3 | unexpected 'z'
            'x = 3, y = 1, B36/S23~3o!'                      | 1 | 15 | no state 2
            'x = 3, y = 1~rule = B36/S23~3o!'                | 2 |  3 | unexpected 'l'
            'x = 3, y = 1, rules = B36/S23, a = b~3o!'       | 1 | 15 | no rule
            'x = 3, y = 1, rule = B2/S34 H~3o!'              | 1 | 22 | without spaces
            'x = 3, y = 1, rule = B3/S2 3~o!'                | 1 | 22 | without spaces
            'x = 3, y = 1, rule = Life without death~3o!'    | 1 | 22 | without spaces
            'x = 1, y = 1~0o!'                               | 2 |  2 | count of 0
            'x = 1, y = 1~obo0bo!'                           | 2 |  5 | count of 0
            'x = 0, y = 0, rule = B3/S23:T64,4~b63o$b62obo!' | 2 | 11 | outside the board
            '.A$2.A$3A!'                                     | 1 |  1 | no pattern format
            '#CXRLE Pos=2305843009213693953,0~o!'            | 1 | 12 | 2^61
            '[M2]~*$ 4 1 0 0 0'                              | 2 |  4 | should end
            'x = 1, y = 1~o12'                               | 2 |  4 | after a count
            'x = 1, y = 1~qA!'                               | 2 |  2 | no state 49
            'x = 1, y = 1~o$~#r 23/36~o!'                    | 3 |  1 | before the cells
            'x = 1, y = 1, rule = LifeHistory~X!'            | 2 |  1 | no state 24
            'x = 1, y = 1, rule = Codd~A!'                   | 1 | 22 | Codd
            'x = 1, y = 1, rule = CoddHistory~A!'            | 1 | 22 | CoddHistory
            'x = 1, y = 1, rule = 345/2 /4~D!'               | 2 |  1 | no state 4
            'x = 1, y = 1, rule = B03/S23:P8,8~o!'           | 1 | 22 | B0
            'x = 1, y = 1, rule = B3/S23:Q8~o!'              | 1 | 22 | topology
            'x = 0, y = 0, rule = B3/S23:T4,4~5o!'           | 2 |  2 | outside the board
            'x = 0, y = 0, rule = B3/S23:T4,4~4$o!'          | 2 |  3 | outside the board
            '#CXRLE Pos=1~o!'                                | 1 |  8 | Pos=-3,7
            '#CXRLE Pos=0,2305843009213693953~o!'            | 1 | 14 | 2^61
            '#CXRLE Gen=-1~o!'                               | 1 |  1 | generation
            '2305843009213693953bo!'                         | 1 | 21 | 2^61
            '4611686018427387905bo!'                         | 1 | 19 | 2^62
            '1000000000000000000o!'                          | 1 | 20 | limit
            '!~.O~.x'                                        | 3 |  2 | in plaintext
            '!~O O'                                          | 2 |  2 | space inside
            '!~O~ O'                                         | 3 |  2 | indented
            '0, 0~ *O'                                       | 1 |  1 | not the size
            '#Life 1.05~* *'                                 | 2 |  3 | should end
            '#Life 1.05~#P 3~*'                              | 2 |  5 | the y of a block
            '#Life 1.05~*~#R B3/S23:T8,8'                    | 3 |  1 | before the cells
            '#Life 1.06~1 2 3'                               | 2 |  5 | should end
            '#Life 1.06~1.5 2'                               | 2 |  2 | the y of a cell
            '[M2]~.........$'                                | 2 |  9 | 8 rows of 8
            '[M2]~$$$$$$$$*'                                 | 2 |  9 | 8 rows of 8
            '[M2]~.o$'                                       | 2 |  2 | macrocell leaf
            '[M2]~*$~5 0 1 0 0'                              | 3 |  5 | has level 3, not 4
            '[M2]~*$~4 -1 1 0 0'                             | 3 |  3 | not defined
            '[M2]~*$~4 1 0 0'                                | 3 |  8 | four children
            '[M2]~1101 0 0 0 0'                              | 2 |  1 | limit of 1100
            '[M2]~0 0 0 0 0'                                 | 2 |  1 | from 1
            '[M2]~1 0 0 0 2'                                 | 2 | 10 | no state 2
            '[M2]~#FRAMES 2 0 2^0'                           | 2 |  1 | timeline
            '[M2]~#R B3/S23:T4,4~*$'                         | 3 |  3 | outside the board
            'xs5_33'                                         | 1 |  7 | promises 5 cells
            'xp2_7y'                                         | 1 |  7 | in an apgcode
            'xp2_7~xs4_33'                                   | 2 |  1 | one pattern
            """)
    void refusesWithPlaceAndCause(String text, long line, long column, String cause) {
        for (String lineEnd : List.of("\n", "\r\n", "\r")) {
            assertThatThrownBy(() -> parse(text.replace("~", lineEnd)))
                    .isInstanceOfSatisfying(PatternFormatException.class, refusal -> {
                        assertThat(refusal.reason()).contains(cause);
                        assertThat(List.of(refusal.line(), refusal.column())).containsExactly(line, column);
                        assertThat(refusal.file()).isEmpty();
                    });
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            'x = 3, y = 3, rule = B3/S23:T10,7'  | T10,7 |  4 | 2
            'x = 3, y = 3, rule = Life: T10, 7'  | T10,7 |  4 | 2
            'x = 10, y = 4, rule = B3/S23:T10,7' | T10,7 |  0 | 1
            'x = 11, y = 3, rule = B3/S23:T10,7' | T10,7 |  0 | 0
            'x = 3, y = 0, rule = B3/S23:T10,7'  | T10,7 |  0 | 0
            'x = 9, y = 3, rule = B3/S23:P0,7'   | P0,7  | -4 | 2
            'x = 3, y = 3, rule = B3/S23:T0,0'   | plane |  0 | 0
            """)
    void centresABodyOnItsBoardByTheHeadersSize(String header, String board, long x, long y) throws IOException {
        assertThat(parse(header + "~bo$2bo$3o!"))
                .isEqualTo(PatternFile.of(GLIDER.translate(x, y)).withTopology(Topology.parse(board)));
    }

    @ParameterizedTest
    @CsvSource({"B03/S23, 0, O.", "B03/S23, 1, .O", "B03/S238, 0, .O", "B03/S238, 1, .O", "B0(0.5)/S8, 1, O."})
    void invertsAFiniteBoardWhoseBackgroundIsAlive(String rule, int generation, String cells) throws IOException {
        assertThat(parse("#CXRLE Gen=" + generation + "~x=2,y=1,rule=" + rule + ":T2,1~o!")
                        .pattern())
                .isEqualTo(Pattern.parse(cells));
    }

    @Test
    void shortRunsStopExactlyAtTheEdgeOfABoard() throws IOException {
        for (int width = 60; width < 200; width++) {
            String fullRow = "x = 0, y = 0, rule = B3/S23:T" + width + ",9~8$" + "o".repeat(width);
            assertThat(parse(fullRow + "3b!").pattern().population()).isEqualTo(width);
            assertThatThrownBy(() -> parse(fullRow + "o3b!")).hasMessageContaining("column " + (width + 3) + ":");
            assertThatThrownBy(() -> parse(fullRow + "$bo!")).hasMessageContaining("column " + (width + 5) + ":");
        }
    }

    @Test
    void namesABinaryFileAsTheCause() {
        assertThatThrownBy(() -> parse("\0".repeat(2_000_000))).hasMessageContaining("not a text file");
    }

    @Test
    void keepsNameAuthorAndComments() throws IOException {
        PatternFile file =
                parse("Title~#N Café~#O Guy~#N again~#C   indented~#~#Created~#P 1 2~x=1,y=1~o~#D in~! after");
        assertThat(file.name()).contains("Café");
        assertThat(file.author()).contains("Guy");
        assertThat(file.comments()).containsExactly("Title", "again", "  indented", "", "Created", "in", "after");
    }

    @Test
    void aMapWithNoLiveCellIsStillABoard() throws IOException {
        assertThat(parse("...~.....~~..~~").topology()).isEqualTo(Topology.bounded(5, 4));
    }

    @Test
    void neverExpandsAMacrocell() throws IOException {
        PatternFile file = PatternFiles.parse(Samples.solidMacrocell(1_099));
        assertThat(file.pattern().exactPopulation()).isEqualTo(BigInteger.TWO.pow(2_198));
        assertThat(PatternFiles.parse(PatternFiles.toText(file, PatternFormat.MACROCELL)))
                .isEqualTo(file);
    }

    @Test
    void namesUtf16AsTheCause() {
        assertThatThrownBy(() -> PatternFiles.read(new ByteArrayInputStream("3o!".getBytes(UTF_16))))
                .hasMessageContaining("UTF-16");
    }

    @Test
    void joinsGzipMembersFromASlowPipeAndRefusesCutData() throws IOException {
        byte[] first = Samples.gzip("x = 3, y = 3\r");
        byte[] second = Samples.gzip("\nbo$2bo$3o! and more");
        byte[] both = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        assertThat(PatternFiles.read(trickle(both, both.length)).pattern()).isEqualTo(GLIDER);
        for (int length = 2; length < both.length; length++) {
            InputStream cut = trickle(both, length);
            // GZIPInputStream takes a member that is cut inside its 10-byte header for the end of the file.
            if (length < first.length || length >= first.length + 10) {
                assertThatThrownBy(() -> PatternFiles.read(cut))
                        .isInstanceOf(PatternFormatException.class)
                        .hasMessageContaining("gzip");
            }
        }
    }

    @Test
    void takesEmptyGzipMembersAndPadding() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.write(Samples.gzip("x = 3, y = 3\n"));
        byte[] empty = Samples.gzip("");
        for (int i = 0; i < 100; i++) {
            bytes.write(empty);
        }
        bytes.write(Samples.gzip("bo$2bo$3o!"));
        for (byte[] more : List.of(new byte[0], empty, new byte[1], new byte[40_000])) {
            bytes.write(more);
            assertThat(PatternFiles.read(new ByteArrayInputStream(bytes.toByteArray()))
                            .pattern())
                    .isEqualTo(GLIDER);
        }
    }

    @Test
    void aNameCannotTurnTheTextAfterItRound() throws IOException {
        assertThat(parse("#N a\u202Eb\u2067c~o!").name()).contains("a b c");
    }

    private static InputStream trickle(byte[] bytes, int length) {
        return new ByteArrayInputStream(bytes, 0, length) {
            @Override
            public synchronized int read(byte[] into, int offset, int wanted) {
                return super.read(into, offset, Math.min(wanted, 1));
            }

            @Override
            public synchronized int available() {
                return 0;
            }

            @Override
            public void close() {
                throw new AssertionError("The caller's stream must stay open");
            }
        };
    }
}
