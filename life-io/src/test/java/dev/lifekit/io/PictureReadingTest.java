package dev.lifekit.io;

import static dev.lifekit.io.Samples.GLIDER;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.LimitExceededException;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import dev.lifekit.Viewport;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PictureReadingTest {
    private static final Pattern SOUP = Pattern.random(21, 13, 0.5, 1);

    private static PatternFile read(byte[] file) throws IOException {
        return PatternFiles.read(new ByteArrayInputStream(file));
    }

    private static PatternFile read(String bytes) throws IOException {
        return read(bytes.getBytes(ISO_8859_1));
    }

    private static byte[] encoded(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertThat(ImageIO.write(image, format, out)).isTrue();
        return out.toByteArray();
    }

    private static BufferedImage blackOnWhite(Pattern cells, int type) {
        BufferedImage image = new BufferedImage(24, 16, type);
        for (int i = 0; i < 24 * 16; i++) {
            image.setRGB(i % 24, i / 24, cells.isAlive(i % 24, i / 24) ? 0xFF000000 : 0xFFFFFFFF);
        }
        return image;
    }

    private static byte[] png(Picture picture, Pattern cells) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        picture.writePng(cells, out);
        return out.toByteArray();
    }

    @ParameterizedTest
    @CsvSource({"png, 1", "png, 2", "png, 10", "png, 11", "png, 12", "gif, 13", "gif, 12", "jpeg, 1", "jpeg, 10"})
    void darkPixelsAreAlive(String format, int imageType) throws IOException {
        BufferedImage image = blackOnWhite(SOUP, imageType);
        assertThat(Picture.toPattern(image)).isEqualTo(SOUP);
        PatternFile file = read(encoded(image, format));
        assertThat(file).isEqualTo(PatternFile.of(SOUP));
        assertThat(file.format()).isEqualTo(PatternFormat.PICTURE);
        assertThat(file.headerBounds()).contains(Bounds.of(0, 0, 24, 16));
        assertThat(file.warnings()).isEmpty();
    }

    @Test
    void darkMeansDarkerThanMiddleGreyOnWhitePaper() throws IOException {
        int[] colours = {0xFF7F7F7F, 0xFF808080, 0, 0x7F000000, 0x81000000, 0xFFFF0000, 0xFF00FF00, 0xFF0000FF};
        BufferedImage image = new BufferedImage(colours.length, 1, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, colours.length, 1, colours, 0, colours.length);
        assertThat(read(encoded(image, "png")).pattern()).isEqualTo(Pattern.parse("O...OO.O"));

        BufferedImage grey = new BufferedImage(3, 1, BufferedImage.TYPE_BYTE_GRAY);
        grey.getRaster().setSamples(0, 0, 3, 1, 0, new int[] {128, 127, 64});
        assertThat(read(encoded(grey, "png")).pattern()).isEqualTo(Pattern.parse(".OO"));

        BufferedImage clear = new BufferedImage(3, 3, BufferedImage.TYPE_INT_ARGB);
        assertThat(read(encoded(clear, "png")).warnings())
                .singleElement()
                .asString()
                .contains("No cell is alive");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cmyk.jpg", "offset.gif"})
    void aSquareThatImageMagickDrewKeepsItsShadeAndPlace(String name) throws IOException {
        // Both show a square of the grey 404040 on white. The GIF stores only that square, and its offset.
        PatternFile file =
                PatternFiles.read(Samples.RESOURCES.resolve("pictures").resolve(name));
        assertThat(file.pattern()).isEqualTo(Pattern.filled(Bounds.of(16, 8, 16, 16)));
        assertThat(file.headerBounds()).contains(Bounds.of(0, 0, 64, 48));
    }

    @Test
    void aPhotographIsTurnedUpright() throws IOException {
        String jpeg = new String(encoded(blackOnWhite(Pattern.parse("OO"), 1), "jpeg"), ISO_8859_1);
        // Orientation 6 says that the stored top row is the right-hand side, and the stored left column the top.
        String exif = "\u00FF\u00E1\0\42Exif\0\0MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0\6\0\0\0\0\0\0";
        PatternFile file = read(jpeg.substring(0, 2) + exif + jpeg.substring(2));
        assertThat(file.pattern()).isEqualTo(Pattern.parse("O\nO").translate(15, 0));
        assertThat(file.headerBounds()).contains(Bounds.of(0, 0, 16, 24));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 5, 12})
    void ourOwnPicturesGiveTheCellsThatWereDrawn(int size) throws IOException {
        for (boolean hexagons : new boolean[] {false, true}) {
            for (int shift = 0; shift < 2; shift++) {
                Viewport view = Viewport.of(-5, -9, 34 * size + 1, 30 * size + 1)
                        .withPixelsPerCell(size)
                        .withHexagons(hexagons)
                        .pan(shift, shift * size);
                Picture picture = Picture.of(view).withColours(0xFFFFFF, 0).withGridLines(0xFFFFFF);
                PatternFile file = read(png(picture, SOUP));
                assertThat(file.pattern().moveTo(0, 0)).isEqualTo(SOUP);
                assertThat(file.warnings()).hasSize(hexagons ? 1 : 0);
                ByteArrayOutputStream gif = new ByteArrayOutputStream();
                picture.writeGif(Universe.of(SOUP), 2, 1, gif);
                assertThat(read(gif.toByteArray())).isEqualTo(file);
            }
        }
    }

    @Test
    void ourOwnPicturesKeepStatesForAReaderThatHasTheRule() throws IOException {
        LifeRule rule = LifeRule.parse("B2/S/C4");
        Pattern cells = Pattern.ofStates(new int[][] {{0, 1, 2, 3}});
        byte[] png =
                png(Picture.of(Viewport.of(0, 0, 16, 4).withPixelsPerCell(4)).withPalette(rule.palette()), cells);
        assertThat(PatternFiles.reader()
                        .withRule(rule)
                        .read(new ByteArrayInputStream(png))
                        .pattern())
                .isEqualTo(cells);
        assertThat(read(png).pattern()).isEqualTo(Pattern.parse(".OOO"));
        assertThat(read(png).warnings()).singleElement().asString().contains("give its rule");
    }

    @Test
    void ourCommentIsIgnoredOnceThePictureIsRecoloured() throws IOException {
        ByteArrayOutputStream gif = new ByteArrayOutputStream();
        Picture.of(Viewport.of(0, 0, 6, 6).withPixelsPerCell(2))
                .withColours(0x010203, 0xFFFFFF)
                .writeGif(Universe.of(GLIDER), 1, 1, gif);
        assertThat(read(gif.toByteArray()).pattern()).isEqualTo(GLIDER);
        assertThat(read(gif.toString(ISO_8859_1).replace("\1\2\3", "\4\5\6"))
                        .pattern()
                        .population())
                .isEqualTo(5 * 4);
    }

    @Test
    void theSizeIsCheckedBeforeAnyPixelIsDecoded() throws IOException {
        byte[] png = encoded(blackOnWhite(SOUP, BufferedImage.TYPE_INT_RGB), "png");
        ByteBuffer.wrap(png).putInt(16, 20_000).putInt(20, 20_000);
        assertThatThrownBy(() -> read(png))
                .isInstanceOf(PatternFormatException.class)
                .hasMessageContainingAll("20000x20000", "2^28");
        ByteBuffer.wrap(png).putInt(16, 2_000).putInt(20, 2_000);
        assertThatThrownBy(() -> PatternFiles.reader().withMemoryLimit(1 << 20).read(new ByteArrayInputStream(png)))
                .isInstanceOf(PatternFormatException.class)
                .hasCauseInstanceOf(LimitExceededException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "gif", "jpeg"})
    void aDamagedPictureIsRefusedWithItsFormat(String format) throws IOException {
        Picture picture = Picture.of(Viewport.of(0, 0, 99, 99));
        byte[] whole = encoded(picture.toImage(Pattern.random(99, 99, 0.5, 2)), format);
        for (int length : new int[] {6, 30, whole.length / 2, whole.length - 60}) {
            assertThatThrownBy(() -> read(Arrays.copyOf(whole, length)))
                    .as("%d bytes", length)
                    .isInstanceOf(PatternFormatException.class)
                    .hasMessageContaining("is damaged or cut short");
        }
    }

    @Test
    void aBinaryPbmIsTheSameAsAPlainOne() throws IOException {
        // The cells are bytes that text would lose: line ends, Ctrl-Z, and set bits past the end of a row.
        PatternFile binary = read("P4\n# made by hand\n7 4\n\n\r\u00FF\u001A");
        assertThat(binary).isEqualTo(read("P1\n# made by hand\n7 4\n0000101 0000110 1111111 0001101"));
        assertThat(binary.topology()).isEqualTo(Topology.bounded(7, 4));
        assertThat(PatternFiles.parse(PatternFiles.toText(binary, binary.format())))
                .isEqualTo(binary);
        assertThat(read("P4 8 2\r\n\u0080\1").pattern()).isEqualTo(Pattern.parse("O\n.......O"));
        assertThat(read("P4\n8 2\nA\n").pattern()).isEqualTo(Pattern.parse(".O.....O\n....O.O."));
        assertThatThrownBy(() -> read("P4\n9 2\n\1\2\3")).hasMessageContaining("4 bytes of cells, but this one has 3");
        assertThatThrownBy(() -> read("P4\n8 2\n\1\2\3")).hasMessageContaining("2 bytes of cells, but this one has 3");
        assertThat(read("P4\n1 1\n2 1\n3 1\n").format()).isEqualTo(PatternFormat.CELL_LIST);
    }

    @Test
    void aLargeBinaryPbmLosesNoByte() throws IOException {
        byte[] rows = new byte[100_000];
        Random random = new Random(3);
        for (int i = 0; i < rows.length; i++) {
            rows[i] = (byte) "\0\n\r\u001A".charAt(random.nextInt(4));
        }
        Pattern.Builder expected = Pattern.builder();
        for (int bit = 0; bit < 8 * rows.length; bit++) {
            if ((rows[bit / 8] & (0x80 >> (bit % 8))) != 0) {
                expected.add(bit % 800, bit / 800);
            }
        }
        assertThat(read("P4\n800 1000\n" + new String(rows, ISO_8859_1)).pattern())
                .isEqualTo(expected.build());
    }
}
