package dev.lifekit.internal.engine.dense;

import dev.lifekit.Bounds;
import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Memory;

/** A rectangle of cells, one byte each, row after row. A ring of extra cells around it gives every cell eight neighbours. */
final class Grid {
    /** As many as 16384 x 16384. */
    private static final long MOST_CELLS = 1L << 28;

    private final Bounds area;
    private final int stride;
    private final byte[] cells;

    Grid(Bounds area, long memoryLimit) {
        String size = "A dense array of " + area.width() + "x" + area.height() + " cells";
        if ((double) area.width() * area.height() > MOST_CELLS) {
            throw new LimitExceededException(size + " is past the limit of " + MOST_CELLS + "; use another backend");
        }
        Memory.require(size, bytesForTwo(area), memoryLimit);
        this.area = area;
        stride = (int) area.width() + 2;
        cells = Memory.bytes(stride * (area.height() + 2));
    }

    static boolean fits(Bounds area, long memoryLimit) {
        return (double) area.width() * area.height() <= MOST_CELLS && bytesForTwo(area) <= memoryLimit;
    }

    private static double bytesForTwo(Bounds area) {
        return 2 * (area.width() + 2.0) * (area.height() + 2.0);
    }

    Bounds area() {
        return area;
    }

    boolean get(long x, long y) {
        return cells[index(x, y)] != 0;
    }

    void set(long x, long y, boolean alive) {
        cells[index(x, y)] = (byte) (alive ? 1 : 0);
    }

    /** The 3x3 block around a cell as a nine-bit number, read like a page. */
    int blockAround(long x, long y) {
        int centre = index(x, y);
        return (threeAround(centre - stride) << 6) | (threeAround(centre) << 3) | threeAround(centre + stride);
    }

    private int threeAround(int index) {
        return (cells[index - 1] << 2) | (cells[index] << 1) | cells[index + 1];
    }

    /** Fills the ring with the cells that are seen across the board's edges. */
    void mirrorEdges(Surface surface) {
        for (long x = area.x() - 1; x <= right(); x++) {
            mirror(surface, x, area.y() - 1);
            mirror(surface, x, bottom());
        }
        for (long y = area.y(); y < bottom(); y++) {
            mirror(surface, area.x() - 1, y);
            mirror(surface, right(), y);
        }
    }

    private void mirror(Surface surface, long x, long y) {
        set(x, y, get(surface.sourceX(x, y), surface.sourceY(x, y)));
    }

    boolean touchesLeftOrRight() {
        for (long y = area.y(); y < bottom() && area.width() > 0; y++) {
            if (get(area.x(), y) || get(right() - 1, y)) {
                return true;
            }
        }
        return false;
    }

    boolean touchesTopOrBottom() {
        for (long x = area.x(); x < right() && area.height() > 0; x++) {
            if (get(x, area.y()) || get(x, bottom() - 1)) {
                return true;
            }
        }
        return false;
    }

    private long right() {
        return area.x() + area.width();
    }

    private long bottom() {
        return area.y() + area.height();
    }

    private int index(long x, long y) {
        return (int) (y - area.y() + 1) * stride + (int) (x - area.x() + 1);
    }
}
