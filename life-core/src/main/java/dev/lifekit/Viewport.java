package dev.lifekit;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Which cells a picture shows: the cell at its top-left corner, its size in pixels, and its zoom.
 *
 * <pre>{@code
 * Viewport close = Viewport.of(-40, -30, 640, 480).withPixelsPerCell(8); // 80x60 cells
 * Viewport far = Viewport.of(0, 0, 640, 480).withCellsPerPixel(1000);    // 640,000x480,000 cells
 * }</pre>
 *
 * @see Universe#render
 * @see Pattern#render
 */
public final class Viewport {
    private static final int MOST_PIXELS = 1 << 30;

    private final int width;
    private final int height;
    private final int pixelsPerCell;
    private final long cellsPerPixel;
    private final Bounds bounds;

    private Viewport(long x, long y, int width, int height, int pixelsPerCell, long cellsPerPixel) {
        if (width < 0 || height < 0 || (long) width * height > MOST_PIXELS) {
            throw new IllegalArgumentException(
                    "A viewport needs sides of 0 or more and at most 2^30 pixels, not " + width + "x" + height);
        }
        if (pixelsPerCell < 1 || cellsPerPixel < 1) {
            throw new IllegalArgumentException(
                    "A zoom must be 1 or more, not " + Math.min(pixelsPerCell, cellsPerPixel));
        }
        if (cellsPerPixel > Long.MAX_VALUE / Math.max(1, Math.max(width, height))) {
            throw new IllegalArgumentException(
                    "At " + cellsPerPixel + " cells a pixel, the viewport reaches more than 2^62 from the origin");
        }
        this.width = width;
        this.height = height;
        this.pixelsPerCell = pixelsPerCell;
        this.cellsPerPixel = cellsPerPixel;
        bounds = Bounds.of(x, y, cellsAcross(width), cellsAcross(height));
    }

    private long cellsAcross(int pixels) {
        return (pixels + (pixelsPerCell - 1L)) / pixelsPerCell * cellsPerPixel;
    }

    /**
     * Returns a view of {@code width} by {@code height} pixels, one for each cell, with cell (x, y) at its top left.
     *
     * @throws IllegalArgumentException if a side is negative, there are more than 2<sup>30</sup> pixels, or the cells in
     *     view make no valid {@link Bounds}
     */
    public static Viewport of(long x, long y, int width, int height) {
        return new Viewport(x, y, width, height, 1, 1);
    }

    /** Returns this view zoomed in, so that each cell is a square with this many pixels on a side. */
    public Viewport withPixelsPerCell(int pixels) {
        return new Viewport(bounds.x(), bounds.y(), width, height, pixels, 1);
    }

    /** Returns this view zoomed out, so that each pixel stands for a square with this many cells on a side. */
    public Viewport withCellsPerPixel(long cells) {
        return new Viewport(bounds.x(), bounds.y(), width, height, 1, cells);
    }

    /** Returns the width in pixels. */
    public int width() {
        return width;
    }

    /** Returns the height in pixels. */
    public int height() {
        return height;
    }

    /** Returns the side of a cell in pixels, which is 1 unless the view is zoomed in. */
    public int pixelsPerCell() {
        return pixelsPerCell;
    }

    /** Returns the side of a pixel in cells, which is 1 unless the view is zoomed out. */
    public long cellsPerPixel() {
        return cellsPerPixel;
    }

    /** Returns the cells that are wholly or partly in view. */
    public Bounds bounds() {
        return bounds;
    }

    @Override
    @SuppressWarnings("exports") // JSpecify is not required transitively
    public boolean equals(@Nullable Object other) {
        return other instanceof Viewport that
                && width == that.width
                && height == that.height
                && pixelsPerCell == that.pixelsPerCell
                && cellsPerPixel == that.cellsPerPixel
                && bounds.equals(that.bounds);
    }

    @Override
    public int hashCode() {
        return Objects.hash(width, height, pixelsPerCell, cellsPerPixel, bounds);
    }

    @Override
    public String toString() {
        return width + "x" + height + " pixels showing " + bounds;
    }
}
