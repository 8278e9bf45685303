package dev.lifekit.internal.render;

import dev.lifekit.Bounds;
import dev.lifekit.Viewport;
import java.util.Arrays;

/**
 * Turns cells into pixels. All its state is in the arguments, so that drawing allocates nothing and a shared pattern can
 * be drawn by any thread.
 */
public final class Raster {
    private Raster() {}

    /** Checks that {@code pixels} can hold the view, and fills it with the background. */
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
    public static void paint(Viewport view, int[] pixels, int live, long x, long y, long cells) {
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
            paintShrunk(view, pixels, live, left, top, cells);
        } else if (view.pixelsPerCell() > 1) {
            paintEnlarged(view, pixels, live, (int) left, (int) top, cells);
        } else {
            int start = (int) (top * view.width() + left);
            for (; cells != 0; cells &= cells - 1) {
                pixels[start + Long.numberOfTrailingZeros(cells)] = live;
            }
        }
    }

    private static void paintShrunk(Viewport view, int[] pixels, int live, long left, long top, long cells) {
        long scale = view.cellsPerPixel();
        int row = (int) (top / scale) * view.width();
        while (cells != 0) {
            long column = (left + Long.numberOfTrailingZeros(cells)) / scale;
            pixels[row + (int) column] = live;
            long nextPixel = (column + 1) * scale - left;
            cells = nextPixel < Long.SIZE ? cells & (-1L << nextPixel) : 0;
        }
    }

    private static void paintEnlarged(Viewport view, int[] pixels, int live, int left, int top, long cells) {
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
                Arrays.fill(pixels, row * view.width() + from, row * view.width() + to, live);
            }
            cells &= carried;
        }
    }
}
