package dev.lifekit.cli.viewer;

import dev.lifekit.Bounds;
import dev.lifekit.Viewport;
import java.math.BigInteger;
import java.util.List;

/**
 * Which part of the universe a screen shows. A pixel is a dot of a window, or a Braille dot of a terminal.
 *
 * <p>Think of the whole universe drawn at the present zoom as one vast picture, with cell (0, 0) at its origin. The camera
 * is the pixel of that picture that lies in the middle of the screen. So panning is exact however far out it is, and the
 * blocks that zoomed-out pixels stand for do not shift, which would make a pattern shimmer.
 */
public final class Camera {
    private static final int COORDINATE_BITS = 61;
    private static final BigInteger COORDINATE_RANGE = BigInteger.ONE.shiftLeft(COORDINATE_BITS);

    private final List<Integer> cellSizes;
    private final int largestFittedCell;
    private final Axis horizontal = new Axis();
    private final Axis vertical = new Axis();

    /** From 0 up, an index into cellSizes. Below that, a pixel is 2^-zoom cells wide. */
    private int zoom;

    /**
     * Creates a camera.
     *
     * @param cellSizes the sides in pixels at which the screen can draw a cell, from 1 up
     * @param largestFittedCell the largest of them that {@link #fit} chooses
     */
    public Camera(List<Integer> cellSizes, int largestFittedCell) {
        this.cellSizes = cellSizes;
        this.largestFittedCell = largestFittedCell;
    }

    /** One direction of the screen, which converts between its pixels and the cells. */
    public final class Axis {
        private int length = 1;
        private BigInteger middle = BigInteger.ZERO;

        /** Returns the cell under a pixel of the screen, or the first of its cells when zoomed out. */
        public long cellAt(int pixel) {
            return floorDivide(inPicture(pixel).multiply(BigInteger.valueOf(cellsPerPixel())), pixelsPerCell())
                    .longValue();
        }

        /** Returns the pixel at which a cell starts. One that is far off the screen is reported as a screen away. */
        public int pixelOf(long cell) {
            BigInteger pixel = toPicture(BigInteger.valueOf(cell)).subtract(inPicture(0));
            long slack = length + (long) pixelsPerCell();
            return pixel.max(BigInteger.valueOf(-slack))
                    .min(BigInteger.valueOf(length + slack))
                    .intValue();
        }

        /** Returns the first pixel that is past {@code cell}. */
        public int pixelAfter(long cell) {
            return pixelOf(cell) + pixelsPerCell();
        }

        /** Returns the size of the screen in pixels. */
        public int length() {
            return length;
        }

        private int samples() {
            return (int) ((cellAt(length - 1) - cellAt(0)) / cellsPerPixel()) + 1;
        }

        private boolean overlaps(long start, long cells) {
            return pixelAfter(start + cells - 1) > 0 && pixelOf(start) < length;
        }

        private boolean hasRoomFor(long cells) {
            // Zoomed out, the cells may straddle one more pixel than they fill.
            return zoom < 0 ? (cells >> -zoom) + 2 <= length : cells <= length / pixelsPerCell();
        }

        private void centreOn(long start, long cells) {
            BigInteger twice = BigInteger.valueOf(start).shiftLeft(1).add(BigInteger.valueOf(cells));
            moveTo(toPicture(twice).shiftRight(1));
        }

        private void moveTo(BigInteger pixel) {
            BigInteger limit = toPicture(COORDINATE_RANGE);
            middle = pixel.min(limit).max(limit.negate());
        }

        /** Keeps the point under {@code pixel} there, now that the picture has grown by a factor of up / down. */
        private void rescale(int pixel, BigInteger up, BigInteger down) {
            BigInteger halves = inPicture(pixel).shiftLeft(1).add(BigInteger.ONE);
            moveTo(floorDivide(halves.multiply(up), down.shiftLeft(1))
                    .subtract(BigInteger.valueOf(pixel - length / 2)));
        }

