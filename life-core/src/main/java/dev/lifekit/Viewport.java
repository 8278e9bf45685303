package dev.lifekit;

import dev.lifekit.internal.render.Axis;
import dev.lifekit.internal.render.Hexagons;
import dev.lifekit.internal.render.Raster;
import dev.lifekit.internal.space.Coordinates;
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
 * <h2>Hexagons</h2>
 *
 * <p>A view {@linkplain #withHexagons with hexagons} draws each row half a cell to the left of the row above. A cell
 * then touches exactly its six neighbours under a {@linkplain LifeRule#isHexagonal hexagonal rule}, and a rectangle of
 * cells looks like a rhombus. Such a view can pan to a little past 2<sup>61</sup> from the origin, and zoom in until a
 * cell is 2<sup>20</sup> pixels wide.
 *
 * <pre>{@code
 * Viewport view = Viewport.of(0, 0, 640, 480).withHexagons(rule.isHexagonal()).fit(universe.bounds());
 * universe.set(view.cellX(mouseX, mouseY), view.cellY(mouseX, mouseY), true);
 * }</pre>
 *
 * @see Universe#render(Viewport, int[], int, int)
 * @see Pattern#render(Viewport, int[], int, int)
 */
public final class Viewport {
    private static final int MOST_PIXELS = 1 << 30;

    /** The greatest coordinate that an edge of a {@link Bounds}, and so of a view, may have. */
    private static final long REACH = (1L << 62) - 1;

    /**
     * The greatest distance in cells that a view with hexagons may reach from the origin. Each row is drawn half a cell
     * left of the one above, so a visible cell's x can be 1.5 times this number. That must not exceed {@link #REACH}.
     */
    private static final long HEXAGONAL_REACH = 5L << 59;

    /** A zoom by this factor or more always changes the view, as a notch of a mouse wheel should. */
    private static final double NOTCH = 1.1;

    // With hexagons, each row is drawn half a cell left of the one above. So cell (x, y) lies at x - y / 2 on the
    // horizontal axis.
    private final Axis across;
    private final Axis down;
    private final boolean hexagonal;
    private final Bounds bounds;

    /**
     * A factor that earlier calls of {@link #zoom} asked for but did not apply, because the zoom is rounded to a whole
     * number. The next call multiplies its own factor by this one, if its own factor is near 1.
     */
    private final double pendingZoom;

    private Viewport(Axis across, Axis down, boolean hexagonal) {
        this(across, down, hexagonal, 1);
    }

    private Viewport(Axis across, Axis down, boolean hexagonal, double pendingZoom) {
        this.pendingZoom = pendingZoom;
        this.across = across;
        this.down = down;
        this.hexagonal = hexagonal;
        if (hexagonal && across.pixels() > 0 && down.pixels() > 0) {
            // The bottom corners of the hexagons in the row above the view may reach into it.
            long top = down.start() - (down.hidden() < Hexagons.capHeight(pixelsPerCell()) ? 1 : 0);
            long bottom = down.start() + down.cells();
            long width = across.cells() + slant(bottom - 1) - slant(top) + (pixelsPerCell() > 1 ? 1 : 0);
            bounds = Bounds.of(across.start() + slant(top), top, width, bottom - top);
        } else {
            bounds = Bounds.of(across.start(), down.start(), across.cells(), down.cells());
        }
    }

    private static Viewport at(
            long x, long y, int width, int height, int pixelsPerCell, long cellsPerPixel, boolean hexagonal) {
        requireSize(width, height);
        if (pixelsPerCell < 1 || cellsPerPixel < 1) {
            throw new IllegalArgumentException(
                    "A zoom must be 1 or more, not " + Math.min(pixelsPerCell, cellsPerPixel));
        }
        if (cellsPerPixel > Long.MAX_VALUE / Math.max(1, Math.max(width, height))
                || (hexagonal && cellsPerPixel > farthestZoom(width, height, true))) {
            throw new IllegalArgumentException(
                    "At " + cellsPerPixel + " cells a pixel, the viewport reaches more than 2^62 from the origin");
        }
        if (!hexagonal) {
            return new Viewport(
                    new Axis(x, 0, width, pixelsPerCell, cellsPerPixel, REACH),
                    new Axis(y, 0, height, pixelsPerCell, cellsPerPixel, REACH),
                    false);
        }
        if (pixelsPerCell > Hexagons.LARGEST) {
            throw new IllegalArgumentException("A hexagon is at most 2^20 pixels wide, not " + pixelsPerCell);
        }
        return new Viewport(
                new Axis(x, 0, width, pixelsPerCell, cellsPerPixel, HEXAGONAL_REACH).panned(0),
                new Axis(y, 0, height, Hexagons.rowHeight(pixelsPerCell), cellsPerPixel, HEXAGONAL_REACH).panned(0),
                true);
    }

    private static void requireSize(int width, int height) {
        if (width < 0 || height < 0 || (long) width * height > MOST_PIXELS) {
            throw new IllegalArgumentException(
                    "A viewport needs sides of 0 or more and at most 2^30 pixels, not " + width + "x" + height);
        }
    }

    private static long farthestZoom(int width, int height, boolean hexagonal) {
        // With hexagons, bounds() covers a few pixels more than the view. A tiny view could zoom out until one pixel
        // covers so many cells that the extra pixels make bounds() overflow. So with hexagons, treat the view as at
        // least 64 pixels long.
        int longest = Math.max(Math.max(width, height), hexagonal ? 64 : 1);
        return 2 * (hexagonal ? HEXAGONAL_REACH : REACH) / longest;
    }

    /**
     * Returns a view of {@code width} by {@code height} pixels, one for each cell, with cell (x, y) at its top left.
     *
     * @throws IllegalArgumentException if a side is negative, there are more than 2<sup>30</sup> pixels, or the cells
     *     in view make no valid {@link Bounds}
     */
    public static Viewport of(long x, long y, int width, int height) {
        return at(x, y, width, height, 1, 1, false);
    }

    /**
     * Returns a view of {@code width} by {@code height} pixels that has {@code area} in its middle, at the closest zoom
     * that shows all of it. If the area is empty, the zoom is one pixel per cell. A very narrow view may be unable to
     * zoom out enough for an area of more than 2<sup>61</sup> cells a side, and then shows the middle of the area.
     *
     * @throws IllegalArgumentException if a side is negative or there are more than 2<sup>30</sup> pixels
     */
    public static Viewport fitting(Bounds area, int width, int height) {
        return of(0, 0, width, height).fit(area);
    }

    /** Works like {@link #fitting}, but keeps this view's size and its squares or hexagons. */
    public Viewport fit(Bounds area) {
        Bounds shown = hexagonal ? inRange(area) : area;
        int in = 1;
        long out = 1;
        if (!shown.isEmpty() && width() > 0 && height() > 0) {
            long columns = hexagonal ? slantedWidth(shown) : shown.width();
            long tallest = hexagonal ? Hexagons.largestFitting(shown.height(), height()) : height() / shown.height();
            in = (int) Math.max(1, Math.min(width() / columns, tallest));
            // Zoomed out, a hexagon may be drawn two pixels from its exact place, so leave room on both sides.
            int room = hexagonal && (columns > width() || tallest == 0) ? Math.max(1, width() - 4) : width();
            out = Math.max((columns - 1) / room, (shown.height() - 1) / height()) + 1;
            out = Math.min(out, farthestZoom(width(), height(), hexagonal));
        }
        return centredOn(shown, out > 1 ? 1 : in, out, hexagonal);
    }

    private static Bounds inRange(Bounds area) {
        long x = inRange(area.x());
        long y = inRange(area.y());
        return Bounds.of(x, y, inRange(area.x() + area.width()) - x, inRange(area.y() + area.height()) - y);
    }

    private static long inRange(long edge) {
        return Math.max(-Coordinates.MAX, Math.min(edge, Coordinates.MAX + 1));
    }

    /** Returns how many cells wide {@code area} is when each row lies half a cell to the left of the one above. */
    private static long slantedWidth(Bounds area) {
        return area.width() + ((area.y() + area.height()) >> 1) - (area.y() >> 1);
    }

    private Viewport centredOn(Bounds area, int pixelsPerCell, long cellsPerPixel, boolean hexagons) {
        Viewport zoomed = at(0, 0, 0, 0, pixelsPerCell, cellsPerPixel, hexagons);
        Axis columns = zoomed.across.resized(width());
        Axis rows = zoomed.down.resized(height()).centredOn(area.y(), area.height());
        if (!hexagons) {
            return new Viewport(columns.centredOn(area.x(), area.width()), rows, false);
        }
        // The pointed bottoms of the hexagons stick out below the last row, so move the view down by half the height of
        // those points. Also correct for the half pixel that centring loses when the area or view has an odd height.
        int cap = Hexagons.capHeight(pixelsPerCell);
        int lower = (cap + (int) (area.height() & rows.pixelsPerCell() & 1) - height() % 2) / 2;
        return new Viewport(
                columns.centredOn(area.x() - ((area.y() + area.height()) >> 1), slantedWidth(area)),
                rows.panned(lower),
                true);
    }

    /**
     * Returns this view with hexagons for cells, or with squares. The size, the zoom and the cell in the middle stay
     * the same.
     */
    public Viewport withHexagons(boolean hexagons) {
        if (hexagons == hexagonal) {
            return this;
        }
        int x = width() / 2;
        int y = height() / 2;
        return centredOn(
                Bounds.of(Math.min(cellX(x, y), REACH - 1), Math.min(cellY(x, y), REACH - 1), 1, 1),
                Math.min(pixelsPerCell(), Hexagons.LARGEST),
                Math.min(cellsPerPixel(), farthestZoom(width(), height(), hexagons)),
                hexagons);
    }

    /** Tells whether cells are drawn as hexagons. */
    public boolean isHexagonal() {
        return hexagonal;
    }

    /** Returns this view zoomed in, so that each cell is {@code pixels} pixels wide. */
    public Viewport withPixelsPerCell(int pixels) {
        return at(across.start(), down.start(), width(), height(), pixels, 1, hexagonal);
    }

    /** Returns this view zoomed out, so that each pixel stands for a square whose side is {@code cells} cells. */
    public Viewport withCellsPerPixel(long cells) {
        return at(across.start(), down.start(), width(), height(), 1, cells, hexagonal);
    }

    /**
     * Returns this view moved right and down by the given numbers of pixels, so that the cells seem to move left and
     * up. Zoomed in, it may then start part of the way into a cell.
     */
    public Viewport pan(int right, int down) {
        return new Viewport(across.panned(right), this.down.panned(down), hexagonal, pendingZoom);
    }

    /**
     * Returns this view zoomed in or out, so that pixel (x, y) shows the same place as before. A factor above 1 makes
     * cells larger. The new zoom is rounded to a whole number of pixels per cell or cells per pixel. A factor of 1.1 or
     * more (or 1/1.1 or less) changes that number by at least one, so every notch of a mouse wheel has an effect.
     * Factors nearer to 1, such as a trackpad sends, add up over successive calls: 70 zooms by 1.01 double the size of
     * a cell. {@link #equals} ignores small factors that have not yet changed the zoom.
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
        boolean isSmall = factor < NOTCH && factor > 1 / NOTCH;
        double wanted = (isSmall ? factor * pendingZoom : factor) * pixelsPerCell();
        // Number all zooms on one scale: n pixels per cell gets the number n - 1, and n cells per pixel gets 1 - n.
        long now = pixelsPerCell() - cellsPerPixel();
        long nearest = wanted >= (double) cellsPerPixel()
                ? Math.round(wanted / (double) cellsPerPixel()) - 1
                : 1 - Math.round((double) cellsPerPixel() / wanted);
        long next = isSmall ? nearest : factor > 1 ? Math.max(nearest, now + 1) : Math.min(nearest, now - 1);
        Viewport zoomed = next == now
                ? this
                : zoomedTo(
                        (int) Math.min(Math.max(1, next + 1), hexagonal ? Hexagons.LARGEST : Integer.MAX_VALUE),
                        1 + Math.min(Math.max(0, -next), farthestZoom(width(), height(), hexagonal) - 1),
                        x,
                        y);
        double pending = wanted / (double) cellsPerPixel() * (double) zoomed.cellsPerPixel() / zoomed.pixelsPerCell();
        // The zoom is a whole number, so part of a small factor is left over. Save that part for the next call. Keep it
        // from 0.5 to 2, or it would build up without end when the view can zoom no further.
        return new Viewport(zoomed.across, zoomed.down, hexagonal, isSmall ? Math.max(0.5, Math.min(pending, 2)) : 1);
    }

    private Viewport zoomedTo(int pixelsPerCell, long cellsPerPixel, int x, int y) {
        int rowHeight = hexagonal ? Hexagons.rowHeight(pixelsPerCell) : pixelsPerCell;
        return new Viewport(
                across.zoomed(x, pixelsPerCell, cellsPerPixel), down.zoomed(y, rowHeight, cellsPerPixel), hexagonal);
    }

    /**
     * Returns a view of another size in pixels, with the same middle and zoom.
     *
     * @throws IllegalArgumentException if a side is negative or there are more than 2<sup>30</sup> pixels
     */
    public Viewport resize(int width, int height) {
        requireSize(width, height);
        long farthest = farthestZoom(width, height, hexagonal);
        Viewport from = cellsPerPixel() > farthest ? zoomedTo(1, farthest, width() / 2, height() / 2) : this;
        return new Viewport(from.across.resized(width), from.down.resized(height), hexagonal);
    }

    /**
     * Returns the x of the cell under a pixel, or of the first of its cells when zoomed out. The pixel may lie outside
     * the view, for example when the mouse is dragged past its edge.
     *
     * @throws ArithmeticException if the pixel is so far outside that the result does not fit in a long
     */
    public long cellX(int pixelX, int pixelY) {
        if (!hexagonal) {
            return across.cellAt(pixelX);
        }
        long y = cellY(pixelX, pixelY);
        return Math.addExact(across.cellAt((long) pixelX + halfCell(y)), slant(y));
    }

    /** Returns the y of the cell under a pixel, as {@link #cellX(int, int)} does for x. */
    public long cellY(int pixelX, int pixelY) {
        long y = down.cellAt(pixelY);
        if (!hexagonal) {
            return y;
        }
        int inset = Hexagons.inset(pixelsPerCell(), down.withinCell(pixelY));
        int column = across.withinCell((long) pixelX + halfCell(y));
        return column < inset || column >= pixelsPerCell() - inset ? y - 1 : y;
    }

    /**
     * Returns the first column of pixels that shows a cell. The result may lie outside the view. If it does not fit in
     * an int, the nearest int is returned.
     */
    public int pixelX(long cellX, long cellY) {
        return hexagonal ? across.pixelOf(cellX, slant(cellY), halfCell(cellY)) : across.pixelOf(cellX, 0, 0);
    }

    /** Returns the first row of pixels that shows a row of cells, as {@link #pixelX(long, long)} does for a column. */
    public int pixelY(long cellY) {
        return down.pixelOf(cellY, 0, 0);
    }

    /**
     * In a view with hexagons, each row is shifted to the left. Returns the shift of row y, in cells: about y / 2,
     * rounded to a multiple of {@link #cellsPerPixel()}.
     */
    private long slant(long y) {
        long scale = cellsPerPixel();
        long firstRowOfPixel = Math.floorMod(down.start(), scale);
        long pixelRow = Math.floorDiv(y, scale) - (Math.floorMod(y, scale) < firstRowOfPixel ? 1 : 0);
        return (pixelRow >> 1) * scale;
    }

    /** Returns the extra pixels by which row y of hexagons is moved left: half a cell if y is odd, or else 0. */
    private int halfCell(long y) {
        return (int) (y & 1) * (pixelsPerCell() / 2);
    }

    /**
     * Works like {@link #cellX(int, int)} for square cells, where the row does not matter.
     *
     * @throws IllegalStateException if this view has hexagons
     */
    public long cellX(int pixelX) {
        requireSquares("cellX");
        return across.cellAt(pixelX);
    }

    /**
     * Works like {@link #cellY(int, int)} for square cells, where the column does not matter.
     *
     * @throws IllegalStateException if this view has hexagons
     */
    public long cellY(int pixelY) {
        requireSquares("cellY");
        return down.cellAt(pixelY);
    }

    /**
     * Works like {@link #pixelX(long, long)} for square cells, where the row does not matter.
     *
     * @throws IllegalStateException if this view has hexagons
     */
    public int pixelX(long cellX) {
        requireSquares("pixelX");
        return across.pixelOf(cellX, 0, 0);
    }

    private void requireSquares(String method) {
        if (hexagonal) {
            throw new IllegalStateException("In a view with hexagons, " + method + " needs both x and y");
        }
    }

    /**
     * Draws lines between the cells, over pixels that {@code render} has filled for this view. The lines cover the
     * pixels along the top and left edges of each cell. Nothing is drawn while a cell is less than three pixels wide.
     *
     * @throws IllegalArgumentException if {@code pixels} is too short for the view
     */
    public void drawGridLines(int[] pixels, int colour) {
        Raster.paintLines(this, pixels, colour);
    }

    /** Returns the width in pixels. */
    public int width() {
        return across.pixels();
    }

    /** Returns the height in pixels. */
    public int height() {
        return down.pixels();
    }

    /** Returns the width of a cell in pixels, which is 1 unless the view is zoomed in. */
    public int pixelsPerCell() {
        return across.pixelsPerCell();
    }

    /** Returns the side of a pixel in cells, which is 1 unless the view is zoomed out. */
    public long cellsPerPixel() {
        return across.cellsPerPixel();
    }

    /**
     * Returns the cells that are wholly or partly in view. With hexagons, those cells form a rhombus, and the result is
     * a rectangle around it.
     */
    public Bounds bounds() {
        return bounds;
    }

    @Override
    @SuppressWarnings("exports") // javac warns because this public API uses @Nullable, from an optional module
    public boolean equals(@Nullable Object other) {
        return other instanceof Viewport that
                && across.equals(that.across)
                && down.equals(that.down)
                && hexagonal == that.hexagonal;
    }

    @Override
    public int hashCode() {
        return Objects.hash(across, down);
    }

    @Override
    public String toString() {
        return width() + "x" + height() + " pixels showing " + bounds + (hexagonal ? " as hexagons" : "");
    }
}
