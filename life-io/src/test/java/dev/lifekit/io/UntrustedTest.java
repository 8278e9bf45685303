package dev.lifekit.io;

import static dev.lifekit.io.Samples.GLIDER;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.LimitExceededException;
import dev.lifekit.Pattern;
import dev.lifekit.StepInterruptedException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What a service needs to hold a request to its share of time and memory. */
class UntrustedTest {
    private static final PatternReader SMALL = PatternFiles.reader().withMemoryLimit(1 << 20);
    private static final PatternFile SOUP = PatternFile.of(Pattern.random(600, 600, 0.5, 1));

    @AfterEach
    void clearTheFlag() {
        Thread.interrupted();
    }

    static Stream<Named<String>> greedyFiles() {
        return Stream.of(
                Named.of("a long run", "x=0,y=0\n200000000o!"),
                Named.of("many rows", "x=0,y=0\n" + "1000o16$".repeat(2_000)),
                Named.of("cells far apart", farApart()),
                Named.of("comments", "#C a remark\n".repeat(50_000) + "o!"),
                Named.of("nodes that multiply when moved", tangledMacrocell()));
    }

    private static String farApart() {
        Random random = new Random(1);
        StringBuilder text = new StringBuilder("#Life 1.06\n");
        for (int i = 0; i < 3_000; i++) {
            text.append(random.nextLong() >> 4)
                    .append(' ')
                    .append(random.nextLong() >> 4)
                    .append('\n');
        }
        return text.toString();
    }

    /** Reading moves a macrocell down a row, which makes a node for each two that lie one above the other. */
    private static String tangledMacrocell() {
        Random random = new Random(1);
        int perLevel = 100;
        StringBuilder text = new StringBuilder("[M2]\n");
        for (int i = 0; i < perLevel; i++) {
            String row = Integer.toBinaryString(128 + i).replace('0', '.').replace('1', '*');
            text.append((row + "$").repeat(8)).append('\n');
        }
        for (int i = 0; i < 20 * perLevel; i++) {
            int first = i / perLevel * perLevel + 1;
            text.append(4 + i / perLevel);
            random.ints(4, first, first + perLevel)
                    .forEach(child -> text.append(' ').append(child));
            text.append('\n');
        }
        return text.toString();
    }

    @ParameterizedTest
    @MethodSource("greedyFiles")
    void readingStopsAtTheMemoryLimit(String text) {
        assertThatThrownBy(() -> SMALL.parse(text))
                .isInstanceOfSatisfying(
                        PatternFormatException.class,
                        refusal -> assertThat(refusal.reason())
                                .isEqualTo("Reading the pattern needs more than the memory limit of 1024 KB"));
    }

    @ParameterizedTest
    @MethodSource("greedyFiles")
    void readingStopsAtAnInterrupt(String text) {
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> PatternFiles.parse(text)).isInstanceOf(StepInterruptedException.class);
        assertThatThrownBy(() -> PatternFiles.read(new ByteArrayInputStream(text.getBytes(UTF_8))))
                .isInstanceOf(InterruptedIOException.class);
        assertThat(Thread.currentThread().isInterrupted()).isTrue();
    }

    @Test
    void aLimitBindsOnlyItsOwnReading() throws IOException {
        assertThat(SMALL.parse(PatternFiles.toText(SOUP, PatternFormat.RLE))).isEqualTo(SOUP);
        assertThatThrownBy(() -> SMALL.parse("2000000o!")).isInstanceOf(PatternFormatException.class);
        assertThat(PatternFiles.parse("2000000o!").pattern().population()).isEqualTo(2_000_000);
        assertThatIllegalArgumentException().isThrownBy(() -> SMALL.withMemoryLimit(0));
    }

    @ParameterizedTest
    @EnumSource(names = {"RLE", "PLAINTEXT", "LIFE_105", "LIFE_106", "MACROCELL"})
    void writingStopsAtItsCapOrAnInterrupt(PatternFormat format) {
        String whole = PatternFiles.toText(SOUP, format);
        assertThat(PatternFiles.toText(SOUP, format, whole.length())).isEqualTo(whole);
        assertThatThrownBy(() -> PatternFiles.toText(SOUP, format, whole.length() - 1L))
                .isInstanceOf(LimitExceededException.class);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertThatThrownBy(() -> PatternFiles.writeAtMost(SOUP, out, format, whole.length() - 1L))
                .isInstanceOf(LimitExceededException.class)
                .hasMessageContaining("more than the limit of");
        assertThat(out.size()).isLessThan(whole.length());

        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> PatternFiles.toText(SOUP, format)).isInstanceOf(StepInterruptedException.class);
        assertThatThrownBy(() -> PatternFiles.write(SOUP, OutputStream.nullOutputStream(), format))
                .isInstanceOf(InterruptedIOException.class);
    }

    @Test
    void solidRowsAreInterruptedThoughTheirTextIsShort() throws IOException {
        PatternFile solid = PatternFiles.parse(Samples.solidMacrocell(12));
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> PatternFiles.toText(solid, PatternFormat.RLE))
                .isInstanceOf(StepInterruptedException.class);
    }

    @Test
    void aSmallPatternCanStillBeSavedAfterAnInterruptedStep() throws IOException {
        Thread.currentThread().interrupt();
        PatternFile glider = PatternFile.of(GLIDER);
        assertThat(PatternFiles.parse(PatternFiles.toText(glider, PatternFormat.RLE)))
                .isEqualTo(glider);
    }
}
