package dev.lifekit.io;

import static dev.lifekit.io.Samples.bgolly;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Backend;
import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Compares us with {@code bgolly}, which must be on the path. Its cells come from its script commands, not from a reader of
 * ours.
 */
@Tag("golly")
class GollyTest {
    private static final int REACH = 100;
    private static final List<String> HENSEL_LETTERS =
            List.of("", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz", "aceijknqry", "aceikn", "ce", "");

    enum Family {
        MOORE,
        HEXAGONAL,
        VON_NEUMANN,
        HENSEL,
        MAP_512,
        MAP_128,
        MAP_32
    }

    @TempDir
    Path folder;

    private final Random random = new Random(1);

    @ParameterizedTest
    @EnumSource
    void agreesOnRandomRules(Family family) throws Exception {
        for (int i = 0; i < 24; i++) {
            String rule = randomRule(family, i % 2 == 1);
            PatternFile start = PatternFile.of(soup(20, 17).translate(-9, -5))
                    .withRule(LifeRule.parse(rule))
                    .withGeneration(random.nextInt(4));
            Path ours = written(start, PatternFormat.RLE, "rule.rle");
            int generations = 7 + random.nextInt(2);
            Pattern expected = golly(ours, "QuickLife", generations);
            assertRunsTo(start, generations, expected);
            // Golly has run our canonical spelling. It must make the same of the one that we were given.
            Files.writeString(ours, Files.readString(ours).replace("rule = " + start.rule(), "rule = " + rule));
            assertThat(golly(ours, "QuickLife", generations)).as(rule).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "P13,10",
                "P0,9",
                "P12,0",
                "T13,10",
                "T1,9",
                "T9,1",
                "T2,2",
                "T70,65",
                "T0,9",
                "T12,0",
                "T13+4,10",
                "T13-4,10",
                "T13,10+3",
                "K12*,9",
                "K13*,10",
                "K12*+1,9",
                "K12,10*",
                "K13,10*+1",
                "K13,9*+1",
                "C13,10",
                "C12,9",
                "S11",
                "S12"
            })
    void agreesOnEachTopology(String suffix) throws Exception {
        Topology topology = Topology.parse(suffix);
        Pattern cells =
                soup(topology.width() == 0 ? 15 : topology.width(), topology.height() == 0 ? 15 : topology.height());
        for (Family family : Family.values()) {
            for (boolean b0 : List.of(false, true)) {
                if (b0 && suffix.startsWith("P") && topology.isFinite()) {
                    continue; // we refuse such a file, since Golly's outside follows the background
                }
                PatternFile start = PatternFile.of(cells)
                        .withTopology(topology)
                        .withRule(LifeRule.parse(randomRule(family, b0)))
                        .withGeneration(random.nextInt(2));
                int generations = 5 + random.nextInt(2);
                Pattern expected = golly(written(start, PatternFormat.RLE, "board.rle"), "QuickLife", generations)
                        .translate(topology.width() / 2, topology.height() / 2);
                boolean liveBackground =
                        start.rule().chanceOfLife(511) == 1 || (start.generation() + generations) % 2 == 1;
                if (b0 && topology.isFinite() && liveBackground) {
                    expected = Pattern.random(topology.width(), topology.height(), 1, 0)
                            .difference(expected);
                }
                assertRunsTo(start, generations, expected);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"RLE", "PLAINTEXT", "LIFE_105", "LIFE_106", "MACROCELL"})
    void readsWhatWeWrite(PatternFormat format) throws Exception {
        for (Pattern cells : List.of(
                Pattern.EMPTY,
                Samples.GLIDER,
                soup(90, 70).translate(3, 5),
                soup(140, 9).translate(-77, -4))) {
            for (String name : List.of("plain", "zipped.gz")) {
                PatternFile file = PatternFile.of(cells)
                        .withName("a\n3o!")
                        .withComments(List.of("#CXRLE Pos=9,9\n**", "OOO*o$".repeat(5_000)));
                // Golly runs these two formats as Conway's Life, whatever their comments say.
                if (format != PatternFormat.PLAINTEXT && format != PatternFormat.LIFE_106) {
                    file = file.withRule(LifeRule.HIGHLIFE);
                }
                if (!format.losses(file).contains(PatternFormat.Detail.POSITION)) {
                    assertRunsTo(file, 4, golly(written(file, format, name), "HashLife", 4));
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"LIFE_105", "MACROCELL"})
    void findsOurBoardInOtherFormats(PatternFormat format) throws Exception {
        PatternFile file = PatternFile.of(soup(21, 18)).withTopology(Topology.torus(21, 18));
        assertRunsTo(
                file, 6, golly(written(file, format, "board"), "HashLife", 6).translate(10, 9));
    }

    @Test
    void writesAMacrocellThatWeRead() throws Exception {
        PatternFile start = PatternFile.of(soup(40, 30).translate(-50, 7)).withGeneration(100);
        Path theirs = folder.resolve("theirs.mc");
        String ours = written(start, PatternFormat.MACROCELL, "ours.mc").toString();
        bgolly("-a", "HashLife", "-m", "164", "-o", theirs.toString(), ours);
        PatternFile end = PatternFiles.read(theirs);
        assertThat(end.generation()).isEqualTo(164);
        assertRunsTo(start, 64, end.pattern());
    }

    private static void assertRunsTo(PatternFile start, int generations, Pattern expected) {
        for (Backend backend : List.of(Backend.DENSE, Backend.SPARSE, Backend.BIT_PARALLEL, Backend.AUTO)) {
            Universe universe = start.toUniverseBuilder().backend(backend).build();
            universe.step(generations);
            assertThat(universe.snapshot()).as("%s on %s", start, backend).isEqualTo(expected);
        }
    }

    private Pattern soup(int width, int height) {
        return Pattern.random(width, height, 0.45, random.nextLong());
    }

    private Path written(PatternFile file, PatternFormat format, String name) throws IOException {
        Path path = folder.resolve(name);
        PatternFiles.write(file, path, format);
        return path;
    }

    private Pattern golly(Path file, String algorithm, int generations) throws Exception {
        // On a board, a script's step always advances by one.
        String commands = "step 1\n".repeat(generations) + "copy -%1$d -%1$d %1$d %1$d\nshowcut\n".formatted(REACH);
        Path script = Files.writeString(folder.resolve("script"), commands);
        Pattern.Builder cells = Pattern.builder();
        bgolly("-a", algorithm, "--exec", script.toString(), file.toString())
                .lines()
                .filter(line -> line.matches("\\d+ \\d+"))
                .map(line -> line.split(" ", 2))
                .forEach(cell -> cells.add(Long.parseLong(cell[0]) - REACH, Long.parseLong(cell[1]) - REACH));
        assertThat(Bounds.of(1 - REACH, 1 - REACH, 2 * REACH - 1, 2 * REACH - 1)
                        .contains(cells.build().bounds()))
                .isTrue();
        return cells.build();
    }

    private String randomRule(Family family, boolean b0) {
        return switch (family) {
            case MOORE -> countingRule(8, false, b0);
            case HEXAGONAL -> countingRule(6, false, b0) + "H";
            case VON_NEUMANN -> countingRule(4, false, b0) + "V";
            case HENSEL -> countingRule(8, true, b0);
            case MAP_512 -> mapRule(512, b0);
            case MAP_128 -> mapRule(128, b0);
            case MAP_32 -> mapRule(32, b0);
        };
    }

    private String countingRule(int neighbours, boolean lettered, boolean b0) {
        return "B" + (b0 ? "0" : "") + counts(1, neighbours, lettered) + "/S" + counts(0, neighbours, lettered);
    }

    private String counts(int first, int last, boolean lettered) {
        StringBuilder text = new StringBuilder();
        for (int count = first; count <= last; count++) {
            if (random.nextBoolean()) {
                StringBuilder letters = new StringBuilder();
                HENSEL_LETTERS
                        .get(count)
                        .chars()
                        .filter(letter -> lettered && random.nextBoolean())
                        .forEach(letters::appendCodePoint);
                text.append(count)
                        .append(!letters.isEmpty() && random.nextBoolean() ? "-" : "")
                        .append(letters);
            }
        }
        return text.toString();
    }

    private String mapRule(int entries, boolean b0) {
        byte[] table = new byte[entries / Byte.SIZE];
        random.nextBytes(table);
        table[0] = (byte) (b0 ? table[0] | 0x80 : table[0] & 0x7F);
        return "MAP" + Base64.getEncoder().withoutPadding().encodeToString(table);
    }
}
