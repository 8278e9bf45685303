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
        int count = view.width() * view.height();
        if (pixels.length < count) {
            throw new IllegalArgumentException("A " + view.width() + "x" + view.height() + " viewport needs " + count
                    + " pixels, but the array holds " + pixels.length);
        }
        Arrays.fill(pixels, 0, count, dead);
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
        int scale = view.pixelsPerCell();
        int y = top * scale;
        int height = Math.min(scale, view.height() - y);
        for (; cells != 0; cells &= cells - 1) {
            int x = (left + Long.numberOfTrailingZeros(cells)) * scale;
            int width = Math.min(scale, view.width() - x);
            for (int row = y; row < y + height; row++) {
                int start = row * view.width() + x;
                Arrays.fill(pixels, start, start + width, live);
            }
        }
    }
}
