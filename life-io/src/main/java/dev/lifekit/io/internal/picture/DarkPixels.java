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

    private static void readRow(BufferedImage image, int y, int[] row) {
        ColorModel model = image.getColorModel();
        if (model.getColorSpace().getType() != ColorSpace.TYPE_GRAY
                || model.getTransferType() > DataBuffer.TYPE_USHORT
                || model.isAlphaPremultiplied()) {
            image.getRGB(0, y, row.length, 1, row, 0, row.length);
            return;
        }
        // Java takes the samples of a grey image as amounts of light, so getRGB makes them much brighter than any
        // viewer shows them: 64 becomes 137. So the samples are used as they are.
        int white = (1 << model.getComponentSize(0)) - 1;
        image.getRaster().getSamples(0, y, row.length, 1, 0, row);
        for (int x = 0; x < row.length; x++) {
            int alpha = model.hasAlpha() ? image.getRaster().getSample(x, y, 1) * 255 / white : 255;
            row[x] = (alpha << 24) | (row[x] * 255 / white * 0x010101);
        }
    }

    private static boolean isDark(int argb) {
        // The weights, in thousandths, are those with which JPEG computes brightness.
        int brightness = 299 * ((argb >> 16) & 0xFF) + 587 * ((argb >> 8) & 0xFF) + 114 * (argb & 0xFF);
        return 2 * (argb >>> 24) * (255_000 - brightness) > 255 * 255_000;
    }
}
