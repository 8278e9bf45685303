package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Symmetry;
import dev.lifekit.io.Picture;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RenderCommandTest {
    @TempDir
    Path folder;

    private Life run(String arguments, String file) {
        List<Object> words = new ArrayList<>(List.of("render", "-o", folder.resolve(file)));
        words.addAll(List.of(arguments.split(" ")));
        return Life.run(words.toArray());
    }

    private List<BufferedImage> render(String arguments, String file) throws IOException {
        assertThat(run(arguments, file)).isEqualTo(new Life(0, "", ""));
        try (ImageInputStream in =
                ImageIO.createImageInputStream(folder.resolve(file).toFile())) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            List<BufferedImage> frames = new ArrayList<>();
            for (int i = 0; i < reader.getNumImages(true); i++) {
                frames.add(reader.read(i));
            }
            return frames;
        }
    }

    private static String blackPixels(BufferedImage image) {
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                text.append(image.getRGB(x, y) == 0xFF000000 ? 'O' : '.');
            }
            text.append('/');
        }
        return text.toString();
    }

    @Test
    void statesHaveTheRulesColoursUnlessOthersAreGiven() throws IOException {
        int[] palette = LifeRule.parse("/2/3").palette();
        // After one generation a block is all in state 2, with cells in state 1 beside it.
        String arguments = "block 1 --rule /2/3 --area -2,0,3,1 --cell-size 1";
        assertThat(render(arguments, "own.png").get(0).getRGB(0, 0, 3, 1, null, 0, 3))
                .isEqualTo(palette);
        assertThat(render(arguments + " --skip 1 --live ff0000", "red.gif")
                        .get(0)
                        .getRGB(0, 0, 3, 1, null, 0, 3))
                .containsExactly(palette[0], 0xFFFF0000, palette[2]);
    }

    @Test
    void aSpaceTimePictureHasARowForEachGeneration() throws IOException {
        String command = "dot 3 --space-time --cell-size 1 --rule ";
        assertThat(blackPixels(render(command + "Rule30", "a.png").get(0)))
                .isEqualTo("...O.../..OOO../.OO..O./OO.OOOO/");
        assertThat(blackPixels(render(command + "Rule90 --topology torus:4x1 --skip 1", "b.png")
                        .get(0)))
                .isEqualTo("O.O./..../..../..../");
        assertThat(run(command + "W30", "c.png").err()).contains("Rule 30");
        assertThat(run(command + "Rule30", "d.gif").err()).contains("still picture");
    }

    @Test
    void aSpaceTimePictureHasSquareCellsEvenUnderAHexagonalRule() throws IOException {
        // A lone cell survives, and no birth is possible beside it, so it stays where it is.
        String command = "dot 3 --space-time --cell-size 1 --rule B2/S0H --area -1,0,3,4";
        assertThat(blackPixels(render(command, "a.png").get(0))).isEqualTo(".O./.O./.O./.O./");
    }

    @Test
    void aPngShowsGenerationNWithAMargin() throws IOException {
        assertThat(render("blinker 1 --cell-size 1", "a.png"))
                .map(RenderCommandTest::blackPixels)
                .containsExactly("...../...../..O../..O../..O../...../...../");
    }

    @Test
    void aGifOfOnePeriodHasEachPhaseOnce() throws IOException {
        assertThat(render("blinker 2 --skip 1 --cell-size 1 --area 0,-1,3,3", "a.gif"))
                .map(RenderCommandTest::blackPixels)
                .containsExactly(".O./.O./.O./", ".../OOO/.../");
    }

    @Test
    void aGifHasRoomForEveryFrame() throws IOException {
        List<BufferedImage> frames = render("glider 12 --step 4 --cell-size 1", "a.gif");
        assertThat(frames).hasSize(3);
        assertThat(frames.get(0).getWidth()).isEqualTo(2 + 5 + 2);
    }

    @Test
    void aBoardIsDrawnWholeInTheColoursGiven() throws IOException {
        BufferedImage image = render(
                        "block 0 --topology torus:4x2 --cell-size 5 --live #ff0000 --dead 000080 --grid", "a.png")
                .get(0);
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(21, 11);
        assertThat(List.of(image.getRGB(7, 2), image.getRGB(2, 2), image.getRGB(20, 2)))
                .containsExactly(0xFFFF0000, 0xFF000080, 0xFF1F0070);
    }

    @Test
    void aVastPatternIsZoomedOut() throws IOException {
        BufferedImage image = render("gosper-gun 1e12", "a.png").get(0);
        assertThat(image.getWidth()).isEqualTo(1024);
        assertThat(List.of(image.getRGB(512, 512), image.getRGB(512, 100))).containsExactly(0xFF000000, 0xFFFFFFFF);
    }

    @Test
    void aFollowedShipGetsOneLoopAndStaysInView() throws IOException {
        List<BufferedImage> loop = render("lwss --follow --cell-size 4", "a.gif");
        assertThat(loop).hasSize(4);
        List<String> frames = render("lwss 40 --follow --cell-size 4", "b.gif").stream()
                .map(RenderCommandTest::blackPixels)
                .toList();
        assertThat(frames.subList(36, 40))
                .isEqualTo(loop.stream().map(RenderCommandTest::blackPixels).toList());
        // The phases of a lightweight spaceship have 9 and 12 cells.
        assertThat(frames)
                .extracting(frame -> Pattern.parse(frame.replace('/', '\n')).population() / 16)
                .containsOnly(9L, 12L);
        assertThat(run("lwss 6 --follow", "c.gif").err()).contains("will not loop", "period is 4");
    }

    @ParameterizedTest
    @ValueSource(ints = {6, 7})
    void aSnowflakeHasTheShapeOfOne(int generations) throws IOException {
        Path seed = Files.writeString(folder.resolve("seed.rle"), "x = 1, y = 1, rule = B1/S123456H\no!");
        assertThat(Life.run("render", seed, generations, "-o", folder.resolve("a.png"))
                        .status())
                .isZero();
        BufferedImage image = ImageIO.read(folder.resolve("a.png").toFile());
        Pattern flake = Picture.toPattern(image);
        assertThat(flake.transform(Symmetry.FLIP_LEFT_RIGHT).translate(image.getWidth() - 1, 0))
                .isEqualTo(flake);
        assertThat(flake.bounds().x()).isEqualTo(2 * 14);
        assertThat((double) flake.bounds().height() / flake.bounds().width()).isBetween(0.85, 0.9);
    }

    @Test
    void aPictureMayBeAnSvgAndMayBeReadAgain() throws IOException {
        assertThat(run("glider 0", "a.svg").status()).isZero();
        assertThat(folder.resolve("a.svg")).content().startsWith("<svg").contains("M3 2h1v1h-1z");
        render("glider 0 --grid --live ffffff --dead 000000", "a.png");
        assertThat(Life.run(folder.resolve("a.png"), 4).out()).contains("Pos=3,3", "bo$2bo$3o!");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 | glider 1                      | a.jpg | .png or .gif
            2 | glider 1 --follow             | a.png | ends in .gif
            1 | r-pentomino --follow          | a.gif | needs a spaceship
            2 | glider 1e9                    | a.gif | larger --step
            2 | glider 1 --step 0             | a.gif | 1 or more
            2 | glider 1 --fps 60             | a.gif | from 1 to 50
            2 | glider 1 --live red           | a.png | hexadecimal
            2 | glider 1 --area 1,2,3         | a.png | X,Y,W,H
            1 | glider 2^100                  | a.png | --area
            1 | gosper-gun 1e12 --cell-size 1 | a.png | leave out --cell-size
            """)
    void aRefusalNamesTheCauseAndWritesNothing(int status, String arguments, String file, String cause) {
        Life life = run(arguments, file);
        assertThat(life.status()).isEqualTo(status);
        assertThat(life.err()).contains(cause).hasLineCount(1);
        assertThat(folder).isEmptyDirectory();
    }
}
