package dev.lifekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.LifeRule;
import dev.lifekit.StepInterruptedException;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import dev.lifekit.analysis.SoupCensus;
import dev.lifekit.analysis.SoupSearch;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.PatternFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

/** A job that goes on from a checkpoint must end as the same job does in one unbroken run. */
class CheckpointTest {
    private static final String CENSUS = "census --json --seed 1 --first 99180 --soups 30";

    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final StandardStreams streams = new StandardStreams(
            InputStream.nullInputStream(), OutputStream.nullOutputStream(), new PrintStream(err, true, UTF_8), false);

    @TempDir
    Path folder;

    private Path out;
    private Path checkpoint;

    @BeforeEach
    void nameTheFiles() {
        out = folder.resolve("out.mc");
        checkpoint = folder.resolve("out.mc.checkpoint");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ' ', textBlock = """
            acorn B3/S23 plane 500 123
            gosper-gun B3/S23 plane 2^100 1e25
            acorn B3/S23 K30*,20 200 77
            acorn B3/S23 walled:30x20 200 77
            acorn B0123478/S01234678 plane 40 17
            acorn B03/S23 plane 40 17
            acorn B03/S23 torus:20x20 40 17
            acorn B03/S23 bounded:20x20 40 17
            acorn B3/S234(0.2)~42 torus:30x30 90 31
            acorn Rule45 torus:31x5 40 17
            acorn B2/S34H plane 40 17
            acorn 345/2/4 plane 40 17
            acorn 23/3/256 plane 40 17
            acorn R2,C3,S2-5,B3-4,NN torus:40x40 40 17
            acorn LifeHistory plane 90 31
            acorn LifeSuper plane 90 31
            acorn WireWorld plane 3 1
            """)
    void aRunGoesOnUnderAnyRuleAndBoard(String pattern, String rule, String board, String count, String stop)
            throws IOException {
        String options = pattern + " --rule " + rule + " --topology " + board;
        stopRun(options, count, stop);
        assertEndsLikeAnUnbrokenRun(options + " " + count, Counts.parse(stop));
    }

    @Test
    void aRunGoesOnUnderAFunctionWithChances() throws IOException {
        LifeRule rule = LifeRule.of(3, block -> block.chance(0.3) ? block.count(1) % 3 : block.state(0, 0))
                .withSeed(5);
        Path file = Files.writeString(
                folder.resolve("noise.rule"), rule.ruleFileText().orElseThrow());
        aRunGoesOnUnderAnyRuleAndBoard("acorn", file.toString(), "torus:30x30", "40", "17");
    }

    @Test
    void aRunOfStandardInputGoesOnFromItsOwnGeneration() throws IOException {
        String input = "#CXRLE Gen=100000000000000000000\n#N Five\nx = 3, y = 3\nb2o$2o$bo!";
        stopRun(PatternFiles.parse(input), BigInteger.valueOf(300), BigInteger.valueOf(100));
        assertThat(Life.runWithInput(input, "-", 300, "-o", out).err()).contains("100000000000000000100");
        assertThat(out)
                .hasContent(Life.runWithInput(input, "-", 300, "--format", "macrocell")
                        .out());
    }

    /** Stops a run as Ctrl-C would, after {@code stop} of its generations. */
    private void stopRun(String options, String count, String stop) throws IOException {
        PatternOptions pattern = new PatternOptions();
        new CommandLine(pattern)
                .registerConverter(Topology.class, Topology::parse)
                .parseArgs(options.split(" ", -1));
        stopRun(pattern.load(streams), Counts.parse(count), Counts.parse(stop));
    }

    private void stopRun(PatternFile input, BigInteger count, BigInteger stop) {
        Universe universe = input.toUniverseBuilder().build();
        universe.step(stop);
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> new CheckpointedRun(checkpoint, input, count, streams, () -> 0)
                            .finish(universe, ended -> {}))
                    .isInstanceOf(StepInterruptedException.class)
                    .hasMessageContaining("the same command goes on");
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    private void assertEndsLikeAnUnbrokenRun(String command, BigInteger stop) {
        Life resumed = life(command + " --summary", "-o", out, "--format", formatFor(command));
        assertThat(resumed.err()).contains("Going on from generation " + stop + " ");
        assertThat(resumed.status()).isZero();
        assertThat(resumed.out()).isEqualTo(life(command + " --summary").out());
        assertThat(out).hasContent(life(command, "--format", formatFor(command)).out());
        assertThat(checkpoint).doesNotExist();
    }