        private BigInteger inPicture(int pixel) {
            return middle.add(BigInteger.valueOf(pixel - length / 2));
        }

        private BigInteger toPicture(BigInteger cell) {
            return floorDivide(cell.multiply(BigInteger.valueOf(pixelsPerCell())), cellsPerPixel());
        }
    }

    /** Returns the left-to-right axis. */
    public Axis x() {
        return horizontal;
    }

    /** Returns the top-to-bottom axis. */
    public Axis y() {
        return vertical;
    }

    /** Returns the side of a cell in pixels, which is 1 unless zoomed in. */
    public int pixelsPerCell() {
        return cellSizes.get(Math.max(zoom, 0));
    }

    /** Returns the side of a pixel in cells, which is 1 unless zoomed out. */
    public long cellsPerPixel() {
        return 1L << Math.max(-zoom, 0);
    }

    /** Returns the zoom as pixels to cells, such as {@code 8:1} or {@code 1:2^12}. */
    public String scale() {
        return pixelsPerCell() + ":" + (zoom < -10 ? "2^" + -zoom : String.valueOf(cellsPerPixel()));
    }

    /** Returns the cells in view, with one sample for each cell or, when zoomed out, for each pixel. */
    public Viewport samples() {
        return Viewport.of(horizontal.cellAt(0), vertical.cellAt(0), horizontal.samples(), vertical.samples())
                .withCellsPerPixel(cellsPerPixel());
    }

    boolean showsAnyOf(Bounds area) {
        return horizontal.overlaps(area.x(), area.width()) && vertical.overlaps(area.y(), area.height());
    }

    /** Keeps the middle where it is. */
    void resize(int width, int height) {
        horizontal.length = Math.max(1, width);
        vertical.length = Math.max(1, height);
        // A larger screen cannot zoom out as far.
        zoom(0, horizontal.length / 2, vertical.length / 2);
    }

    /** Moves the camera right and down by so many pixels. */
    void pan(int dx, int dy) {
        horizontal.moveTo(horizontal.middle.add(BigInteger.valueOf(dx)));
        vertical.moveTo(vertical.middle.add(BigInteger.valueOf(dy)));
    }

    /** Zooms in by some steps, or out if they are negative, keeping what is under pixel (x, y) there. */
    void zoom(int steps, int x, int y) {
        BigInteger up = BigInteger.valueOf(cellsPerPixel());
        BigInteger down = BigInteger.valueOf(pixelsPerCell());
        zoom = Math.max(farthestZoom(), Math.min(cellSizes.size() - 1, zoom + steps));
        up = up.multiply(BigInteger.valueOf(pixelsPerCell()));
        down = down.multiply(BigInteger.valueOf(cellsPerPixel()));
        horizontal.rescale(x, up, down);
        vertical.rescale(y, up, down);
    }

    /** Centres {@code area} at the closest zoom that shows all of it. */
    void fit(Bounds area) {
        zoom = cellSizes.size() - 1;
        while (zoom > farthestZoom()
                && (pixelsPerCell() > largestFittedCell
                        || !horizontal.hasRoomFor(area.width())
                        || !vertical.hasRoomFor(area.height()))) {
            zoom--;
        }
        horizontal.centreOn(area.x(), area.width());
        vertical.centreOn(area.y(), area.height());
    }

    /** A screen of at most 2^61 cells, whose middle is in range, stays inside what a {@link Viewport} can address. */
    private int farthestZoom() {
        int longest = Math.max(Math.max(horizontal.length, vertical.length), 16);
        return BigInteger.valueOf(longest - 1).bitLength() - COORDINATE_BITS;
    }

    private static BigInteger floorDivide(BigInteger dividend, long divisor) {
        return floorDivide(dividend, BigInteger.valueOf(divisor));
    }

    private static BigInteger floorDivide(BigInteger dividend, BigInteger divisor) {
        return dividend.subtract(dividend.mod(divisor)).divide(divisor);
    }
}
