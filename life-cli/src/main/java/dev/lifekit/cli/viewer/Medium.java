package dev.lifekit.cli.viewer;

import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.Viewport;
import java.util.List;
import java.util.function.Function;

/**
 * How a kind of screen can show cells. A pixel is a dot of a window, or a Braille dot of a terminal. Zoomed out, a pixel is a
 * power of two of cells wide.
 *
 * @param cellSizes the sides in pixels at which it can draw a cell, from 1 up
 * @param largestFittedCell the largest of them that {@link #fit} chooses
 * @param palette the sample that it wants in a {@link CellImage} for each state of a rule
 */
public record Medium(List<Integer> cellSizes, int largestFittedCell, Function<LifeRule, int[]> palette) {
    /** Returns a view as large as {@code screen}, with {@code area} in its middle at the closest zoom that shows it all. */
    Viewport fit(Bounds area, Viewport screen) {
        int width = screen.width();
        int height = screen.height();
        Viewport closest = Viewport.fitting(area, width, height);
        int level = area.isEmpty() ? cellSizes.size() - 1 : levelOf(closest);
        level = Math.min(level, cellSizes.indexOf(largestFittedCell));
        Viewport view = atLevel(closest, level, width / 2, height / 2);
        // Zoomed out, the cells may straddle one more pixel than they fill.
        return view.bounds().contains(area) ? view : atLevel(closest, level - 1, width / 2, height / 2);
    }

    /** Zooms in by some steps, or out if they are negative, about pixel (x, y). */
    Viewport zoom(Viewport view, int steps, int x, int y) {
        return atLevel(view, levelOf(view) + steps, x, y);
    }

    /** From 0 up, a level is an index into the cell sizes. Below that, a pixel is 2^-level cells wide. This rounds down. */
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
