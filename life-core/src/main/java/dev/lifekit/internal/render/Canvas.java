package dev.lifekit.internal.render;

import dev.lifekit.Viewport;
import dev.lifekit.internal.space.CellSource;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.space.StateVisitor;
import org.jspecify.annotations.Nullable;

/** The picture that a universe is drawing. Each universe reuses one, so that drawing allocates nothing. */
public final class Canvas implements StateVisitor {
    private static final Viewport NO_VIEW = Viewport.of(0, 0, 0, 0);
    private static final int[] NO_PIXELS = {};

    private Viewport view = NO_VIEW;
    private int[] pixels = NO_PIXELS;
    private int live;
    private int @Nullable [] palette;

    // When zoomed out, several rows of cells fall in one row of pixels. So words of cells that arrive one after another
    // and cover the same pixels are ORed together in mergedCells, and painted once.
    private final RowVisitor merger = this::merge;
    private long mergedX;
    private long mergedTop;
    private long mergedBottom;
    private long mergedCells;

    /** Fills the pixels with the dead colour. All painting goes to these pixels until {@link #end} is called. */
    public void begin(Viewport newView, int[] newPixels, int liveColour, int deadColour) {
        Raster.clear(newView, newPixels, deadColour);
        view = newView;
        pixels = newPixels;
        live = liveColour;
    }

    /** Starts a picture with a colour for each state. When zoomed out, every live cell has the colour of state 1. */
    public void begin(Viewport newView, int[] newPixels, int[] colours) {
        begin(newView, newPixels, colours[1], colours[0]);
        palette = newView.cellsPerPixel() == 1 ? colours : null;
    }

    public static void requireColours(int[] palette, int states) {
        if (palette.length < states) {
            throw new IllegalArgumentException(
                    "The palette needs a colour for each of " + states + " states, but has " + palette.length);
        }
    }

    /**
     * Whether live cells differ in colour. If they do not, an engine that has a quadtree can draw it faster with
     * {@link TreePainter}.
     */
    public boolean showsStates() {
        return palette != null;
    }

    public void paint(CellSource cells) {
        if (showsStates()) {
            cells.scanStates(view.bounds(), this);
        } else if (view.cellsPerPixel() == 1) {
            cells.scan(view.bounds(), this);
        } else {
            mergedCells = 0;
            mergedBottom = Long.MIN_VALUE;
            cells.scan(view.bounds(), merger);
            paintMerged();
        }
    }

    private void merge(long x, long y, long cells) {
        if (x != mergedX || y < mergedTop || y >= mergedBottom) {
            paintMerged();
            mergedX = x;
            mergedTop = y - Math.floorMod(y - view.bounds().y(), view.cellsPerPixel());
            mergedBottom = mergedTop + view.cellsPerPixel();
            mergedCells = 0;
        }
        mergedCells |= cells;
    }

    private void paintMerged() {
        Raster.paint(view, pixels, live, mergedX, mergedTop, mergedCells);
    }

    public void end() {
        palette = null;
        // The array belongs to the caller and may be large, so do not keep it alive.
        pixels = NO_PIXELS;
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
    public void visit(long x, long y, long cells, int state) {
        Raster.paint(view, pixels, palette == null ? live : palette[state], x, y, cells);
    }
}
