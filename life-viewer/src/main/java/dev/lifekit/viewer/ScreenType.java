package dev.lifekit.viewer;

import dev.lifekit.Bounds;
import dev.lifekit.Viewport;
import java.util.List;

/**
 * The zoom levels of one type of screen. A pixel is a real pixel in a window, or one dot of a Braille character in a
 * terminal. At the levels that are zoomed out, the number of cells across a pixel is a power of two.
 *
 * @param cellSizes the sides in pixels of a cell at the levels that are zoomed in, from 1 up
 * @param largestFittedCell the largest cell size that {@link #fit} chooses
 * @param isGraphical false for a screen of text, which has no mouse and cannot draw hexagons
 */
public record ScreenType(List<Integer> cellSizes, int largestFittedCell, boolean isGraphical) {
    /**
     * Zooming out by wheel or pinch can reach any whole number of cells per pixel up to this limit. Beyond it only
     * powers of two are used, which HashLife draws many times faster.
     */
    private static final int MOST_SMOOTH_CELLS = 16;

    /** Describes a graphical screen. */
    public ScreenType(List<Integer> cellSizes, int largestFittedCell) {
        this(cellSizes, largestFittedCell, true);
    }

    /**
     * Returns a view as large as {@code screen}, with {@code area} in its middle at the closest zoom that shows it all.
     */
    Viewport fit(Bounds area, Viewport screen) {
        int width = screen.width();
        int height = screen.height();
        Viewport closest = screen.fit(area);
        int level = area.isEmpty() ? cellSizes.size() - 1 : levelOf(closest);
        level = Math.min(level, cellSizes.indexOf(largestFittedCell));
        Viewport view = atLevel(closest, level, width / 2, height / 2);
        // When zoomed out, the area may not line up with the pixels, and so may need one more pixel than the screen
        // has. In that case zoom out one more level.
        return view.bounds().contains(area) ? view : atLevel(closest, level - 1, width / 2, height / 2);
    }

    /** Zooms in by {@code levels}, or out if that is negative. The cell at pixel (x, y) stays in place. */
    Viewport zoom(Viewport view, int levels, int x, int y) {
        int level = levelOf(view);
        // A wheel or pinch may have left the view between two levels, say at 2.5. Zooming out by one then gives 2.
        boolean isAboveLevel = scaleOf(view) > scaleAt(level);
        return atLevel(view, level + levels + (levels < 0 && isAboveLevel ? 1 : 0), x, y);
    }

    /** Returns the side of a cell in pixels, which is a fraction when the view is zoomed out. */
    static double scaleOf(Viewport view) {
        return view.pixelsPerCell() / (double) view.cellsPerPixel();
    }

    /** Limits the side of a cell, in pixels, to what this screen can show in a view of the given size. */
    double limited(double scale, Viewport view) {
        double smallest = scaleOf(view.zoom(Double.MIN_NORMAL, 0, 0));
        return Math.max(smallest, Math.min(scale, scaleAt(cellSizes.size() - 1)));
    }

    /** Zooms so that the side of a cell is about {@code scale} pixels. The cell at pixel (x, y) stays in place. */
    static Viewport nearestTo(double scale, Viewport view, int x, int y) {
        long cells = Math.round(1 / scale);
        if (cells > MOST_SMOOTH_CELLS) {
            cells = Long.highestOneBit((long) (Math.sqrt(2) / scale));
        }
        double factor = (double) Math.max(1, Math.round(scale))
                * (double) view.cellsPerPixel()
                / ((double) Math.max(1, cells) * view.pixelsPerCell());
        return view.zoom(factor, x, y);
    }

    /**
     * Returns the zoom level of a view, rounded down. At level n from 0 up, a cell is {@code cellSizes.get(n)} pixels
     * wide. At level -n, a pixel is 2^n cells wide.
     */
    private int levelOf(Viewport view) {
        return view.cellsPerPixel() > 1
                ? Long.numberOfLeadingZeros(view.cellsPerPixel() - 1) - Long.SIZE
                : (int) cellSizes.stream()
                                .filter(size -> size <= view.pixelsPerCell())
                                .count()
                        - 1;
    }

    private Viewport atLevel(Viewport view, int level, int x, int y) {
        return view.zoom(scaleAt(level) * (double) view.cellsPerPixel() / view.pixelsPerCell(), x, y);
    }

    private double scaleAt(int level) {
        return level < 0 ? Math.pow(2, level) : cellSizes.get(Math.min(level, cellSizes.size() - 1));
    }
}
