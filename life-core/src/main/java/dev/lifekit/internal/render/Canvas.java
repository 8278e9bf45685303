package dev.lifekit.internal.render;


import dev.lifekit.Viewport;
import dev.lifekit.internal.space.RowVisitor;

/** The picture that a universe is drawing. Each universe reuses one, so that a frame allocates nothing. */
public final class Canvas implements RowVisitor {
    private static final Viewport NO_VIEW = Viewport.of(0, 0, 0, 0);
    private static final int[] NO_PIXELS = {};

    private Viewport view = NO_VIEW;
    private int[] pixels = NO_PIXELS;
    private int live;

    /** Clears the pixels, and paints on them until {@link #end}. */
    public void begin(Viewport newView, int[] newPixels, int liveColour, int deadColour) {
        Raster.clear(newView, newPixels, deadColour);
        view = newView;
        pixels = newPixels;
        live = liveColour;
    }

    public void end() {
        pixels = NO_PIXELS; // the array is the caller's, and may be large
    }

    public Viewport view() {
        return view;
    }

    public int[] pixels() {
        return pixels;
    }

    public int live() {
        return live;
    }

    @Override
    public void visit(long x, long y, long cells) {
        Raster.paint(view, pixels, live, x, y, cells);
    }
}
