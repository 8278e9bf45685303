package dev.lifekit.io;

import static dev.lifekit.io.Samples.GLIDER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.Backend;
import dev.lifekit.LimitExceededException;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LimitsTest {
    @ParameterizedTest
    @EnumSource(names = {"RLE", "PLAINTEXT", "LIFE_105", "LIFE_106", "OFFSET_HEADER", "MAP"})
    void onlyAMacrocellHoldsTooManyCellsOrCellsTooFarOut(PatternFormat format) throws IOException {
        Pattern farOut = GLIDER.translate(1L << 62, 0);
        for (PatternFile file : List.of(PatternFiles.parse(Samples.solidMacrocell(50)), PatternFile.of(farOut))) {
            assertRefusedUnwritten(file, format, "macrocell");
            assertThat(PatternFiles.parse(PatternFiles.toText(file, PatternFormat.MACROCELL)))
                    .isEqualTo(file);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"PLAINTEXT", "OFFSET_HEADER", "MAP"})
    void aPictureOfMostlyNothingIsRefused(PatternFormat format) {
        assertRefusedUnwritten(PatternFile.of(GLIDER.union(GLIDER.translate(40_000, 40_000))), format, "512 MiB");
    }

    @ParameterizedTest
    @EnumSource(names = {"LIFE_105", "LIFE_106"})
    void aListOfTooManyCellsIsRefused(PatternFormat format) {
        assertRefusedUnwritten(PatternFile.of(Pattern.random(40_000, 40_000, 1, 0)), format, "512 MiB");
    }

    @Test
    void theLargestBoardCostsNoMoreThanItsCells() throws IOException {
        PatternFile file = PatternFiles.parse("x = 3, y = 3, rule = B3/S23:T2000000000\nbo$2bo$3o!");
        assertThat(file.topology()).isEqualTo(Topology.torus(2_000_000_000, 2_000_000_000));
        assertThat(PatternFiles.parse(PatternFiles.toText(file, PatternFormat.RLE)))
                .isEqualTo(file);
        assertRefusedUnwritten(file, PatternFormat.MAP, "512 MiB");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''           | '#C'
            ''           | '#P 1 2'
            ''           | '#CXRLE Gen=1'
            'o$'         | '#'
            '!'          | '!'
            '#Life 1.06' | '#D'
            '[M2]'       | '#G 1'
            """)
    void endlessTextIsRefused(String start, String line) {
        assertThatThrownBy(() -> PatternFiles.parse(start + ("\n" + line).repeat(100_001)))
                .isInstanceOf(PatternFormatException.class)
                .hasMessageContaining("100,000 lines");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''           | '#r 500,1,1,1,1'
            ''           | '#r R500,C2,S1,B0'
            '#Life 1.05' | '#R R500,C2,S1,B1'
            '[M2]'       | '#R R500,C2,S1,B1'
            """)
    void endlessRulesOfLongRangeAreRefused(String start, String line) {
        assertThatThrownBy(() -> PatternFiles.parse(start + ("\n" + line).repeat(90_000)))
                .isInstanceOf(PatternFormatException.class)
                .hasMessageContaining("limit of 10 Larger than Life rules");
    }

    /** A pattern that backtracks over these lines would take longer than the timeout. */
    @Test
    void longLinesThatAreNearlyRulesDoNotStallReading() throws IOException {
        String slashes = "#R1" + "/".repeat(500_000) + " x\n";
        String openChances = ("#r B3(" + "1".repeat(9_000) + "\n").repeat(500);
        for (String heading : List.of(slashes, openChances)) {
            assertThat(PatternFiles.parse(heading + "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!")
                            .pattern())
                    .isEqualTo(GLIDER);
        }
    }

    @Test
    void theMostTextThatIsWrittenCanBeRead() throws IOException {
        // The first line and the rule are text too.
        PatternFile most = PatternFile.of(GLIDER).withComments(Collections.nCopies(99_998, "c"));
        assertThat(PatternFiles.parse(PatternFiles.toText(most, PatternFormat.MACROCELL)))
                .isEqualTo(most);
        assertThatThrownBy(() -> PatternFiles.toText(most.withName("one more"), PatternFormat.MACROCELL))
                .isInstanceOf(LimitExceededException.class);
    }

    @Test
    void longTextIsRefused() {
        assertThatThrownBy(() -> PatternFiles.parse("#C " + "c".repeat((1 << 20) - 2)))
                .hasMessageContaining("1 MiB");
        assertThatThrownBy(() -> PatternFiles.parse(("#C " + "c".repeat((1 << 20) - 3) + "\n").repeat(17)))
                .hasMessageStartingWith("Line 17,")
                .hasMessageContaining("16 MiB");
    }

    @Test
    void aGenerationHasAtMost5000Digits() throws IOException {
        BigInteger tooLate = BigInteger.TEN.pow(5_000);
        PatternFile latest = PatternFile.of(GLIDER).withGeneration(tooLate.subtract(BigInteger.ONE));
        assertThat(PatternFiles.parse(PatternFiles.toText(latest, PatternFormat.RLE)))
                .isEqualTo(latest);
        assertRefusedUnwritten(latest.withGeneration(tooLate), PatternFormat.RLE, "5,000");
        assertThatThrownBy(() -> PatternFiles.parse("[M2]\n#G " + tooLate)).hasMessageContaining("5,000");
    }

    @Test
    @Tag("slow")
    void refusalsNeedNoMoreThanASmallHeap() throws Exception {
        assertThat(Samples.outputOf(Samples.start("-Xmx256m", InASmallHeap.class))
                        .lines())
                .satisfiesExactly(
                        header -> assertThat(header).isEqualTo("5"),
                        run -> assertThat(run).contains("PatternFormatException", "limit of 2^24"),
                        blanks -> assertThat(blanks).contains("PatternFormatException", "limit of 512 MiB"),
                        cells -> assertThat(cells).contains("PatternFormatException", "-Xmx"),
                        dense -> assertThat(dense).contains("LimitExceededException"),
                        rle -> assertThat(rle).contains("LimitExceededException", "macrocell"));
    }

    @Test
    @Tag("slow")
    void aLargeHeapDoesNotLiftTheLimitOnCells() throws Exception {
        assertThat(Samples.outputOf(Samples.start("-Xmx2g", InALargeHeap.class)).lines())
                .satisfiesExactly(
                        most -> assertThat(most).isEqualTo(String.valueOf(1 << 28)),
                        more -> assertThat(more).contains("limit of 2^24"),
                        endless -> assertThat(endless).contains("Line 17,", "limit of 2^24"));
    }

    static final class InALargeHeap {
        private InALargeHeap() {}

        public static void main(String[] arguments) throws Exception {
            String millionLeaves = (1 << 24) + "o16$\n";
            String most = millionLeaves.repeat(16);
            print(() -> PatternFiles.parse(most).pattern().population());
            print(() -> PatternFiles.parse(most + "o!"));
            print(() -> PatternFiles.parse(millionLeaves.repeat(1_000)));
        }
    }

    /** Prints what comes of each hostile input. */
    static final class InASmallHeap {
        private InASmallHeap() {}

        public static void main(String[] arguments) throws Exception {
            print(() -> PatternFiles.parse("x = 2000000000, y = 2000000000\nbo$2bo$3o!")
                    .pattern()
                    .population());
            print(() -> PatternFiles.parse("x = 1, y = 1\n1000000000000000000o!"));
            print(() -> PatternFiles.read(bomb(" ")));
            print(() -> PatternFiles.read(bomb("o15b")));
            PatternFile huge = PatternFiles.parse(Samples.solidMacrocell(50));
            print(() -> huge.toUniverseBuilder().backend(Backend.DENSE).build());
            print(() -> PatternFiles.toText(huge, PatternFormat.RLE));
        }

        /** Returns a megabyte or two of gzip that holds more than a gigabyte. */
        private static InputStream bomb(String filler) throws IOException {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            bytes.write(Samples.gzip("x = 1, y = 1\n"));
            byte[] mebibyte = Samples.gzip(filler.repeat((1 << 20) / filler.length()));
            for (int i = 0; i < 1024; i++) {
                bytes.write(mebibyte);
            }
            return new ByteArrayInputStream(bytes.toByteArray());
        }
    }

    private static void print(Callable<Object> attempt) throws Exception {
        try {
            System.out.println(attempt.call());
        } catch (PatternFormatException | LimitExceededException refusal) {
            System.out.println(refusal);
        }
    }

    private static void assertRefusedUnwritten(PatternFile file, PatternFormat format, String cause) {
        OutputStream untouched = Samples.failingStream(new IOException("The refusal must come before any output"));
        assertThatThrownBy(() -> PatternFiles.write(file, untouched, format))
                .isInstanceOf(LimitExceededException.class)
                .hasMessageContaining(cause);
    }
}
