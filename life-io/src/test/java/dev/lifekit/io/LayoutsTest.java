package dev.lifekit.io;

import static dev.lifekit.io.Samples.GLIDER;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.Bounds;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.io.PatternFormat.Detail;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Grids and lists as ordinary programs save them. In the tables, ~ is a line end. */
class LayoutsTest {
    private static PatternFile parse(String text) throws IOException {
        return PatternFiles.parse(text.replace('~', '\n'));
    }

    private static String answer(PatternFile file) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        PatternFiles.write(file, out);
        return out.toString(UTF_8).replace('\n', '~');
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `0100~0010~1110~`                                | GRID      | plane | 0 | 0
            `0 1 0 ~0 0 1 ~1 1 1 ~`                          | GRID      | plane | 0 | 0
            ` 0  1  0~ 0  0  1~ 1  1  1~`                    | GRID      | plane | 0 | 0
            `0\t1\t0~0\t0\t1~1\t1\t1~`                       | GRID      | plane | 0 | 0
            `0.0 1.0 0.0~0.0 0.0 1.0~1.0 1.0 1.0~`           | GRID      | plane | 0 | 0
            `_@_~__@~@@@~`                                   | GRID      | plane | 0 | 0
            `□■□~□□■~■■■~`                                   | GRID      | plane | 0 | 0
            `○ ● ○~○ ○ ●~● ● ●~`                             | GRID      | plane | 0 | 0
            `-A-~--A~AAA~`                                   | GRID      | plane | 0 | 0
            `o x o~o o x~x x x~`                             | GRID      | plane | 0 | 0
            `  .#.~  ..#~  ###~`                             | GRID      | plane | 0 | 0
            `# A glider~#~.#.~..#~###~`                      | GRID      | plane | 0 | 0
            `Glider~------~010~001~111~`                     | GRID      | plane | 0 | 0
            `!Name: Glider~010~001~111~`                     | GRID      | plane | 0 | 0
            `  *~   *~ ***~`                                 | GRID      | plane | 1 | 0
            `    ~ #  ~  # ~### ~    ~`                      | GRID      | plane | 0 | 1
            `.*..~..*.~***.~....~`                           | PLAINTEXT | plane | 0 | 0
            `.....~..X..~...X.~.XXX.~.....~`                 | MAP       | P5,5  | 1 | 1
            `3 4~.O..~..O.~OOO.~`                            | GRID      | P4,3  | 0 | 0
            `4 3~.O..~..O.~OOO.~`                            | GRID      | P4,3  | 0 | 0
            `4x3~0100~0010~1110~`                            | GRID      | P4,3  | 0 | 0
            `3~010~001~111~`                                 | GRID      | P3,3  | 0 | 0
            `3~10~0100000000~0010000000~1110000000~`         | GRID      | P10,3 | 0 | 0
            `10 3~0100000000~0010000000~1110000000~`         | GRID      | P10,3 | 0 | 0
            `3,3~-X-~--X~XXX~`                               | GRID      | P3,3  | 0 | 0
            `3, 3~. * .~. . *~* * *~`                        | GRID      | P3,3  | 0 | 0
            `4 3~ *  ~  * ~*** ~`                            | GRID      | P4,3  | 0 | 0
            `Generation 1:~3 3~.*.~..*~***~`                 | GRID      | P3,3  | 0 | 0
            `3,3~0,1,0~0,0,1~1,1,1~`                         | CSV       | P3,3  | 0 | 0
            `0, 1, 0,~0, 0, 1,~1, 1, 1,~`                    | CSV       | plane | 0 | 0
            `a;b;c~0;1;0~0;0;1~1;1;1~`                       | CSV       | plane | 0 | 0
            `"0","1","0"~"0","0","1"~"1","1","1"~`           | CSV       | plane | 0 | 0
            `,,,~,,x,~,,,x~,x,x,x~,,,~`                      | CSV       | plane | 1 | 1
            `[[0,1,0],[0,0,1],[1,1,1],[0,0,0]]~`             | JSON      | P3,4  | 0 | 0
            `[~  [0, 1, 0],~  [0, 0, 1],~  [1, 1, 1]~]~`     | JSON      | P3,3  | 0 | 0
            `[[0 1 0]~ [0 0 1]~ [1 1 1]]~`                   | JSON      | P3,3  | 0 | 0
            `[0, 1, 0]~[0, 0, 1]~[1, 1, 1]~`                 | JSON      | P3,3  | 0 | 0
            `[[false,true,false],[false,false,true],[true,true,true]]~` | JSON | P3,3 | 0 | 0
            `[[".","*","."],[".",".","*"],["*","*","*"]]~`   | JSON      | P3,3  | 0 | 0
            `P1~# made by hand~3 3~0 1 0~0 0 1~1 1 1~`       | PBM       | P3,3  | 0 | 0
            `P1~3 3~01~0~00~1~11~1~`                         | PBM       | P3,3  | 0 | 0
            `1 0~2 1~0 2~1 2~2 2~`                           | CELL_LIST | plane | 0 | 0
            `(-1, 5)~(0, 3)~(0, 5)~(1, 4)~(1, 5)~`           | CELL_LIST | plane | -1 | 3
            `[(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]~`      | CELL_LIST | plane | 0 | 0
            `# x y~1 0~2 1~0 2~1 2~2 2~`                     | CELL_LIST | plane | 0 | 0
            `row,col~5,1~6,2~7,0~7,1~7,2~`                   | CSV       | plane | 0 | 5
            `Y;X~0;1~1;2~2;0~2;1~2;2~`                       | CSV       | plane | 0 | 0
            """)
    void readsAGliderAndAnswersInKind(String text, PatternFormat format, String board, long x, long y)
            throws IOException {
        PatternFile file = parse(text);
        assertThat(file.pattern()).isEqualTo(GLIDER.translate(x, y));
        assertThat(file.topology()).isEqualTo(Topology.parse(board));
        assertThat(file.format()).isEqualTo(format);
        assertThat(file.warnings()).isEmpty();
        assertThat(answer(file)).isEqualTo(text);
        assertSameHoweverSaved(text.replace('~', '\n'));
    }

    static Stream<Path> layouts() throws IOException {
        Path folder = Samples.RESOURCES.resolve("layouts");
        return Files.readAllLines(folder.resolve("expected.tsv")).stream()
                .skip(1)
                .map(row -> folder.resolve(row.substring(0, row.indexOf('\t'))))
                .filter(path -> !path.toString().matches(".*\\.(rle|gz|lif)"));
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void eachLayoutIsAnsweredInKindAndMayBeSavedAnyhow(Path path) throws IOException {
        String text = Files.readString(path);
        assertThat(answer(PatternFiles.parse(text))).isEqualTo(text.replace('\n', '~'));
        assertSameHoweverSaved(text);
    }

    private static void assertSameHoweverSaved(String text) throws IOException {
        PatternFile clean = PatternFiles.parse(text);
        for (String saved : List.of(
                text.replace("\n", "\r\n"),
                text.replace("\n", "\r"),
                text.replace("\n", "  \n"),
                text.replace("\n", " \t\r\n") + "\n\n",
                text.stripTrailing(),
                "\uFEFF" + text,
                "My pattern\n" + text,
                "Glider, as found in 1969\n\n" + text,
                "# Exercise 3\n" + text)) {
            PatternFile file = PatternFiles.parse(saved);
            assertThat(file.pattern()).as(saved).isEqualTo(clean.pattern());
            assertThat(file.topology()).as(saved).isEqualTo(clean.topology());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '.x.~.x.~...'                  | '.O~.O'    | choose the plane
            '3, 2~.*.~...'                 | '~~....O'  | also their size
            '1, 1'                         | ''         | put x,y above it
            '! Runs in B36/S23.~O'         | 'O'        | "B36/S23"
            '! Try rule 23/36~O'              | 'O'        | "23/36"
            'A HighLife seed~01~10~11~11'  | '.O~O~OO~OO' | "HighLife"
            '0,1,0~~1,0,0~~'               | '.O~O'     | several grids
            'OXO~OOX'                      | '.O~..O'   | Read 'O' as dead
            '*x*'                          | 'OOO'      | Read both
            '0 1~1 0'                      | '.O~O'     | put x,y above them
            '0,0~0,1~1,0~1,1'              | 'OO~OO'    | put its size above them
            '3 2~0 1~1 0~1 1'              | '.O~O~OO'  | as the size of a grid
            '5 6~ *~*'                     | '.O~O'     | rows and then columns
            """)
    void readsOneWayAndNamesTheOther(String text, String cells, String warning) throws IOException {
        PatternFile file = parse(text);
        assertThat(file.pattern()).isEqualTo(Pattern.parse(cells.replace('~', '\n')));
        assertThat(file.warnings()).singleElement().asString().contains(warning);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `Dear all,~see you soon,~love~xxx`       | 1 | this is text
            `Heading~-------`                        | 1 | this is text
            `class A {~    void f() {~    }~}`       | 1 | no pattern format
            `int[][] g = {~{0,1,0},~{0,0,1}};`       | 1 | no pattern format
            `age,height~23,180~45,170`               | 1 | columns other than
            `age,height~23,180`                      | 1 | columns other than
            `3,5,7~2,4,9`                            | 1 | no pattern format
            `3,5,7~0,1,0~0,1,0`                      | 1 | not a size
            `0,1,0~0,2,0`                            | 2 | unexpected '2'
            `0,1,0~0,,0`                             | 2 | a value is missing
            `0,1,0~0,1`                              | 2 | same number of cells
            `010~01~010`                             | 2 | same number of cells
            `- X -~~X - X`                           | 2 | one grid
            `0 1 0~0 1 0~The end`                    | 3 | unexpected "The"
            `NaN,0,0,0~0,1,0,0`                      | 1 | value that is not a cell
            `#DIV/0!,0,0,0~0,1,0,0`                  | 1 | value that is not a cell
            `#N/A,4~3,2~3,4`                         | 1 | not the position
            `x,y~#N/A,4~3,2`                         | 2 | unexpected '#'
            `[[null,0],[0,1]]`                       | 1 | unexpected "null"
            `.O.z~..O.~OOO.`                         | 1 | looks like a row
            `#.z~..#~###`                            | 1 | looks like a row
            `.█.~.▒.`                                | 2 | unexpected '▒' in a grid of '.' and '█'
            `.0.~..0`                                | 1 | unclear which cells are alive
            `ADA~DAD`                                | 1 | unclear which cells are alive
            `-X-~- X`                                | 2 | space inside
            `4 4~010~001~111`                        | 1 | not the size
            ` *~\t*~*`                               | 2 | tab
            `[[0,1],[1]]`                            | 1 | same number of cells
            `[[0,1],[1,0]`                           | 1 | array of rows
            `[[0,1],[],[1,0]]`                       | 1 | array of rows
            `[[[0,1]]]`                              | 1 | array of rows
            `[0,1,0,1]`                              | 1 | array of rows
            `[]`                                     | 1 | array of rows
            `[[0,2],[1,0]]`                          | 1 | unexpected '2'
            `1 2~3 4 5`                              | 2 | two whole numbers
            `1 2~3`                                  | 2 | two numbers
            `1,2~3.5,4`                              | 2 | whole
            `x y~2305843009213693953 0`              | 2 | 2^61
            `P1~2 2~010`                             | 3 | end of the file
            `P1~2 1~010`                             | 3 | after the last cell
            `P1~2000000000 2000000000~0`             | 3 | end of the file
            """)
    void refusesWithTheCause(String text, long line, String cause) {
        assertThatThrownBy(() -> parse(text)).isInstanceOfSatisfying(PatternFormatException.class, refusal -> {
            assertThat(refusal.reason()).contains(cause);
            assertThat(refusal.line()).isEqualTo(line);
        });
    }

    @Test
    void takesWhatSpreadsheetsAdd() throws IOException {
        assertThat(parse("y,x~# a remark~7,2").pattern().isAlive(2, 7)).isTrue();
        assertThat(parse("Report,~,~x,y~1.0,0.0~2.0,1.0~0,2~1,2~2,2 # last").pattern())
                .isEqualTo(GLIDER);
        assertThat(parse("Report,,~,,~FALSE,TRUE,FALSE~FALSE,FALSE,TRUE~TRUE,TRUE,TRUE~,,")
                        .pattern())
                .isEqualTo(GLIDER);
    }

    @Test
    void takesEveryPictureThatPatternParseTakes() throws IOException {
        Random random = new Random(1);
        for (int round = 0; round < 1_500; round++) {
            int[] symbols = random.ints(1 + random.nextInt(4), 0, 10)
                    .map("..  OoXx*#"::charAt)
                    .toArray();
            StringBuilder picture = new StringBuilder();
            for (int rows = 1 + random.nextInt(4); rows > 0; rows--) {
                random.ints(random.nextInt(7), 0, symbols.length).forEach(i -> picture.append((char) symbols[i]));
                picture.append('\n');
            }
            String text = picture.toString();
            if (text.isBlank()) {
                continue;
            }
            Pattern read = PatternFiles.parse(text).pattern();
            boolean mayBeSpaced = text.lines().noneMatch(line -> line.matches(".*\\S\\S.*"));
            boolean hasDeadRing = !text.contains(".") && text.matches("(?s).*[oO].*") && text.matches("(?s).*[xX*#].*");
            if (!mayBeSpaced && !hasDeadRing) {
                assertThat(read.moveTo(0, 0))
                        .as(text)
                        .isEqualTo(Pattern.parse(text).moveTo(0, 0));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            o     | x    | ' '
            o     | *    | ''
            .     | #    | ''
            ' '   | █    | ''
            0     | 1    | ','
            false | true | ', '
            """)
    void aGridLargerThanWhatIsLookedAtFirstReadsTheSame(String dead, String live, String separator) throws IOException {
        for (Bounds area : List.of(Bounds.of(0, 0, 100, 300), Bounds.of(0, 0, 20_000, 3))) {
            Pattern cells = GLIDER.translate(area.width() - 3, area.height() - 3);
            StringBuilder text = new StringBuilder();
            for (String row : cells.toText(area).lines().toList()) {
                text.append(String.join(
                                separator,
                                row.chars()
                                        .mapToObj(c -> c == 'O' ? live : dead)
                                        .toList()))
                        .append('\n');
            }
            assertThat(PatternFiles.parse(text.toString()).pattern()).isEqualTo(cells);
        }
    }

    @Test
    void aFrameOnThePlaneGrowsWithTheCellsUntilTheyAreFarAway() throws IOException {
        PatternFile file = parse("---~-X-");
        assertThat(answer(file.withPattern(Pattern.EMPTY))).isEqualTo("---~---~");
        assertThat(answer(file.withPattern(Pattern.parse("O").translate(-1, 2))))
                .isEqualTo("----~----~X---~");
        assertThat(answer(file.withPattern(GLIDER.translate(5_000, 0)))).isEqualTo("-X-~--X~XXX~");
        assertThat(answer(file.withTopology(Topology.torus(2, 3)))).isEqualTo("--~-X~--~");
    }

    @Test
    void aHeadingIsWrittenBackOnlyWhileItIsWhatTheFileSays() throws IOException {
        PatternFile file = parse("A \u001B[2J title~010~010");
        assertThat(answer(file)).isEqualTo("A  [2J title~010~010~");
        assertThat(PatternFormat.GRID.losses(file)).isEmpty();
        PatternFile changed = file.withComments(List.of("111"));
        assertThat(answer(changed)).isEqualTo("010~010~");
        assertThat(PatternFormat.GRID.losses(changed)).containsExactly(Detail.COMMENTS);
    }
}