    /** A macrocell cannot hold a B0 rule on a board with dead edges. */
    private static String formatFor(String command) {
        return command.contains("bounded") ? "map" : "macrocell";
    }

    @Test
    void aRunIsSavedOnlyWhenTheIntervalHasPassed() throws IOException {
        PatternFile input = PatternFiles.parse("b2o$2o$bo!");
        long[] now = {0};
        CheckpointedRun run = new CheckpointedRun(checkpoint, input, BigInteger.valueOf(300), streams, () -> now[0]);
        Universe universe = input.toUniverseBuilder().build();
        for (int third = 1; third <= 5; third++) {
            universe.step(10);
            now[0] += CheckpointFile.INTERVAL.toNanos() / 3;
            run.saveIfDue(universe);
            assertThat(Files.exists(checkpoint)).isEqualTo(third >= 3);
        }
        assertThat(Life.runWithInput("b2o$2o$bo!", "-", 300, "-o", out).err()).contains("from generation 30 ");
    }

    @ParameterizedTest
    @CsvSource({
        "glider 500, pattern",
        "acorn 501, number of generations",
        "acorn 500 --rule HighLife, rule",
        "acorn 500 --topology torus:99x99, board"
    })
    void refusesTheCheckpointOfAnotherRun(String command, String difference) throws IOException {
        stopRun("acorn", "500", "123");
        assertRefused(command, "-o", out, "another job, with a different " + difference);
        assertRefused(CENSUS, "--checkpoint", checkpoint, "another job");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--seed 2 --first 99180 --soups 30",
                "--seed 1 --first 99181 --soups 30",
                "--seed 1 --first 99180 --soups 31",
                "--root 1 --first 99180 --soups 30",
                "--seed 1 --first 99180 --soups 30 --density 0.4",
                "--seed 1 --first 99180 --soups 30 --rule HighLife",
                "--seed 1 --first 99180 --soups 30 --max-generations 5000"
            })
    void refusesTheCheckpointOfAnotherCensus(String options) throws IOException {
        Files.write(checkpoint, released("census.checkpoint"));
        assertRefused("census " + options, "--checkpoint", checkpoint, "another job");
    }

    @Test
    void refusesWhatIsNoCheckpointOrALaterOne() throws IOException {
        for (String text : List.of("", "My notes")) {
            Files.writeString(checkpoint, text);
            assertRefused("acorn 500", "-o", out, "not a checkpoint");
            assertRefused(CENSUS, "--checkpoint", checkpoint, "not a checkpoint");
        }
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(checkpoint))) {
            CheckpointFile.putText(zip, "lifekit-checkpoint", 2);
        }
        assertRefused("acorn 500", "-o", out, "needs a later LifeKit");
    }

    /** Some bytes of a ZIP file, such as its dates, do not matter. */
    @Test
    void aDamagedCheckpointIsRefusedOrGivesTheRightResult() throws IOException {
        byte[] whole = released("acorn.checkpoint");
        String expected = life("acorn 500 --format macrocell").out();
        for (int at = 0; at < whole.length; at += 29) {
            Files.write(checkpoint, Arrays.copyOf(whole, at));
            assertRefused("acorn 500", "-o", out, "damaged");
            byte[] changed = whole.clone();
            changed[at] ^= 4;
            Files.write(checkpoint, changed);
            Life run = life("acorn 500", "-o", out);
            if (run.status() == 0) {
                assertThat(out).hasContent(expected);
                Files.delete(out);
            } else {
                assertRefused("acorn 500", "-o", out, "damaged");
            }
        }
    }

    private void assertRefused(String command, String option, Path file, String cause) throws IOException {
        byte[] before = Files.readAllBytes(checkpoint);
        Life refused = life(command, option, file);
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err()).hasLineCount(1).contains(cause);
        assertThat(checkpoint).hasBinaryContent(before);
        assertThat(files()).containsExactly(checkpoint);
    }

    @Test
    void aFailedSaveKeepsTheEarlierCheckpointAndWarns() throws IOException {
        stopRun("acorn", "500", "123");
        byte[] before = Files.readAllBytes(checkpoint);
        assertThat(new CheckpointFile(checkpoint, "run", streams).save(zip -> {
                    throw new IOException("No space left on device");
                }))
                .isFalse();
        assertThat(err.toString(UTF_8)).contains("Cannot write the checkpoint", "No space left");
        assertThat(checkpoint).hasBinaryContent(before);
        assertThat(files()).containsExactly(checkpoint);
    }

    @Test
    void whatAKilledSaveLeftIsReplacedOrRemoved() throws IOException {
        Path leftOver = folder.resolve(".out.mc.checkpoint.life-tmp");
        Files.writeString(leftOver, "half");
        stopRun("acorn", "500", "123");
        assertThat(files()).containsExactly(checkpoint);
        Files.writeString(leftOver, "half");
        assertEndsLikeAnUnbrokenRun("acorn 500", BigInteger.valueOf(123));
        assertThat(files()).containsExactly(out);
    }

    @Test
    void aResultThatCannotBeWrittenKeepsTheCheckpoint() throws IOException {
        stopRun("gosper-gun", "2^100", "1e25");
        assertThat(life("gosper-gun 2^100 --format rle", "-o", out).status()).isEqualTo(1);
        assertThat(files()).containsExactly(checkpoint);
    }

    @Test
    void anInterruptedCensusKeepsWhatItCounted() throws IOException {
        SoupSearch seeded = SoupSearch.builder().seed(1).build();
        List<Long> drawn = new ArrayList<>();
        SoupSearch stopping = SoupSearch.builder()
                .soups(index -> {
                    if (index % 10 == 9 && !drawn.contains(index)) {
                        Thread.currentThread().interrupt();
                    }
                    drawn.add(index);
                    return seeded.soup(index);
                })
                .build();
        List<Long> reached = new ArrayList<>();
        SoupCensus result = null;
        for (int command = 0; command < 3; command++) {
            result = new CheckpointedCensus(checkpoint, stopping, 5, 20, streams)
                    .runUntilInterrupted(CheckpointFile.INTERVAL, done -> {});
            Thread.interrupted();
            reached.add(result.soups());
        }
        assertThat(reached).containsExactly(4L, 14L, 20L);
        assertThat(result.toText()).isEqualTo(stopping.run(5, 20).toText());
    }

    @Test
    void anInterruptedCensusSaysHowToGoOn() {
        Thread.currentThread().interrupt();
        Life stopped = life(CENSUS, "--checkpoint", checkpoint);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(stopped.err()).contains("the same command goes on from " + checkpoint);
        assertThat(checkpoint).exists();
    }

    @Test
    void goesOnFromTheCheckpointsOfRelease030() throws IOException {
        Files.write(checkpoint, released("acorn.checkpoint"));
        assertEndsLikeAnUnbrokenRun("acorn 500", BigInteger.valueOf(123));

        Files.write(checkpoint, released("gun.checkpoint"));
        assertEndsLikeAnUnbrokenRun("gosper-gun 2^100", BigInteger.TEN.pow(25));

        Files.write(checkpoint, released("chances.checkpoint"));
        assertEndsLikeAnUnbrokenRun("acorn 90 --rule B3/S234(0.2)~42 --topology torus:30x30", BigInteger.valueOf(31));

        Path rule = Files.write(folder.resolve("Tricolour.rule"), released("Tricolour.rule"));
        Files.write(checkpoint, released("rule-file.checkpoint"));
        assertThat(Life.run("acorn", 20, "--rule", rule, "-o", out).err()).contains("from generation 7 ");
        assertThat(out)
                .hasContent(Life.run("acorn", 20, "--rule", rule, "--format", "macrocell")
                        .out());

        Files.write(checkpoint, released("census.checkpoint"));
        Life resumed = life(CENSUS + " --threads 2", "--checkpoint", checkpoint);
        assertThat(resumed.err()).contains("Going on from soup 99195 ");
        assertThat(resumed.out()).isEqualTo(life(CENSUS).out()).contains("\"period\": 288");
        assertThat(checkpoint).doesNotExist();
    }

    private static byte[] released(String name) throws IOException {
        try (InputStream in = CheckpointTest.class.getResourceAsStream("/released/0.3.0/" + name)) {
            return in.readAllBytes();
        }
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }

    private static Life life(String words, Object... more) {
        return Life.run(
                Stream.concat(Stream.of(words.split(" ", -1)), Stream.of(more)).toArray());
    }
}
