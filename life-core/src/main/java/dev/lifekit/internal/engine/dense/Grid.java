package dev.lifekit.internal.engine.dense;

import dev.lifekit.Bounds;
import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.space.Areas;
import dev.lifekit.internal.space.BoundingBox;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Budget;

/**
 * A rectangle of cells, one byte each, row after row. Around it is a ring of extra cells, as wide as the rule's range,
 * so that cells on the edge have all their neighbours.
 */
final class Grid {
    /** The most cells that a grid may have: 16384 x 16384. */
    private static final long MOST_CELLS = 1L << 28;

    private final Bounds area;
    private final int ring;
    private final int stride;
    private final byte[] cells;
    private final BoundingBox extent = new BoundingBox();
    private long population;

    Grid(Bounds area, int ring) {
        this.ring = ring;
        this.area = area;
        stride = (int) area.width() + 2 * ring;
        cells = new byte[(int) bytes(area, ring)];
    }

    static void require(Bounds area, int ring, Budget memory) {
        String size = "A dense array of " + area.width() + "x" + area.height() + " cells";
        if ((double) area.width() * area.height() > MOST_CELLS) {
            throw new LimitExceededException(size + " is past the limit of " + MOST_CELLS + "; use another backend");
        }
        memory.require(size, 2.0 * bytes(area, ring));
    }

    static boolean twoFit(Bounds area, int ring, long bytes) {
        return (double) area.width() * area.height() <= MOST_CELLS && 2 * bytes(area, ring) <= bytes;
    }

    static long bytes(Bounds area, int ring) {
        return (area.width() + 2L * ring) * (area.height() + 2L * ring);
    }

    Bounds area() {
        return area;
    }

    long population() {
        return population;
    }

    /** A box that holds every live cell. Killing a cell does not shrink it, so it may be larger than necessary. */
    BoundingBox extent() {
        return extent;
    }

    int get(long x, long y) {
        return Byte.toUnsignedInt(cells[index(x, y)]);
    }

    void set(long x, long y, int state) {
        population += Integer.signum(state) - Integer.signum(get(x, y));
        store(x, y, state);
        if (state != 0) {
            extent.include(x, y);
        }
    }

    /**
     * Writes a cell without updating the population or the bounding box. The caller must then call {@link #countRow},
     * which is quicker for a whole row.
     */
    void store(long x, long y, int state) {
        cells[index(x, y)] = (byte) state;
    }

    void resetCounts() {
        population = 0;
        extent.clear();
    }

    /**
     * Adds the cells of a row, from column {@code left} to just before {@code right}, to the population and the
     * bounding box.
     */
    void countRow(long left, long right, long y) {
        int start = index(left, y);
        int first = start;
        int last = index(right - 1, y);
        while (first <= last && cells[first] == 0) {
            first++;
        }
        while (first <= last && cells[last] == 0) {
            last--;
        }
        if (first <= last) {
            extent.include(left + first - start, y);
            extent.include(left + last - start, y);
        }
        int count = 0;
        for (int i = first; i <= last; i++) {
            count += -Byte.toUnsignedInt(cells[i]) >>> 31;
        }
        population += count;
    }

    /** The 3x3 block around a cell as a nine-bit number, row by row, with the top-left cell in the highest bit. */
    int blockAround(long x, long y) {
        int centre = index(x, y);
        return (threeAround(centre - stride) << 6) | (threeAround(centre) << 3) | threeAround(centre + stride);
    }

    private int threeAround(int index) {
        return (cells[index - 1] << 2) | (cells[index] << 1) | cells[index + 1];
    }

    /** Fills {@code block} with the states of the 3x3 cells around a cell, row by row from the top left. */
    int[] statesAround(long x, long y, int[] block) {
        for (int i = 0; i < block.length; i++) {
            block[i] = get(x + i % 3 - 1, y + i / 3 - 1);
        }
        return block;
    }

    /**
     * Fills the ring of extra cells around the grid with the cells that are seen across the board's edges. Returns
     * false if interrupted.
     */
    boolean fillRing(Surface surface, Run run) {
        for (int out = 1; out <= ring; out++) {
            for (long x = area.x() - ring; x < Areas.right(area) + ring && !run.isInterrupted(); x++) {
                fillRingCell(surface, x, area.y() - out);
                fillRingCell(surface, x, Areas.bottom(area) - 1 + out);
            }
            for (long y = area.y(); y < Areas.bottom(area) && !run.isInterrupted(); y++) {
                fillRingCell(surface, area.x() - out, y);
                fillRingCell(surface, Areas.right(area) - 1 + out, y);
            }
        }
        return !run.isInterrupted();
    }

    private void fillRingCell(Surface surface, long x, long y) {
        cells[index(x, y)] = surface.hasLiveWalls() ? 1 : cells[index(surface.sourceX(x, y), surface.sourceY(x, y))];
    }

    private int index(long x, long y) {
        return (int) (y - area.y() + ring) * stride + (int) (x - area.x() + ring);
    }
}
