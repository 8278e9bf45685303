package dev.lifekit.io.internal.picture;

import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.io.internal.cells.CellCollector;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;

/** Finds the pixels of an image that are darker than middle grey when it is laid on white paper. */
public final class DarkPixels {
    private DarkPixels() {}

    /** Returns a live cell for each dark pixel, with the top-left pixel at (0, 0). */
    public static Layers of(BufferedImage image, Budget budget) {
        CellCollector cells = new CellCollector(budget);
        int[] row = budget.ints(image.getWidth());
        for (int y = 0; y < image.getHeight(); y++) {
            budget.checkStop();
            readRow(image, y, row);
            for (int x = 0; x < row.length; x++) {
                if (isDark(row[x])) {
                    cells.addRun(x, y, 1);
                }
            }
        }
        return cells.build();
    }

    /**
     * Reads a row as ARGB. Java takes the samples of grey and CMYK images as amounts of light, so {@code getRGB} makes
     * them much brighter than any viewer shows them: a grey of 64 becomes 137. So such samples are converted here.
     */
    private static void readRow(BufferedImage image, int y, int[] row) {
        ColorModel model = image.getColorModel();
        int space = model.getColorSpace().getType();
        if ((space != ColorSpace.TYPE_GRAY && space != ColorSpace.TYPE_CMYK)
                || model.getTransferType() > DataBuffer.TYPE_USHORT
                || model.isAlphaPremultiplied()) {
            image.getRGB(0, y, row.length, 1, row, 0, row.length);
            return;
        }
        int count = model.getNumComponents();
        int most = (1 << model.getComponentSize(0)) - 1;
        int[] samples = image.getRaster().getPixels(0, y, row.length, 1, new int[count * row.length]);
        for (int x = 0, first = 0; x < row.length; x++, first += count) {
            int argb = model.hasAlpha() ? samples[first + count - 1] * 255 / most : 255;
            for (int channel = 0; channel < 3; channel++) {
                // Cyan, magenta and yellow each take away one of red, green and blue. Black takes away all three.
                long light = space == ColorSpace.TYPE_GRAY
                        ? samples[first]
                        : (long) (most - samples[first + channel]) * (most - samples[first + 3]) / most;
                argb = (argb << Byte.SIZE) | (int) (light * 255 / most);
            }
            row[x] = argb;
        }
    }

    private static boolean isDark(int argb) {
        // The weights, in thousandths, are those with which JPEG computes brightness.
        int brightness = 299 * ((argb >> 16) & 0xFF) + 587 * ((argb >> 8) & 0xFF) + 114 * (argb & 0xFF);
        return 2 * (argb >>> 24) * (255_000 - brightness) > 255 * 255_000;
    }
}
