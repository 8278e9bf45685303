package dev.lifekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Patterns;
import dev.lifekit.io.PatternFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LifeCommandTest {
    @TempDir
    Path folder;

    @Test
    void summaryIsExactlyOneLine() {
        assertThat(Life.run("glider", 8, "--summary"))
                .isEqualTo(new Life(0, "generation=8 population=5 bounds=2,2,3,3\n", ""));
        assertThat(Life.run("diehard", 130, "--summary").out())
                .isEqualTo("generation=130 population=0 bounds=0,0,0,0\n");
    }

    @Test
    void generationsPastALongAreExact() {
        assertThat(Life.run("block", "2^100", "--summary").out())
                .isEqualTo("generation=1267650600228229401496703205376 population=4 bounds=0,0,2,2\n");
    }

    @Test
    void aMapHasDeadEdgesAndPrintsWhole() {
        Life life = Life.runWithInput(".x.\n..x\nxxx\n", "-", 1);
        assertThat(life.out()).isEqualTo("...\nx.x\n.xx\n");
        assertThat(life.err())
                .startsWith("life: Read dots and x as a board with dead edges")
                .hasLineCount(1);
    }

    @Test
    void answersInTheLayoutOfTheInput() {
        assertThat(Life.runWithInput("[[0,1,0],[0,0,1],[1,1,1]]\n", "-", 1))
                .isEqualTo(new Life(0, "[[0,0,0],[1,0,1],[0,1,1]]\n", ""));
        assertThat(Life.runWithInput(".*.\n.*.\n.*.\n", "-", 1)).isEqualTo(new Life(0, "...\n***\n...\n", ""));
        assertThat(Life.runWithInput("x,y\n5,4\n5,5\n5,6\n", "-", 1))
                .isEqualTo(new Life(0, "x,y\n4,5\n5,5\n6,5\n", ""));
    }

    @Test
    void aGridStaysWhereItIsOnABoardThatHoldsIt() {
        assertThat(Life.runWithInput("1000\n1000\n1000\n0000\n", "-", 1, "--topology", "torus:4x4")
                        .out())
                .isEqualTo("0000\n1101\n0000\n0000\n");
    }

    @Test
    void printsInTheFormatOfTheInputAndKeepsItsName() {
        Life life = Life.runWithInput("!Name: Pair\nOO\nOO\n", "-", 1);
        assertThat(life).isEqualTo(new Life(0, "!Name: Pair\nOO\nOO\n", ""));
    }

    @Test
    void anApgcodePrintsAsRle() {
        assertThat(Life.runWithInput("xs4_33", "-", 0).out()).endsWith("2o$2o!\n");
    }

    @Test
    void topologyCentresThePattern() {
        assertThat(Life.run("block", 0, "--topology", "bounded:6x4", "--format", "map"))
                .isEqualTo(new Life(0, "......\n..xx..\n..xx..\n......\n", ""));
    }

    @Test
    void aSavedRunResumesWithTheSameOptions() {
        Path half = folder.resolve("half.rle.gz");
        assertThat(Life.run("glider", 12, "--topology", "torus:8x8", "-o", half))
                .isEqualTo(new Life(0, "", ""));
        assertThat(Life.run(half, 20, "--topology", "torus:8x8", "--summary").out())
                .isEqualTo("generation=32 population=5 bounds=2,2,3,3\n");
    }

    @Test
    void ruleReplacesTheRuleOfTheFile() {
        // Under Seeds a block dies, and the eight cells that touch two of its cells are born.
        assertThat(Life.run("block", 1, "--rule", "B2/S", "--summary").out()).contains("population=8 ");
    }

    @Test
    void aRuleFileIsFoundByFolderOrPathAndSavedWithTheRun() throws IOException {
        String table = "@RULE Fade\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n";
        Path rule = Files.writeString(folder.resolve("Fade.rule"), table);
        Life expected = new Life(0, "#CXRLE Pos=0,0 Gen=1\nx = 1, y = 1, rule = Fade\nB!\n\n" + table, "");
        assertThat(Life.runWithInput("x=1,y=1,rule=Fade\nA!", "-", 1, "--rules", folder))
                .isEqualTo(expected);
        assertThat(Life.runWithInput("o!", "-", 1, "--rule", "Fade", "--rules", folder))
                .isEqualTo(expected);
        assertThat(Life.runWithInput("o!", "-", 1, "--rule", rule)).isEqualTo(expected);
        assertThat(Life.runWithInput(expected.out(), "-", 0)).isEqualTo(expected);
    }

    @Test
    void markingsAreKeptUnlessAnotherRuleIsChosen() {
        String text = "x = 2, y = 1, rule = LifeHistory\nCD!\n";
        assertThat(Life.runWithInput(text, "-", 0)).isEqualTo(new Life(0, text, ""));
        assertThat(Life.runWithInput(text, "-", 0, "--rule", "Life"))
                .isEqualTo(new Life(0, "x = 1, y = 1, rule = B3/S23\no!\n", ""));
    }

    @Test
    void aChosenRuleRescuesAFileWhoseOwnRuleIsUnknown() {
        assertThat(Life.runWithInput("x = 2, y = 1, rule = Lost\nAB!", "-", 0, "--rule", "/2/3"))
                .isEqualTo(new Life(0, "x = 2, y = 1, rule = /2/3\nAB!\n", ""));
    }

    @Test
    void convertingSaysWhatIsLost() throws IOException {
        Path cells = folder.resolve("glider.offset");
        Life life = Life.run("glider", 0, "--rule", "HighLife", "--topology", "torus:3x3", "-o", cells);
        assertThat(life).isEqualTo(new Life(0, "", "life: The offset-header format cannot hold the rule or board\n"));
        assertThat(PatternFiles.read(cells).pattern()).isEqualTo(Patterns.GLIDER);
    }

    @Test
    void verboseNamesTheBackendOnStandardError() {
        Life life = Life.run("glider", 4, "--summary", "--verbose", "--backend", "DENSE");
        assertThat(life.out()).isEqualTo("generation=4 population=5 bounds=1,1,3,3\n");
        assertThat(life.err()).startsWith("life: backend dense (as asked), kernel none (");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 | --summary                          | Missing PATTERN
            2 | glider --summary                   | Missing N
            2 | glider --verbose                   | Missing N
            2 | --rule B2/S identify glider        | Invalid value for N
            2 | glider 1 census --soups 1          | 'census'
            2 | identify                           | see life identify --help
            2 | glider 1 --summary --format rle    | leave out --format
            2 | glider 1 --format rle -o -         | Leave out -o
            2 | glider -5                          | 0 or more
            2 | glider 1e1001                      | limit of 1e1000
            2 | glider 1 2                         | '2'
            2 | glider 1 --mode grid               | leave out N
            2 | glider 1 --rule B9/S               | B9/S
            2 | glider 1 --backend quick           | bit-parallel or hashlife
            2 | glider 1 --format apgcode          | pbm or cell-list
            2 | glider 1 --threads 0               | 1 or more
            2 | glider 1e100 -o glider.txt         | or give --format
            1 | glider 1e100 -o nowhere/glider.rle | no such folder
            1 | glider 1 --rules nowhere           | no such folder
            1 | glidr 1                            | did you mean glider?
            1 | rule30 1                           | give it after --rule
            1 | star-wars 1                        | give it after --rule
            2 | glider 1 --rule Morely             | did you mean Morley
            1 | list coperhead                     | did you mean copperhead?
            1 | missing.rle 1                      | missing.rle: no such file
            1 | gosper-gun 1 --topology torus:8x8  | 36x9, so it does not fit
            1 | - 1                                | Line 1
            """)
    void aFailureIsOneLineWithItsCause(int status, String arguments, String cause) {
        Life life = Life.run((Object[]) arguments.split(" "));
        assertThat(life.status()).isEqualTo(status);
        assertThat(life.out()).isEmpty();
        assertThat(life.err()).startsWith("life: ").contains(cause).hasLineCount(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\033[2J\nname", "--\033[2J\noption"})
    void argumentsStayTextInMessages(String argument) {
        assertThat(Life.run(argument, 1).err()).contains("?[2J?").hasLineCount(1);
    }

    @Test
    void aFailedWriteLeavesTheEarlierFileWhole() throws IOException {
        Path file = Files.writeString(folder.resolve("kept.rle"), "earlier");
        Life life = Life.run("block", 0, "--rule", "B0/S", "--topology", "bounded:4x4", "-o", file);
        assertThat(life.status()).isEqualTo(1);
        assertThat(file).hasContent("earlier");
    }

    @Test
    void aClosedPipeIsQuietAndAFullDiskOrHeapIsOneLine() {
        assertThat(failureOnWriting(new StandardStreams.ClosedPipeException(), 141))
                .isEmpty();
        assertThat(failureOnWriting(new IOException("No space left"), 1)).isEqualTo("life: No space left");
        assertThat(failureOnWriting(new OutOfMemoryError(), 1))
                .startsWith("life: There is too little room left")
                .contains("heap", "-Xmx")
                .hasLineCount(1);
    }

    private static String failureOnWriting(Throwable failure, int status) {
        OutputStream broken = new OutputStream() {
            @Override
            public void write(int ignored) throws IOException {
                if (failure instanceof IOException checked) {
                    throw checked;
                }
                throw (Error) failure;
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        StandardStreams streams =
                new StandardStreams(InputStream.nullInputStream(), broken, new PrintStream(err, true, UTF_8), false);
        assertThat(Main.run(streams, "glider", "0")).isEqualTo(status);
        return err.toString(UTF_8).strip();
    }

    @Test
    void helpGoesToStandardOutput() {
        Life life = Life.run("--help");
        assertThat(life.status()).isZero();
        assertThat(life.out()).contains("life PATTERN N", "--topology", "life identify");
        assertThat(Life.run("render", "--help").out()).startsWith("Usage: life render");
        assertThat(Life.run("help")).isEqualTo(life);
        assertThat(Life.run("help", "render")).isEqualTo(Life.run("render", "--help"));
    }
}
