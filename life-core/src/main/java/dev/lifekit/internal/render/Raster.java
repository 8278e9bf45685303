package dev.lifekit.internal.render;

import dev.lifekit.Bounds;
import dev.lifekit.Viewport;
import java.util.Arrays;

/**
 * Turns cells into pixels. The class has no state, so drawing allocates nothing and a shared pattern can be drawn by
 * any thread.
 */
public final class Raster {
    /** The smallest cell, in pixels, that gets grid lines. In a smaller one the lines would hide too much. */
    private static final int SMALLEST_CELL_WITH_LINES = 3;

    private Raster() {}

    public static void clear(Viewport view, int[] pixels, int dead) {
        requireRoom(view, pixels);
        Arrays.fill(pixels, 0, view.width() * view.height(), dead);
    }

    public static void requireRoom(Viewport view, int[] pixels) {
        int count = view.width() * view.height();
        if (pixels.length < count) {
            throw new IllegalArgumentException("A " + view.width() + "x" + view.height() + " viewport needs " + count
                    + " pixels, but the array holds " + pixels.length);
        }
    }

    /** Colours the pixels of the cells (x + i, y) for each set bit i, where they are in view. */
    public static void paint(Viewport view, int[] pixels, int colour, long x, long y, long cells) {
        paint(view, pixels, colour, false, x, y, cells);
    }

    /**
     * Colours the pixels of the cells (x + i, y) for each set bit i. If {@code keepsLower} is true and the view is
     * zoomed out, a pixel that already holds a lower value than {@code colour} is left as it is.
     */
    static void paint(Viewport view, int[] pixels, int colour, boolean keepsLower, long x, long y, long cells) {
        Bounds area = view.bounds();
        if (y < area.y() || y >= area.y() + area.height() || x + 63 < area.x() || x >= area.x() + area.width()) {
            return;
        }
        long left = x - area.x();
        long top = y - area.y();
        if (left < 0) {
            cells >>>= -left;
            left = 0;
        }
        if (area.width() - left < Long.SIZE) {
            cells &= (1L << (area.width() - left)) - 1;
        }
        if (view.cellsPerPixel() > 1) {
            paintShrunk(view, pixels, colour, keepsLower, left, top, cells);
        } else if (view.isHexagonal()) {
            long first = view.pixelX(area.x(), y) + left * view.pixelsPerCell();
            for (int row = view.pixelY(y); cells != 0; cells &= cells - 1) {
                long column = first + (long) Long.numberOfTrailingZeros(cells) * view.pixelsPerCell();
                Hexagons.paint(view, pixels, colour, column, row, y);
            }
        } else if (view.pixelsPerCell() > 1) {
            paintEnlarged(view, pixels, colour, (int) left, (int) top, cells);
        } else {
            int start = (int) (top * view.width() + left);
            for (; cells != 0; cells &= cells - 1) {
                pixels[start + Long.numberOfTrailingZeros(cells)] = colour;
            }
        }
    }

    private static void paintShrunk(
            Viewport view, int[] pixels, int colour, boolean keepsLower, long left, long top, long cells) {
        long scale = view.cellsPerPixel();
        int row = (int) (top / scale) * view.width();
        int first = firstPixelOfRow(view, view.bounds().y() + top);
        while (cells != 0) {
            long column = (left + Long.numberOfTrailingZeros(cells)) / scale;
            if (first + column >= 0 && first + column < view.width()) {
                int pixel = row + first + (int) column;
                pixels[pixel] = keepsLower ? Math.min(pixels[pixel], colour) : colour;
            }
            long nextPixel = (column + 1) * scale - left;
            cells = nextPixel < Long.SIZE ? cells & (-1L << nextPixel) : 0;
        }
    }

    /**
     * Returns the pixel column that shows cell ({@code view.bounds().x()}, y) in a zoomed-out view. For square cells
     * the result is 0. For hexagons it depends on y, because each row is drawn further left than the row above.
     */
    static int firstPixelOfRow(Viewport view, long y) {
        return view.isHexagonal() ? view.pixelX(view.bounds().x(), y) : 0;
    }

    public static void paintLines(Viewport view, int[] pixels, int colour) {
        requireRoom(view, pixels);
        int size = view.pixelsPerCell();
        if (size < SMALLEST_CELL_WITH_LINES) {
            return;
        }
        if (view.isHexagonal()) {
            Hexagons.paintLines(view, pixels, colour);
            return;
        }
        int firstColumn = Math.floorMod(view.pixelX(view.bounds().x()), size);
        int firstRow = Math.floorMod(view.pixelY(view.bounds().y()), size);
        for (int row = 0; row < view.height(); row++) {
            boolean isLine = row % size == firstRow;
            for (long column = isLine ? 0 : firstColumn; column < view.width(); column += isLine ? 1 : size) {
                pixels[row * view.width() + (int) column] = colour;
            }
        }
    }

    private static void paintEnlarged(Viewport view, int[] pixels, int colour, int left, int top, long cells) {
        long scale = view.pixelsPerCell();
        long originX = view.pixelX(view.bounds().x()) + left * scale;
        long originY = view.pixelY(view.bounds().y()) + top * scale;
        int firstRow = (int) Math.max(originY, 0);
        int endRow = (int) Math.min(originY + scale, view.height());
        while (cells != 0) {
            // Find the end of the first run of live cells. Adding the lowest set bit clears that run, and sets the bit
            // just after it.
            long carried = cells + Long.lowestOneBit(cells);
            int from = (int) Math.max(originX + Long.numberOfTrailingZeros(cells) * scale, 0);
            int to = (int) Math.min(originX + Long.numberOfTrailingZeros(carried) * scale, view.width());
            for (int row = firstRow; row < endRow; row++) {
                Arrays.fill(pixels, row * view.width() + from, row * view.width() + to, colour);
            }
            cells &= carried;
        }
    }
}
