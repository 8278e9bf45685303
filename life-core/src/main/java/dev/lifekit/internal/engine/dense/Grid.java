package dev.lifekit.internal.engine.dense;

import dev.lifekit.Bounds;
import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.space.Areas;
import dev.lifekit.internal.space.BoundingBox;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Account;
import dev.lifekit.internal.support.Memory;

/** A rectangle of cells, one byte each, row after row. A ring of extra cells around it gives every cell eight neighbours. */
final class Grid {
    /** As many as 16384 x 16384. */
    private static final long MOST_CELLS = 1L << 28;

    private final Bounds area;
    private final int stride;
    private final byte[] cells;
    private final BoundingBox extent = new BoundingBox();
    private long population;

    Grid(Bounds area) {
        this.area = area;
        stride = (int) area.width() + 2;
        cells = Memory.bytes(bytes(area));
    }

    static void require(Bounds area, Account memory) {
        String size = "A dense array of " + area.width() + "x" + area.height() + " cells";
        if ((double) area.width() * area.height() > MOST_CELLS) {
            throw new LimitExceededException(size + " is past the limit of " + MOST_CELLS + "; use another backend");
        }
        memory.require(size, 2.0 * bytes(area));
    }

    static boolean twoFit(Bounds area, long bytes) {
        return (double) area.width() * area.height() <= MOST_CELLS && 2 * bytes(area) <= bytes;
    }

    static long bytes(Bounds area) {
        return (area.width() + 2) * (area.height() + 2);
    }

    Bounds area() {
        return area;
    }

    long population() {
        return population;
    }

    /** Holds every live cell. It is larger than need be if some have been killed since it was last cleared. */
    BoundingBox extent() {
        return extent;
    }

    int get(long x, long y) {
        return Byte.toUnsignedInt(cells[index(x, y)]);
    }

    void set(long x, long y, int state) {
        population += Integer.signum(state) - Integer.signum(get(x, y));
        cells[index(x, y)] = (byte) state;
        if (state != 0) {
            extent.include(x, y);
        }
    }

    /** The 3x3 block around a cell as a nine-bit number, read like a page. */
    int blockAround(long x, long y) {
        int centre = index(x, y);
        return (threeAround(centre - stride) << 6) | (threeAround(centre) << 3) | threeAround(centre + stride);
    }

    private int threeAround(int index) {
        return (cells[index - 1] << 2) | (cells[index] << 1) | cells[index + 1];
    }

    /** Fills the ring with the cells that are seen across the board's edges, or returns false if interrupted. */
    boolean mirrorEdges(Surface surface, Run run) {
        for (long x = area.x() - 1; x <= Areas.right(area) && !run.isInterrupted(); x++) {
            mirror(surface, x, area.y() - 1);
            mirror(surface, x, Areas.bottom(area));
        }
        for (long y = area.y(); y < Areas.bottom(area) && !run.isInterrupted(); y++) {
            mirror(surface, area.x() - 1, y);
            mirror(surface, Areas.right(area), y);
        }
        return !run.isInterrupted();
    }

    private void mirror(Surface surface, long x, long y) {
        cells[index(x, y)] = surface.hasLiveWalls() ? 1 : cells[index(surface.sourceX(x, y), surface.sourceY(x, y))];
    }

    private int index(long x, long y) {
        return (int) (y - area.y() + 1) * stride + (int) (x - area.x() + 1);
    }
}
