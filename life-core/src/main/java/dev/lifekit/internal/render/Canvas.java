package dev.lifekit.internal.render;

import dev.lifekit.Viewport;
import dev.lifekit.internal.space.CellSource;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.space.StateVisitor;
import org.jspecify.annotations.Nullable;

/**
 * The pixels and colours with which a universe is being drawn. Each universe reuses one canvas, so that drawing
 * allocates nothing.
 *
 * <p>Zoomed out, a pixel may show cells in several states, and takes the colour of the lowest state above 0. To find
 * that state, the pixels hold state numbers while the cells are painted, and {@link #end} turns them into colours.
 */
public final class Canvas implements StateVisitor {
    private static final Viewport NO_VIEW = Viewport.of(0, 0, 0, 0);
    private static final int[] NO_PIXELS = {};

    /**
     * Marks a pixel in which no live cell has been drawn yet. Zoomed out, each pixel first records the lowest state
     * among its live cells and is coloured later, so this value is higher than every state.
     */
    private static final int NO_STATE = Integer.MAX_VALUE;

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

    /** Starts a picture of cells that have {@code stateCount} states, with a colour for each state. */
    public void begin(Viewport newView, int[] newPixels, int[] colours, int stateCount) {
        if (colours.length < stateCount) {
            throw new IllegalArgumentException(
                    "The palette needs a colour for each of " + stateCount + " states, but has " + colours.length);
        }
        begin(newView, newPixels, colours[1], stateCount > 2 && newView.cellsPerPixel() > 1 ? NO_STATE : colours[0]);
        palette = stateCount > 2 ? colours : null;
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
        if (palette != null && view.cellsPerPixel() > 1) {
            for (int i = 0; i < view.width() * view.height(); i++) {
                pixels[i] = palette[pixels[i] == NO_STATE ? 0 : pixels[i]];
            }
        }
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
        if (palette != null && view.cellsPerPixel() > 1) {
            Raster.paint(view, pixels, state, true, x, y, cells);
        } else {
            Raster.paint(view, pixels, palette == null ? live : palette[state], x, y, cells);
        }
    }
}
