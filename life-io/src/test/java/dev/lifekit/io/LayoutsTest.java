package dev.lifekit.io;

import static dev.lifekit.io.Samples.GLIDER;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.io.PatternFormat.Detail;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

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
            `[[false,true,false],[false,false,true],[true,true,true]]~` | JSON | P3,3 | 0 | 0
            `[[".","*","."],[".",".","*"],["*","*","*"]]~`   | JSON      | P3,3  | 0 | 0
            `P1~# made by hand~3 3~0 1 0~0 0 1~1 1 1~`       | PBM       | P3,3  | 0 | 0
            `P1~3 3~01~0~00~1~11~1~`                         | PBM       | P3,3  | 0 | 0
            `1 0~2 1~0 2~1 2~2 2~`                           | CELL_LIST | plane | 0 | 0
            `(-1, 5)~(0, 3)~(0, 5)~(1, 4)~(1, 5)~`           | CELL_LIST | plane | -1 | 3
            `[(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]~`      | CELL_LIST | plane | 0 | 0
            `# x y~1 0~2 1~0 2~1 2~2 2~`                     | CELL_LIST | plane | 0 | 0
            `row,col~5,1~6,2~7,0~7,1~7,2~`                   | CSV       | plane | 0 | 5
            `bob~bbo~ooo~`                                   | GRID      | plane | 0 | 0
            `b o b~b b o~o o o~`                             | GRID      | plane | 0 | 0
            `0,0;1,0;0,0~0,0;0,0;1,0~1,0;1,0;1,0~`           | CSV       | plane | 0 | 0
            `0,0\t1,0\t0,0~0,0\t0,0\t1,0~1,0\t1,0\t1,0~`     | GRID      | plane | 0 | 0
            `"0,0","1,0","0,0"~"0,0","0,0","1,0"~"1,0","1,0","1,0"~` | CSV | plane | 0 | 0
            `Glider~------~-X-~--X~XXX~`                     | GRID      | plane | 0 | 0
            `#########~# Glider #~#########~.#.~..#~###~`    | GRID      | plane | 0 | 0
            `x,y,state~1,0,1~2,1,1~0,2,1~1,2,1~2,2,1~`       | CSV       | plane | 0 | 0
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
            'OXO~OOX'                      | '.O~..O'   | Read 'O' as dead
            '*x*'                          | 'OOO'      | Read both
            '0,0~0,1~1,0~1,1'              | 'OO~OO'    | put its size above them
            '3 3~0 0~2 1'                  | 'O~..O~~...O' | size of the board
            '3 2~0 1~1 0~1 1'              | '.O~O~OO'  | as the size of a grid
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
            `3,5,7~2,4,9`                            | 1 | give the rule
            `3,5,7~0,1,0~0,1,0`                      | 1 | give the rule
            `0,1,0~0,2,0`                            | 2 | unexpected '2'
            `0,1,0~0,,0`                             | 2 | a value is missing
            `0,1,0~0,1`                              | 2 | same number of cells
            `010~01~010`                             | 2 | same number of cells
            `- X -~~X - X`                           | 2 | one grid
            `0 1 0~0 1 0~The end`                    | 3 | unexpected "The"
            `NaN,0,0,0~0,1,0,0`                      | 1 | looks like a row
            `#DIV/0!,0,0,0~0,1,0,0`                  | 1 | looks like a row
            `#N/A,4~3,2~3,4`                         | 1 | looks like a row
            `x,y~#N/A,4~3,2`                         | 2 | #N/A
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
            `0 1~1 0`                                | 1 | a grid or a list
            `5 6~ *~*`                               | 1 | could be the width
            `0,1,0~0,1,0~~0,0,0~1,1,1`               | 3 | one grid
            `0 1 0~0 1 0~~0 0 0~1 1 1`               | 3 | one grid
            `.#.~.#.~~...~###`                       | 3 | one grid
            `.O.~.O.~~...~OOO`                       | 3 | one grid
            `oxo~oxo~~ooo~xxx`                       | 3 | one grid
            `Step 0~.O.~.O.~Step 1~...~OOO`          | 4 | unexpected 'S'
            `[[0,1],[1,0]]~[[1,0],[0,1]]`            | 2 | array of rows
            `[[0 1 ... 0]~ [1 0 ... 1]]`             | 1 | "..."
            `,a,b~0,0,1~1,1,0`                       | 1 | looks like a row
            `9 3~ #H@###~#      ##~ ######`          | 2 | list of cells
            `9 3~#tH###~#    #~######`               | 2 | list of cells
            `# Title~#~.#~..#~###`                   | 2 | looks like a row
            `x,y,state~-,-,-~1,0,1`                  | 2 | list of cells
            `\u00A0`                                 | 1 | no rows
            `NaN,0,0,0~0,1,0,0,0`                    | 1 | looks like a row
            `tH~..~..`                               | 1 | looks like a row
            `..tH..~.    .~......`                   | 1 | looks like a row
            `#tH###~#    #~######`                   | 1 | looks like a row
            `. ..~....`                              | 1 | unclear which cells are alive
            `2bo~obo~3o`                             | 1 | end each row with $
            `x,y,state~0,0,2`                        | 2 | give the rule
            `x,y,state~0,0,1~0,0,0`                  | 3 | two different states
            `x,y,state~0,0,1~1,0,`                   | 3 | as a state
            `x,y,on~0,0,1~1,0,0`                     | 3 | name the column state
            `gen,x,y~0,5,5~1,5,6`                    | 3 | one board
            `x,y,z~0,5,5~1,5,6`                      | 3 | one board
            `!~2k@!~.O~3h@!~O`                       | 4 | dblife
            `P1~2 1~01~P1~2 1~10`                    | 4 | after the last cell
            `[code]~3o!~[/code]~[code]~o!~[/code]`   | 4 | second block
            `PK\3\4 and so on`                       | 1 | zip file
            `3D version=1 size=40~x=1 y=1 z=1~o!`    | 1 | 3D
            `1 2~7 7~3 4 5`                          | 3 | two whole numbers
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

    @ParameterizedTest
    @ValueSource(
            strings = {
                "01~001~111",
                "0 1~0 0 1~1 1 1",
                "0,1~0,0,1~1,1,1",
                "0,1,0~~0,0,1~~1,1,1~~",
                "0,1,0~~0,0,1~1,1,1",
                "0 1 0;~0 0 1;~1 1 1;",
                "\t.*.~\t..*~\t***",
                "\t *~\t  *~\t***",
                "\tx\t~\t\tx~x\tx\tx",
                ",1,~,,1~1,1,1",
                "bo~bbo~ooo",
                "BOB~BBO~OOO",
                "dead alive dead~dead dead alive~alive alive alive",
                "0.000000e+00 1.000000e+00 0.000000e+00~0 0 1~1.0 1.0 1.0",
                "t=0~010~001~111",
                "LWSS~010~# a remark~001~111~// the end",
                "[[0. 1.~  0.]~ [0. 0.~  1.]~ [1. 1.~  1.]]",
                "id,x,y~0,1,0~1,2,1~2,0,2~3,1,2~4,2,2",
                ",row,col~0,0,1~1,1,2~2,2,0~3,2,1~4,2,2",
                "x;y;alive~0;0;FALSE~1;0;TRUE~2;1;TRUE~0;2;TRUE~1;2;TRUE~2;2;TRUE",
                "x y value~0 0 0~1 0 1~2 1 1~0 2 1~1 2 1~2 2 1",
                "x,y,note~1,0,\"nose, first\"~2,1,#2~0,2~1,2,~2,2,a b",
                "x;y~1,0;0,0~2,0;1,0~0,0;2,0~1,0;2,0~2,0;2,0",
                "x,y,state~1E+00,0,1~2,1,1.0E+00~0,2,1~1,2,1~2,2,1",
                "1.0e+00 0.0e+00~2.0e+00 1.0e+00~0.0e+00 2.0e+00~1.0e+00 2.0e+00~2.0e+00 2.0e+00",
                "! dblife~.O~2.O~3O",
                "! dblife~9k@!~.O~! a remark~2.O~3O",
                "P1 3 3 010 001 111 made by hand~2 June",
                "P1~3 3~010~001~111~\u001A",
                ".O~..O~OOO\u001A\u001A\u001A",
                "```~.O~..O~OOO~```",
                "```~.O~..O~OOO",
                "```bo$2bo$3o!```",
                "Here it is:~~```rle~bo$2bo$3o!~```~Enjoy.",
                "1. Copy~2. Paste~---~```text~!Name: Glider~.O~..O~OOO~```",
                "```json~[[0,1,0],[0,0,1],[1,1,1]]~```",
                "Look: [CODE]#Life 1.06~1 0~2 1~0 2~1 2~2 2[/CODE] nice",
                "[code=rle]~x = 3, y = 3~bo$2bo$3o~[/code]",
                "[code].O~..O~OOO[/code]",
                "#C use [code] tags~bo$2bo$3o!"
            })
    void readsAGliderAsPeopleSaveAndPasteIt(String text) throws IOException {
        for (String lineEnd : List.of("\n", "\r\n")) {
            PatternFile file = PatternFiles.parse(text.replace("~", lineEnd));
            assertThat(file.pattern()).isEqualTo(GLIDER);
            assertThat(parse(answer(file)).pattern()).isEqualTo(GLIDER);
        }
    }

    @Test
    void keepsTheTextAroundAFenceAndAfterAPbm() throws IOException {
        assertThat(parse("Above~Left [code]3o![/code] right~Below").comments())
                .containsExactly("Above", "Left", "right", "Below");
        assertThat(parse("P1 1 1 1~made by hand").comments()).containsExactly("made by hand");
    }

    @Test
    void findsTheEndOfAFenceWhereverABufferEnds() throws IOException {
        for (int width = 32_750; width < 32_775; width++) {
            assertThat(parse("[code]" + "O".repeat(width) + "[/code]").pattern().population())
                    .isEqualTo(width);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `[[0 1]~ [1 1]]`                  | `[[0, 1],~ [1, 1]]~`
            `[[0. 1.]~ [1. 1.]]`              | `[[0, 1],~ [1, 1]]~`
            `[0, 1]~[1, 1]`                   | `[[0, 1],~ [1, 1]]~`
            `[[0, 1,], [1, 1,],]`             | `[[0, 1],~ [1, 1]]~`
            `[[False, True], [True, True]]`   | `[[false, true], [true, true]]~`
            `[['.', '*'], ['*', '*']]`        | `[[0, 1], [1, 1]]~`
            `[[1.0,1.0],[1.0,1.0]]`           | `[[0.0,1.0],[1.0,1.0]]~`
            `[["1","1"],["1","1"]]`           | `[["0","1"],["1","1"]]~`
            `Title~[[0,1], # top~[1,1]]`      | `[[0,1], ~[1,1]]~`
            `[[1,1]]`                         | `[[0,1],[1,1]]~`
            """)
    void jsonIsValidWhateverWasRead(String text, String json) throws IOException {
        PatternFile file = parse(text).withPattern(Pattern.parse(".O\nOO")).withTopology(Topology.bounded(2, 2));
        assertThat(answer(file)).isEqualTo(json);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '0,2,1~3,0,0~'                  | '0,2,1~3,0,0~'
            '0 2 1~3 0 0~'                  | '0 2 1~3 0 0~'
            '[[0,2,1],[3,0,0]]~'            | '[[0,2,1],[3,0,0]]~'
            '0.0;2.0;1.0~3.0;0.0;0.0~'      | '0;2;1~3;0;0~'
            'x,y,state~1,0,2~2,0,1~0,1,3~'  | 'x,y,state~1,0,2~2,0,1~0,1,3~'
            """)
    void statesAreNumbersWhenTheRuleHasThem(String text, String written) throws IOException {
        PatternFile file =
                PatternFiles.reader().withRule(LifeRule.parse("WireWorld")).parse(text.replace('~', '\n'));
        assertThat(file.pattern()).isEqualTo(Pattern.ofStates(new int[][] {{0, 2, 1}, {3}}));
        assertThat(answer(file)).isEqualTo(written);
        assertThatThrownBy(() -> parse(text)).hasMessageContaining("give the rule");
    }

    @Test
    void aCsvOfOtherSymbolsOrOfPositionsGainsStates() throws IOException {
        Pattern states = Pattern.ofStates(new int[][] {{0, 2, 1}});
        LifeRule rule = LifeRule.parse("WireWorld");
        assertThat(answer(parse("-,X,-").withRule(rule).withPattern(states))).isEqualTo("0,2,1~");
        assertThat(answer(parse("x,y~5,5").withRule(rule).withPattern(states))).isEqualTo("x,y,state~1,0,2~2,0,1~");
    }

    @ParameterizedTest
    @ValueSource(strings = {"oxo~ooo", "b o b~b b b", "3 2~ # ~   ", ",x,~,,", "⬜⬛~⬜⬜"})
    void aBoardThatHasDiedIsReadBackAsEmpty(String text) throws IOException {
        assertThat(parse(answer(parse(text).withPattern(Pattern.EMPTY))).pattern())
                .isEqualTo(Pattern.EMPTY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"%d %d~", "%d,%d\r~", "%d, %d~", "%d.0;%d.0~", "%d.00\t%d.00 ~", "(%d, %d)~"})
    void aLongListGivesEachOfItsCells(String line) throws IOException {
        Pattern soup = Pattern.random(150, 100, 0.5, 1).translate(-70, -1_000_000_000_000L);
        StringBuilder text = new StringBuilder();
        soup.forEachCell((x, y) -> text.append(String.format(Locale.ROOT, line, x, y)));
        assertThat(parse(text.toString()).pattern()).isEqualTo(soup);
        assertThatThrownBy(() -> parse(text + line.replace("%d", "1.05") + text))
                .hasMessageStartingWith("Line " + (soup.population() + 1) + ",");
    }

    @ParameterizedTest
    @EnumSource(names = {"CSV", "JSON"})
    void aWideGridKeepsAllOf256States(PatternFormat format) throws IOException {
        Random random = new Random(1);
        int[][] states = Stream.generate(() -> random.ints(130, 0, 256).toArray())
                .limit(40)
                .toArray(int[][]::new);
        LifeRule rule = LifeRule.parse("345/2/256");
        String text =
                PatternFiles.toText(PatternFile.of(Pattern.ofStates(states)).withRule(rule), format);
        assertThat(PatternFiles.reader().withRule(rule).parse(text).pattern()).isEqualTo(Pattern.ofStates(states));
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
            // A grid with no live cell may be in doubt, and so may equal blocks of rows with empty lines between them.
            if (!text.matches("(?s).*[^.\\s].*") || text.matches("(?s).*\\S *\n *\n\\s*\\S.*")) {
                continue;
            }
            Pattern read = PatternFiles.parse(text).pattern();
            boolean mayBeSpaced = text.lines().noneMatch(line -> line.matches(".*\\S\\S.*"));
            if (!mayBeSpaced) {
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
