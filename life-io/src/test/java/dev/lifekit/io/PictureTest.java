package dev.lifekit.io;

import static dev.lifekit.io.Samples.GLIDER;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.LifeRule;
import dev.lifekit.LimitExceededException;
import dev.lifekit.Pattern;
import dev.lifekit.Symmetry;
import dev.lifekit.Universe;
import dev.lifekit.Viewport;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;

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
    void anImageIsOpaqueAndShowsWhatAPngDoes() throws IOException {
        // The view is drawn in two bands for the PNG, and in one piece for the image.
        Viewport view = Viewport.of(0, 0, 1_100, 1_000).withPixelsPerCell(7).pan(3, 4);
        Pattern cells = Pattern.random(200, 200, 0.4, 1);
        for (boolean hexagons : new boolean[] {false, true}) {
            Picture picture = Picture.of(view.withHexagons(hexagons))
                    .withColours(RED, NAVY)
                    .withGridLines(GREY);
            int[] drawn = pixels(picture.toImage(cells));
            assertThat(Arrays.equals(drawn, pixels(png(picture, cells)))).isTrue();
            assertThat(IntStream.of(drawn).distinct()).containsOnly(0xFFFF0000, 0xFF000080, 0xFF777777);
        }
    }

    @ParameterizedTest
    @CsvSource({"8, 1, false", "8, 1, true", "1, 1, false", "1, 3, false"})
    void aGifThatFollowsAShipRepeatsWithItsPeriod(int pixelsPerCell, int cellsPerPixel, boolean hexagons)
            throws IOException {
        Viewport near = Viewport.of(-2, -2, 60, 60).withPixelsPerCell(pixelsPerCell);
        Viewport view = (cellsPerPixel > 1 ? near.withCellsPerPixel(cellsPerPixel) : near).withHexagons(hexagons);
        Picture picture = Picture.of(view).withGridLines(GREY).following(1, 1, 4);
        for (long step : new long[] {1, 1_000_000_000_001L}) {
            Path path = folder.resolve("ship.gif");
            picture.writeGif(Universe.of(GLIDER), 6, step, path);
            ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
            try (ImageInputStream in = ImageIO.createImageInputStream(path.toFile())) {
                reader.setInput(in);
                assertThat(text(reader.read(4))).isEqualTo(text(picture.toImage(GLIDER)));
                assertThat(text(reader.read(5))).contains("O").isEqualTo(text(reader.read(1)));
                if (pixelsPerCell == 8 && !hexagons) {
                    // After a quarter of the period, the grid has moved by a quarter of a cell.
                    assertThat(text(reader.read(1))).startsWith("......+.......+");
                }
            }
        }
    }

    @Test
    void aGifOfAHexagonalRuleHasHexagons() throws IOException {
        Path path = folder.resolve("flake.gif");
        Universe universe = Universe.builder()
                .rule(LifeRule.parse("B1/S123456H"))
                .pattern(Pattern.parse("OO.\nOOO\n.OO"))
                .build();
        Picture.of(Viewport.of(-1, -1, 50, 50).withPixelsPerCell(10)).writeGif(universe, 1, 1, path);
        Pattern dark = Picture.toPattern(ImageIO.read(path.toFile()));
        assertThat(dark.transform(Symmetry.FLIP_LEFT_RIGHT).moveTo(0, 0))
                .isEqualTo(dark.moveTo(0, 0))
                .isNotEqualTo(Pattern.EMPTY);
    }

    @Test
    void anSvgHasAnOutlineForEachRunOfCells() throws Exception {
        Pattern cells = Pattern.ofStates(new int[][] {{1, 1, 0}, {0, 2, 1}});
        Viewport view = Viewport.of(-1, 0, 40, 20).withPixelsPerCell(10);
        Path path = folder.resolve("cells.svg");
        Picture.of(view)
                .withPalette(new int[] {GREY, RED, NAVY})
                .withGridLines(0)
                .writeSvg(cells, path);
        Element root = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(path.toFile())
                .getDocumentElement();
        assertThat(root.getAttribute("viewBox")).isEqualTo("0 0 40 20");
        assertThat(Files.readString(path))
                .containsSubsequence(
                        "fill=\"#777777\"",
                        "translate(0 0) scale(10)",
                        "fill=\"#ff0000\" d=\"M1 0h2v1h-2zM3 1h1v1h-1z\"",
                        "fill=\"#000080\" d=\"M2 1h1v1h-1z\"",
                        "stroke=\"#000000\"");

        Viewport hexagons = view.withHexagons(true);
        Picture.of(hexagons).writeSvg(Pattern.builder().add(1, 1).build(), path);
        long row = 1 - hexagons.bounds().y();
        long column = 1 - hexagons.bounds().x();
        assertThat(Files.readString(path))
                .contains(
                        "scale(5.0 3.0)",
                        "d=\"M" + (2 * column - row) + " " + (3 * row + 1) + "l1-1 1 1v2l-1 1-1-1z\"");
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
                .containsSubsequence("</svg>", "--add-modules java.desktop", "Line 1", "--add-modules java.desktop");
    }

    static final class WithoutDesktop {
        private WithoutDesktop() {}

        public static void main(String[] arguments) throws IOException {
            PatternFile file = PatternFiles.parse("xq4_153");
            PatternFiles.write(file, System.out, PatternFormat.RLE);
            Picture.of(Viewport.of(0, 0, 4, 4))
                    .writeSvg(PatternFiles.parse("P4 8 1 U").pattern(), System.out);
            try {
                Picture.of(Viewport.of(0, 0, 4, 4)).writePng(file.pattern(), System.out);
            } catch (UnsupportedOperationException refusal) {
                System.out.println(refusal.getMessage());
            }
            try {
                PatternFiles.parse("GIF89a");
            } catch (PatternFormatException refusal) {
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

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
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
