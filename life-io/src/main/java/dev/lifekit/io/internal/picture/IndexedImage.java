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
 * An image that stores each pixel as an index into a table of colours, in as few bits as possible. Cells are drawn a band of
 * rows at a time, so a large picture does not need an int for every pixel.
 */
final class IndexedImage {
    private static final int MOST_COLOURS = 256;

    /** The smallest cell, in pixels, that gets grid lines. In a smaller one the lines would hide too much. */
    private static final int SMALLEST_CELL_WITH_LINES = 3;

    /** The image is drawn one band of rows at a time, and a band holds about this many cells. */
    private static final int BAND_CELLS = 1 << 20;

    /** The {@code render} method of a pattern or a universe. */
    @FunctionalInterface
    interface Renderer {
        void render(Viewport view, int[] pixels, int[] palette);
    }

    private final Viewport view;
    private final boolean hasGridLines;
    private final int[] indices;
    private final int gridIndex;
    private final BufferedImage image;
    private final int columns;
    private final int rows;
    private final int bandRows;
    private final int[] band;
    private final int[] line;
    private final int[] gridLine;

    IndexedImage(Viewport view, int[] states, OptionalInt grid) {
        this.view = view;
        hasGridLines = grid.isPresent() && view.pixelsPerCell() >= SMALLEST_CELL_WITH_LINES;
        indices = IntStream.range(0, states.length).toArray();
        int bits = states.length < 4 ? 2 : states.length < 16 ? 4 : 8;
        int[] colours = Arrays.copyOf(states, 1 << bits);
        Arrays.fill(colours, states.length, colours.length, states[0]);
        int gridColour = grid.orElse(states[0]);
        if (states.length < MOST_COLOURS) {
            gridIndex = states.length;
            colours[gridIndex] = gridColour;
        } else {
            gridIndex = nearest(states, gridColour);
        }
        IndexColorModel model = new IndexColorModel(bits, colours.length, colours, 0, false, -1, DataBuffer.TYPE_BYTE);
        int type = bits < Byte.SIZE ? BufferedImage.TYPE_BYTE_BINARY : BufferedImage.TYPE_BYTE_INDEXED;
        Budget budget = Budget.ofHeap();
        image = budget.make(
                (long) view.width() * view.height() * bits / Byte.SIZE,
                () -> new BufferedImage(view.width(), view.height(), type, model));
        columns = (int) (view.bounds().width() / view.cellsPerPixel());
        rows = (int) (view.bounds().height() / view.cellsPerPixel());
        bandRows = Math.min(rows, BAND_CELLS / columns);
        band = budget.ints((long) columns * bandRows);
        line = new int[view.width()];
        gridLine = new int[view.width()];
        Arrays.fill(gridLine, gridIndex);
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
    BufferedImage draw(Renderer cells) {
        for (int top = 0; top < rows; top += bandRows) {
            int height = Math.min(bandRows, rows - top);
            long y = view.bounds().y() + top * view.cellsPerPixel();
            Viewport part = Viewport.of(view.bounds().x(), y, columns, height).withCellsPerPixel(view.cellsPerPixel());
            cells.render(part, band, indices);
            for (int row = 0; row < height; row++) {
                drawRow(row * columns, view.pixelY(y + row * view.cellsPerPixel()));
            }
        }
        return image;
    }

    private void drawRow(int firstCell, int top) {
        int size = view.pixelsPerCell();
        long hidden = -view.pixelX(view.bounds().x()); // a panned view may start inside a cell
        for (int x = 0; x < line.length; x++) {
            line[x] = hasGridLines && (x + hidden) % size == 0
                    ? gridIndex
                    : band[firstCell + (int) ((x + hidden) / size)];
        }
        for (int y = Math.max(top, 0); y - top < size && y < view.height(); y++) {
            image.getRaster().setPixels(0, y, line.length, 1, hasGridLines && y == top ? gridLine : line);
        }
    }
}
