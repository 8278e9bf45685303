package dev.lifekit.viewer;

import dev.lifekit.Bounds;
import dev.lifekit.Pattern;
import dev.lifekit.Viewport;

/**
 * An image of the cells, and the area that it shows. The screen can pan and zoom over the latest image while a long
 * step delays the next one.
 *
 * @param samples a colour or a state for each cell (or each pixel, when zoomed out), row by row. The array may have
 *     unused entries at its end.
 */
@SuppressWarnings("ArrayRecordComponent") // equals is never called, so comparing the array by identity is harmless
public record CellImage(Viewport view, int[] samples) {
    /** An empty image, which is shown until the first real image is drawn. */
    public static final CellImage NONE = new CellImage(Viewport.of(0, 0, 0, 0), new int[0]);

    /**
     * Returns a viewport with the same cells as {@code screen}, but at most one pixel for each cell. An image drawn in
     * it is later enlarged to fill the screen. That does not work for hexagons, so for those this returns
     * {@code screen}.
     */
    public static Viewport viewFor(Viewport screen) {
        if (screen.isHexagonal()) {
            return screen;
        }
        Bounds cells = screen.bounds();
        long scale = screen.cellsPerPixel();
        return Viewport.of(cells.x(), cells.y(), (int) (cells.width() / scale), (int) (cells.height() / scale))
                .withCellsPerPixel(scale);
    }

    /**
     * Draws the part of {@code cells} that {@code screen} shows, with {@code live} for a live cell and 0 for a dead
     * one.
     */
    public static CellImage of(Pattern cells, Viewport screen, int live) {
        if (cells.isEmpty()) {
            return NONE;
        }
        Viewport view = viewFor(screen);
        int[] samples = new int[view.width() * view.height()];
        cells.render(view, samples, live, 0);
        return new CellImage(view, samples);
    }

    /**
     * Returns the colour or state that an image of squares holds for cell (x, y), or 0 if the cell is outside the
     * image.
     */
    public int sampleAt(long x, long y) {
        return view.bounds().contains(x, y) ? samples[view.pixelY(y) * view.width() + view.pixelX(x)] : 0;
    }
}
