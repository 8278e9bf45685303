package dev.lifekit.cli.viewer;

import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.Viewport;
import java.util.List;
import java.util.function.Function;

/**
 * The zoom levels and colours of one type of screen. A pixel is a real pixel in a window, or one dot of a Braille
 * character in a terminal. When zoomed out, the number of cells across a pixel is a power of two.
 *
 * @param cellSizes the sides in pixels at which it can draw a cell, from 1 up
 * @param largestFittedCell the largest of them that {@link #fit} chooses
 * @param palette gives, for each state of a rule, the value to store in a {@link CellImage}
 */
public record ScreenType(List<Integer> cellSizes, int largestFittedCell, Function<LifeRule, int[]> palette) {
    /** Returns a view as large as {@code screen}, with {@code area} in its middle at the closest zoom that shows it all. */
    Viewport fit(Bounds area, Viewport screen) {
        int width = screen.width();
        int height = screen.height();
        Viewport closest = Viewport.fitting(area, width, height);
        int level = area.isEmpty() ? cellSizes.size() - 1 : levelOf(closest);
        level = Math.min(level, cellSizes.indexOf(largestFittedCell));
        Viewport view = atLevel(closest, level, width / 2, height / 2);
        // When zoomed out, the area may not line up with the pixels, and so may need one more pixel than the screen
        // has. In that case zoom out one more level.
        return view.bounds().contains(area) ? view : atLevel(closest, level - 1, width / 2, height / 2);
    }

    /** Zooms in by {@code levels}, or out if that is negative. The cell at pixel (x, y) stays in place. */
    Viewport zoom(Viewport view, int levels, int x, int y) {
        return atLevel(view, levelOf(view) + levels, x, y);
    }

    /**
     * Returns the zoom level of a view, rounded down. Level 0 is one pixel for each cell, and higher levels are indexes
     * into {@code cellSizes}. At level -n, one pixel is 2^n cells wide.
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
        double wanted = level < 0 ? Math.scalb(1.0, level) : cellSizes.get(Math.min(level, cellSizes.size() - 1));
        return view.zoom(wanted * (double) view.cellsPerPixel() / view.pixelsPerCell(), x, y);
    }
}
