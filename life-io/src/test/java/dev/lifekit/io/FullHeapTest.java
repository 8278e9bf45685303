package dev.lifekit.io;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Backend;
import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.LimitExceededException;
import dev.lifekit.Pattern;
import dev.lifekit.Universe;
import dev.lifekit.testing.OwnJvm;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongFunction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files and a heap that is nearly full. The small JVMs exit at the first OutOfMemoryError. */
class FullHeapTest {
    private static final List<String> SMALL = List.of("-Xmx24m", "-XX:+ExitOnOutOfMemoryError");

    @ParameterizedTest
    @CsvSource({"BIT_PARALLEL, Life"})
    void aUniverseAtItsDefaultLimitCanBeSaved(Backend backend, String rule, @TempDir Path folder) throws Exception {
        Path saved = folder.resolve("full.mc");
        String printed = OwnJvm.run(SMALL, FillAndSave.class, backend.name(), rule, saved.toString());
        Universe expected = Universe.builder().rule(LifeRule.parse(rule)).build();
        for (int i = 0; i < Integer.parseInt(printed); i++) {
            expected.place(FillAndSave.soup(i, expected.rule()));
        }
        assertThat(expected.population()).isGreaterThan(1_000_000);
        assertThat(PatternFiles.read(saved)).isEqualTo(PatternFile.of(expected));
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"HASHLIFE, Life", "HASHLIFE, 345/2/4"})
    void soCanOneOnHashLife(Backend backend, String rule, @TempDir Path folder) throws Exception {
        aUniverseAtItsDefaultLimitCanBeSaved(backend, rule, folder);
    }

    /** Prints how many soups fitted. */
    static final class FillAndSave {
        private FillAndSave() {}

        public static void main(String[] arguments) throws IOException {
            Universe universe = Universe.builder()
                    .backend(Backend.valueOf(arguments[0]))
                    .rule(LifeRule.parse(arguments[1]))
                    .build();
            int placed = 0;
            try {
                for (; true; placed++) {
                    universe.place(soup(placed, universe.rule()));
                }
            } catch (LimitExceededException full) {
                PatternFiles.write(PatternFile.of(universe), Path.of(arguments[2]));
            }
            System.out.print(placed);
        }

        static Pattern soup(int number, LifeRule rule) {
            return Pattern.random(512, 512, 0.2, number)
                    .mapStates(state -> rule.stateCount() - 1)
                    .translate(number % 16 * 512L, number / 16 * 512L);
        }
    }

    @Test
    void readingAndMakingTextStopBeforeTheHeapIsFull() throws Exception {
        assertThat(OwnJvm.run(SMALL, EndlessFiles.class).lines())
                .hasSize(6)
                .allMatch(cause -> cause.matches(".*LimitExceededException.*-Xmx"));
    }

    static final class EndlessFiles {
        private EndlessFiles() {}

        public static void main(String[] arguments) throws IOException {
            read("x = 0, y = 0\n", line -> "1000o16$\n");
            read("#Life 1.06\n", line -> 1000 * line + " " + line % 777 + "\n");
            read("[M2]\n", line -> "*$\n");
            read("", line -> "1,0,".repeat(500) + "1\n");
            read("", line -> "#C " + "c".repeat(1000) + "\n");
            try {
                PatternFiles.toText(
                        PatternFile.of(Pattern.filled(Bounds.of(0, 0, 4000, 4000))), PatternFormat.PLAINTEXT);
            } catch (LimitExceededException refusal) {
                System.out.println(refusal);
            }
        }

        private static void read(String heading, LongFunction<String> lines) throws IOException {
            try {
                PatternFiles.read(new InputStream() {
                    private byte[] text = heading.getBytes(US_ASCII);
                    private int at;
                    private long line;

                    @Override
                    public int read() {
                        if (at == text.length) {
                            text = lines.apply(line++).getBytes(US_ASCII);
                            at = 0;
                        }
                        return text[at++];
                    }

                    @Override
                    public int read(byte[] into, int from, int length) {
                        for (int i = 0; i < length; i++) {
                            into[from + i] = (byte) read();
                        }
                        return length;
                    }
                });
            } catch (PatternFormatException refusal) {
                System.out.println(refusal.getCause());
            }
        }
    }
}
