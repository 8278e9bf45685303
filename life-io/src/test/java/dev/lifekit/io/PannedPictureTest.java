package dev.lifekit.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Pattern;
import dev.lifekit.Viewport;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PannedPictureTest {
    @Test
    void aViewMayStartInsideACell(@TempDir Path folder) throws IOException {
        Pattern cells = Pattern.random(9, 9, 0.5, 1);
        Path file = folder.resolve("panned.png");
        Viewport view = Viewport.of(0, 0, 30, 20).withPixelsPerCell(5).pan(3, 9);
        Picture.of(view).withColours(1, 0).withGridLines(2).writePng(cells, file);
        BufferedImage image = ImageIO.read(file.toFile());
        for (int y = 9; y < 29; y++) {
            for (int x = 3; x < 33; x++) {
                int expected = x % 5 == 0 || y % 5 == 0 ? 2 : cells.isAlive(x / 5, y / 5) ? 1 : 0;
                assertThat(image.getRGB(x - 3, y - 9) & 0xFFFFFF).isEqualTo(expected);
            }
        }
    }
}
