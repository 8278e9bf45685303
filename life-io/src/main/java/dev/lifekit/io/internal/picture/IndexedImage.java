package dev.lifekit.io.internal.picture;

import dev.lifekit.Viewport;
import dev.lifekit.internal.support.Budget;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.Comparator;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * An image that stores each pixel as an index into a table of colours. The index of a cell's pixels is its state. Cells
 * are drawn a band of rows at a time, so a large picture does not need an int for every pixel.
 */
final class IndexedImage {
    private static final int MOST_COLOURS = 256;
    private static final int BAND_PIXELS = 1 << 20;

    /** The {@code render} method of a pattern or a universe. */
    @FunctionalInterface
    interface Renderer {
        void render(Viewport view, int[] pixels, int[] palette);
    }

    private final boolean hasGridLines;
    private final int[] indices;
    private final int gridIndex;
    private final BufferedImage image;
    private final int bandHeight;
    private final int[] band;

    /**
     * Makes an image for views of one size. A pixel takes as few bits as possible if {@code packed}, and otherwise a
     * byte.
     */
    IndexedImage(int width, int height, int[] states, OptionalInt grid, boolean packed) {
        hasGridLines = grid.isPresent();
        indices = IntStream.range(0, states.length).toArray();
        int fewestBits = states.length < 4 ? 2 : states.length < 16 ? 4 : 8;
        int[] colours = Arrays.copyOf(states, 1 << fewestBits);
        Arrays.fill(colours, states.length, colours.length, states[0]);
        int gridColour = grid.orElse(states[0]);
        if (states.length < MOST_COLOURS) {
            gridIndex = states.length;
            colours[gridIndex] = gridColour;
        } else {
            gridIndex = nearest(states, gridColour);
        }
        int bits = packed ? fewestBits : Byte.SIZE;
        IndexColorModel model = new IndexColorModel(bits, colours.length, colours, 0, false, -1, DataBuffer.TYPE_BYTE);
        int type = bits < Byte.SIZE ? BufferedImage.TYPE_BYTE_BINARY : BufferedImage.TYPE_BYTE_INDEXED;
        Budget budget = Budget.ofHeap();
        image = budget.make(
                (long) width * height * bits / Byte.SIZE, () -> new BufferedImage(width, height, type, model));
        bandHeight = Math.min(height, BAND_PIXELS / width);
        band = budget.ints((long) width * bandHeight);
    }

    /**
     * Returns the index of the colour that is closest to {@code wanted}. Grid lines need this when 256 states fill the
     * colour table, which leaves no entry for their own colour.
     */
    private static int nearest(int[] colours, int wanted) {
        return IntStream.range(0, colours.length)
                .boxed()
                .min(Comparator.comparingInt(i -> IntStream.of(0, 8, 16)
                        .map(shift -> Math.abs((colours[i] >> shift & 0xFF) - (wanted >> shift & 0xFF)))
                        .sum()))
                .orElseThrow();
    }

    /** Draws the cells and returns the image. Every call reuses the same image object. */
    BufferedImage draw(Renderer cells, Viewport view) {
        for (int top = 0; top < view.height(); top += bandHeight) {
            Viewport part = Views.band(view, top, Math.min(bandHeight, view.height() - top));
            cells.render(part, band, indices);
            if (hasGridLines) {
                part.drawGridLines(band, gridIndex);
            }
            image.getRaster().setPixels(0, top, part.width(), part.height(), band);
        }
        return image;
    }
}
