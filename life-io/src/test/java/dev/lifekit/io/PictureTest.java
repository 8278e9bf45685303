package dev.lifekit.io;

import static dev.lifekit.io.Samples.GLIDER;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.LifeRule;
import dev.lifekit.LimitExceededException;
import dev.lifekit.Pattern;
import dev.lifekit.Universe;
import dev.lifekit.Viewport;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PictureTest {
    private static final int RED = 0xFF0000;
    private static final int NAVY = 0x000080;
    private static final int GREY = 0x777777;
    private static final Map<Integer, Character> LETTERS =
            Map.of(0, 'O', 0xFFFFFF, '.', RED, 'R', NAVY, 'n', GREY, '+');

    @TempDir
    Path folder;

    @Test
    void isBlackOnWhiteAtFirst() throws IOException {
        assertThat(text(png(Picture.of(Viewport.of(-1, 0, 5, 3)), GLIDER))).isEqualTo("""
                ..O..
                ...O.
                .OOO.
                """);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 15, 16, 255, 256})
    void drawsEachStateInItsColour(int stateCount) throws IOException {
        int[] palette = IntStream.range(0, stateCount)
                .map(state -> 0xFF000077 + 0x010100 * state)
                .toArray();
        Pattern row =
                Pattern.ofStates(new int[][] {IntStream.range(0, stateCount).toArray()});
        Picture picture = Picture.of(Viewport.of(0, 0, 3 * stateCount, 3).withPixelsPerCell(3))
                .withGridLines(GREY);
        BufferedImage image = png(picture.withPalette(palette), row);
        assertThat(IntStream.range(0, stateCount)
                        .map(state -> image.getRGB(3 * state + 1, 1))
                        .toArray())
                .isEqualTo(palette);
        assertThat(image.getRGB(0, 0)).isEqualTo(0xFF000000 | GREY);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> png(picture.withPalette(new int[stateCount - 1]), row))
                .withMessageContaining(stateCount + " states");
    }

    @Test
    void withoutAPaletteStatesFadeTowardsDead() throws IOException {
        BufferedImage image = png(Picture.of(Viewport.of(0, 0, 3, 1)), Pattern.ofStates(new int[][] {{1, 2, 0}}));
        assertThat(image.getRGB(0, 0, 3, 1, null, 0, 3)).containsExactly(0xFF000000, 0xFF555555, 0xFFFFFFFF);
    }

    @Test
    void aGifHasItsRulesColoursAndTellsOfEachFrame() throws IOException {
        LifeRule rule = LifeRule.parse(Samples.ruleFile("Mine", 3) + "@COLORS\n0 0 0 128\n3 255 0 0");
        Universe universe = Universe.builder()
                .rule(rule)
                .pattern(Pattern.parse("O").mapStates(any -> 3))
                .build();
        List<Integer> told = new ArrayList<>();
        Path gif = folder.resolve("states.gif");
        Picture.of(Viewport.of(0, 0, 2, 1)).withProgress(told::add).writeGif(universe, 3, 1, gif);
        assertThat(text(ImageIO.read(gif.toFile()))).isEqualTo("Rn\n");
        assertThat(told).containsExactly(1, 2, 3);
    }

    @Test
    void drawsLargeCellsInColourWithAGrid() throws IOException {
        Picture picture = Picture.of(Viewport.of(0, 0, 10, 5).withPixelsPerCell(3))
                .withGridLines(GREY)
                .withColours(RED, 0xAB000000 | NAVY);
        assertThat(text(png(picture, GLIDER))).isEqualTo("""
                ++++++++++
                +nn+RR+nn+
                +nn+RR+nn+
                ++++++++++
                +nn+nn+RR+
                """);
    }

    @Test
    void leavesOutAGridThatWouldHideTheCells() throws IOException {
        Picture picture =
                Picture.of(Viewport.of(0, 0, 5, 2).withPixelsPerCell(2)).withGridLines(GREY);
        assertThat(text(png(picture, GLIDER))).isEqualTo("..OO.\n..OO.\n");
    }

    @Test
    void aLargeZoomedOutPictureHasEachCellInItsPixel() throws IOException {
        Pattern cells = Pattern.builder().add(-7, -7).add(993, 1_099_992).build();
        BufferedImage image = png(Picture.of(Viewport.of(-7, -7, 1_024, 1_100).withCellsPerPixel(1_000)), cells);
        assertThat(Pattern.parse(text(image)))
                .isEqualTo(Pattern.builder().add(0, 0).add(1, 1_099).build());
    }

    @Test
    void aGifShowsEachFrameForItsTimeAndLoops() throws IOException {
        Path path = folder.resolve("run.gif");
        Universe universe = Universe.of(GLIDER);
        Picture.of(Viewport.of(0, 0, 6, 20))
                .withFrameTime(Duration.ofMillis(246))
                .writeGif(universe, 3, 4, path);
        assertThat(universe.generation()).isEqualTo(8);
        assertThat(Files.readString(path, ISO_8859_1)).containsOnlyOnce("NETSCAPE2.0\3\1\0\0");
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream in = ImageIO.createImageInputStream(path.toFile())) {
            reader.setInput(in);
            assertThat(reader.getNumImages(true)).isEqualTo(3);
            for (int i = 0; i < 3; i++) {
                assertThat(Pattern.parse(text(reader.read(i)))).isEqualTo(GLIDER.translate(i, i));
                IIOMetadataNode frame =
                        (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
                IIOMetadataNode control = (IIOMetadataNode)
                        frame.getElementsByTagName("GraphicControlExtension").item(0);
                assertThat(control.getAttribute("delayTime")).isEqualTo("25");
            }
        }
    }

    @Test
    void refusesWhatCannotBeDrawnAndChangesNothing() {
        assertThatIllegalArgumentException().isThrownBy(() -> Picture.of(Viewport.of(0, 0, 0, 5)));
        assertThatThrownBy(() -> Picture.of(Viewport.of(0, 0, 1, 65_536))).isInstanceOf(LimitExceededException.class);
        assertThatThrownBy(() -> Picture.of(Viewport.of(0, 0, 16_384, 16_385)))
                .isInstanceOf(LimitExceededException.class);
        Picture picture = Picture.of(Viewport.of(0, 0, 4, 4));
        assertThatIllegalArgumentException().isThrownBy(() -> picture.withFrameTime(Duration.ofMillis(19)));
        assertThatIllegalArgumentException().isThrownBy(() -> picture.withFrameTime(Duration.ofSeconds(601)));
        Universe universe = Universe.of(GLIDER);
        Path path = folder.resolve("run.gif");
        assertThatIllegalArgumentException().isThrownBy(() -> picture.writeGif(universe, 0, 1, path));
        assertThatIllegalArgumentException().isThrownBy(() -> picture.writeGif(universe, 2, 0, path));
        assertThatThrownBy(() -> picture.writeGif(universe, 100_001, 1, path))
                .isInstanceOf(LimitExceededException.class);
        assertThat(universe.generation()).isZero();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void passesOnTheFailureOfAStream() {
        Picture picture = Picture.of(Viewport.of(0, 0, 4, 4));
        OutputStream full = Samples.failingStream(new IOException("disk full"));
        assertThatThrownBy(() -> picture.writePng(GLIDER, full))
                .isInstanceOf(IOException.class)
                .hasMessage("disk full");
        assertThatThrownBy(() -> picture.writeGif(Universe.of(GLIDER), 2, 1, full))
                .isInstanceOf(IOException.class)
                .hasMessage("disk full");
    }

    @Test
    void onlyPicturesNeedTheDesktopModule() throws Exception {
        assertThat(Samples.outputOf(Samples.start("--limit-modules=java.base", WithoutDesktop.class)))
                .startsWith("x = 3, y = 3")
                .contains("--add-modules java.desktop");
    }

    static final class WithoutDesktop {
        private WithoutDesktop() {}

        public static void main(String[] arguments) throws IOException {
            PatternFile file = PatternFiles.parse("xq4_153");
            PatternFiles.write(file, System.out, PatternFormat.RLE);
            try {
                Picture.of(Viewport.of(0, 0, 4, 4)).writePng(file.pattern(), System.out);
            } catch (UnsupportedOperationException refusal) {
                System.out.println(refusal.getMessage());
            }
        }
    }

    private BufferedImage png(Picture picture, Pattern pattern) throws IOException {
        Path path = folder.resolve("picture.png");
        picture.writePng(pattern, path);
        assertThat(Files.readString(path, ISO_8859_1)).startsWith("\u0089PNG");
        return ImageIO.read(path.toFile());
    }

    private static String text(BufferedImage image) {
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                text.append(LETTERS.get(image.getRGB(x, y) ^ 0xFF000000));
            }
            text.append('\n');
        }
        return text.toString();
    }
}
