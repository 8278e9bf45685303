package dev.lifekit.io.internal.picture;

import dev.lifekit.Viewport;
import dev.lifekit.internal.support.Memory;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Arrays;

/** An image of two bits a pixel. Cells are drawn a strip at a time, so that no int is held for every pixel. */
final class Frame {
    private static final int DEAD = 0;
    private static final int LIVE = 1;
    private static final int GRID = 2;
    private static final int BITS = 2;

    /** In a smaller cell the lines would leave too little to see. */
    private static final int SMALLEST_RULED_CELL = 3;

    /** A strip holds about this many cells. */
    private static final int STRIP_CELLS = 1 << 20;

    /** The {@code render} method of a pattern or a universe. */
    @FunctionalInterface
    interface Cells {
        void render(Viewport view, int[] pixels, int live, int dead);
    }

    private final Viewport view;
    private final boolean ruled;
    private final BufferedImage image;
    private final int columns;
    private final int rows;
    private final int stripRows;
    private final int[] strip;
    private final int[] line;
    private final int[] gridLine;

    Frame(Viewport view, Palette palette) {
        this.view = view;
        ruled = palette.grid().isPresent() && view.pixelsPerCell() >= SMALLEST_RULED_CELL;
        int[] colours = {palette.dead(), palette.live(), palette.grid().orElse(palette.dead()), palette.dead()};
        IndexColorModel model = new IndexColorModel(BITS, colours.length, colours, 0, false, -1, DataBuffer.TYPE_BYTE);
        image = Memory.allocate(
                (double) view.width() * view.height() * BITS / Byte.SIZE,
                () -> new BufferedImage(view.width(), view.height(), BufferedImage.TYPE_BYTE_BINARY, model));
        columns = (int) (view.bounds().width() / view.cellsPerPixel());
        rows = (int) (view.bounds().height() / view.cellsPerPixel());
        stripRows = Math.min(rows, STRIP_CELLS / columns);
        strip = Memory.ints((long) columns * stripRows);
        line = new int[view.width()];
        gridLine = new int[view.width()];
        Arrays.fill(gridLine, GRID);
    }

    /** Returns the same image each time. */
    BufferedImage draw(Cells cells) {
        for (int top = 0; top < rows; top += stripRows) {
            int height = Math.min(stripRows, rows - top);
            long y = view.bounds().y() + top * view.cellsPerPixel();
            Viewport part = Viewport.of(view.bounds().x(), y, columns, height).withCellsPerPixel(view.cellsPerPixel());
            cells.render(part, strip, LIVE, DEAD);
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
            line[x] = ruled && (x + hidden) % size == 0 ? GRID : strip[firstCell + (int) ((x + hidden) / size)];
        }
        for (int y = Math.max(top, 0); y - top < size && y < view.height(); y++) {
            image.getRaster().setPixels(0, y, line.length, 1, ruled && y == top ? gridLine : line);
        }
    }
}
