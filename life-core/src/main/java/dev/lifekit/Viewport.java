package dev.lifekit;

import dev.lifekit.internal.render.Axis;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Which cells a picture shows: the cell at its top-left corner, its size in pixels, and its zoom.
 *
 * <pre>{@code
 * Viewport close = Viewport.of(-40, -30, 640, 480).withPixelsPerCell(8); // 80x60 cells
 * Viewport far = Viewport.of(0, 0, 640, 480).withCellsPerPixel(1000);    // 640,000x480,000 cells
 * Viewport whole = Viewport.fitting(universe.bounds(), 640, 480);
 * Viewport closer = whole.zoom(2, mouseX, mouseY).pan(10, 0);
 * }</pre>
 *
 * <p>A viewport is immutable. Its zoom is always a whole number, either of pixels for each cell or of cells for each
 * pixel. {@link #pan}, {@link #zoom} and {@link #resize} stop where the view would reach 2<sup>62</sup> from the
 * origin, far past any cell, so a user's input need not be limited first.
 *
 * @see Universe#render(Viewport, int[], int, int)
 * @see Pattern#render(Viewport, int[], int, int)
 */
public final class Viewport {
    private static final int MOST_PIXELS = 1 << 30;

    private final Axis across;
    private final Axis down;
    private final Bounds bounds;

    private Viewport(Axis across, Axis down) {
        this.across = across;
        this.down = down;
        bounds = Bounds.of(across.start(), down.start(), across.cells(), down.cells());
    }

    private static Viewport at(long x, long y, int width, int height, int pixelsPerCell, long cellsPerPixel) {
        requireSize(width, height);
        if (pixelsPerCell < 1 || cellsPerPixel < 1) {
            throw new IllegalArgumentException(
                    "A zoom must be 1 or more, not " + Math.min(pixelsPerCell, cellsPerPixel));
        }
        if (cellsPerPixel > Long.MAX_VALUE / Math.max(1, Math.max(width, height))) {
            throw new IllegalArgumentException(
                    "At " + cellsPerPixel + " cells a pixel, the viewport reaches more than 2^62 from the origin");
        }
        return new Viewport(
                new Axis(x, 0, width, pixelsPerCell, cellsPerPixel),
                new Axis(y, 0, height, pixelsPerCell, cellsPerPixel));
    }

    private static void requireSize(int width, int height) {
        if (width < 0 || height < 0 || (long) width * height > MOST_PIXELS) {
            throw new IllegalArgumentException(
                    "A viewport needs sides of 0 or more and at most 2^30 pixels, not " + width + "x" + height);
        }
    }

    private static long farthestZoom(int width, int height) {
        return Axis.mostCellsPerPixel(Math.max(width, height));
    }

    /**
     * Returns a view of {@code width} by {@code height} pixels, one for each cell, with cell (x, y) at its top left.
     *
     * @throws IllegalArgumentException if a side is negative, there are more than 2<sup>30</sup> pixels, or the cells in
     *     view make no valid {@link Bounds}
     */
    public static Viewport of(long x, long y, int width, int height) {
        return at(x, y, width, height, 1, 1);
    }

    /**
     * Returns a view of {@code width} by {@code height} pixels that has {@code area} in its middle, at the closest zoom that
     * shows all of it. An empty area gets a pixel for each cell. A view that is far longer than it is wide may be unable to
     * zoom out enough for an area of more than 2<sup>61</sup> cells a side, and then shows its middle.
     *
     * @throws IllegalArgumentException if a side is negative or there are more than 2<sup>30</sup> pixels
     */
    public static Viewport fitting(Bounds area, int width, int height) {
        requireSize(width, height);
        int in = 1;
        long out = 1;
        if (!area.isEmpty() && width > 0 && height > 0) {
            in = (int) Math.max(1, Math.min(width / area.width(), height / area.height()));
            out = Math.max((area.width() - 1) / width, (area.height() - 1) / height) + 1;
            out = Math.min(out, farthestZoom(width, height));
        }
        return new Viewport(
                Axis.centred(area.x(), area.width(), width, in, out),
                Axis.centred(area.y(), area.height(), height, in, out));
    }

    /** Returns this view zoomed in, so that each cell is a square whose side is {@code pixels} pixels. */
    public Viewport withPixelsPerCell(int pixels) {
        return at(bounds.x(), bounds.y(), width(), height(), pixels, 1);
    }

    /** Returns this view zoomed out, so that each pixel stands for a square whose side is {@code cells} cells. */
    public Viewport withCellsPerPixel(long cells) {
        return at(bounds.x(), bounds.y(), width(), height(), 1, cells);
    }

    /**
     * Returns this view moved right and down by the given numbers of pixels, so that the cells seem to move left and
     * up. Zoomed in, it may then start part of the way into a cell.
     */
    public Viewport pan(int right, int down) {
        return new Viewport(across.panned(right), this.down.panned(down));
    }

    /**
     * Returns this view zoomed in or out, so that pixel (x, y) shows the same place as before. A factor above 1 makes
     * cells larger. The new zoom is rounded to a whole number of pixels per cell or cells per pixel. That number
     * changes by at least one, so that a small factor such as 1.1 still has an effect.
     *
     * @throws IllegalArgumentException if {@code factor} is not more than 0
     */
    public Viewport zoom(double factor, int x, int y) {
        if (!(factor > 0)) {
            throw new IllegalArgumentException("A zoom factor must be more than 0, not " + factor);
        }
        if (factor == 1) {
            return this;
        }
        // Number all zooms on one scale: n pixels per cell gets the number n - 1, and n cells per pixel gets 1 - n.
        long now = pixelsPerCell() - cellsPerPixel();
        long nearest = factor * pixelsPerCell() >= (double) cellsPerPixel()
                ? Math.round(factor * pixelsPerCell() / (double) cellsPerPixel()) - 1
                : 1 - Math.round((double) cellsPerPixel() / (factor * pixelsPerCell()));
        long next = factor > 1 ? Math.max(nearest, now + 1) : Math.min(nearest, now - 1);
        return zoomedTo(
                (int) Math.min(Math.max(1, next + 1), Integer.MAX_VALUE),
                1 + Math.min(Math.max(0, -next), farthestZoom(width(), height()) - 1),
                x,
                y);
    }

    private Viewport zoomedTo(int pixelsPerCell, long cellsPerPixel, int x, int y) {
        return new Viewport(
                across.zoomed(x, pixelsPerCell, cellsPerPixel), down.zoomed(y, pixelsPerCell, cellsPerPixel));
    }

    /**
     * Returns a view of another size in pixels, with the same middle and zoom.
     *
     * @throws IllegalArgumentException if a side is negative or there are more than 2<sup>30</sup> pixels
     */
    public Viewport resize(int width, int height) {
        requireSize(width, height);
        long farthest = farthestZoom(width, height);
        Viewport from = cellsPerPixel() > farthest ? zoomedTo(1, farthest, width() / 2, height() / 2) : this;
        return new Viewport(from.across.resized(width), from.down.resized(height));
    }

    /**
     * Returns the x of the cell under a column of pixels, or of the first of its cells when zoomed out. The column may
     * lie outside the view, for example when the mouse is dragged past its edge.
     *
     * @throws ArithmeticException if the column is so far outside that the result does not fit in a long
     */
    public long cellX(int pixelX) {
        return across.cellAt(pixelX);
    }

    /** Returns the y of the cell under a row of pixels, as {@link #cellX} does for a column. */
    public long cellY(int pixelY) {
        return down.cellAt(pixelY);
    }

    /**
     * Returns the first column of pixels that shows a column of cells. The result may lie outside the view. If it does
     * not fit in an int, the nearest int is returned.
     */
    public int pixelX(long cellX) {
        return across.pixelOf(cellX);
    }

    /** Returns the first row of pixels that shows a row of cells, as {@link #pixelX} does for a column. */
    public int pixelY(long cellY) {
        return down.pixelOf(cellY);
    }

    /** Returns the width in pixels. */
    public int width() {
        return across.pixels();
    }

    /** Returns the height in pixels. */
    public int height() {
        return down.pixels();
    }

    /** Returns the side of a cell in pixels, which is 1 unless the view is zoomed in. */
    public int pixelsPerCell() {
        return across.pixelsPerCell();
    }

    /** Returns the side of a pixel in cells, which is 1 unless the view is zoomed out. */
    public long cellsPerPixel() {
        return across.cellsPerPixel();
    }

    /** Returns the cells that are wholly or partly in view. */
    public Bounds bounds() {
        return bounds;
    }

    @Override
    @SuppressWarnings("exports") // JSpecify is not required transitively
    public boolean equals(@Nullable Object other) {
        return other instanceof Viewport that && across.equals(that.across) && down.equals(that.down);
    }

    @Override
    public int hashCode() {
        return Objects.hash(across, down);
    }

    @Override
    public String toString() {
        return width() + "x" + height() + " pixels showing " + bounds;
    }
}
