package dev.lifekit.io.internal.picture;

import dev.lifekit.Viewport;

/** Makes moved or cropped copies of a {@link Viewport}, for drawing pictures. */
final class Views {
    private Views() {}

    /**
     * Returns a view with the size, zoom and grid of {@code like}, in which cell (x, y) starts at pixel (left, top).
     */
    static Viewport placing(long x, long y, int left, int top, Viewport like) {
        Viewport point = Viewport.of(x, y, 0, 0).withHexagons(like.isHexagonal());
        Viewport zoomed = like.cellsPerPixel() > 1
                ? point.withCellsPerPixel(like.cellsPerPixel())
                : point.withPixelsPerCell(like.pixelsPerCell());
        Viewport near = zoomed.resize(like.width(), like.height());
        return near.pan(near.pixelX(x, y) - left, near.pixelY(y) - top);
    }

    /** Returns the part of a view that starts at pixel row {@code top} and is {@code height} pixels high. */
    static Viewport band(Viewport view, int top, int height) {
        // Viewport.resize crops equally at the top and the bottom, so the result must be panned to start at row top.
        return view.resize(view.width(), height).pan(0, top - (view.height() / 2 - height / 2));
    }

    /** Returns the distance in pixels from one row of cells to the next, or 1 if the view is zoomed out. */
    static int rowHeight(Viewport view) {
        long y = view.bounds().y();
        return view.pixelY(y + view.cellsPerPixel()) - view.pixelY(y);
    }
}
