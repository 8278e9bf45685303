package dev.lifekit.internal.render;

import java.math.BigInteger;

/**
 * The horizontal or the vertical axis of a viewport, which says what cells its pixels show. At least one of
 * {@code pixelsPerCell} and {@code cellsPerPixel} is 1.
 *
 * <p>Think of the whole universe drawn at this zoom as one vast picture, of which the view shows a region. Moves are
 * worked out exactly in that picture, which may have more pixels than a long can count. They stop at the largest
 * coordinate that a {@code Bounds} can hold.
 *
 * @param start the first cell that is wholly or partly in view
 * @param hidden how many pixels of that cell lie before the view
 */
public record Axis(long start, int hidden, int pixels, int pixelsPerCell, long cellsPerPixel) {
    /** The greatest coordinate that the edge of a rectangle may have. */
    private static final long REACH = (1L << 62) - 1;

    /** Returns the most cells per pixel to which a view can zoom out, if it is {@code pixels} long on this axis. */
    public static long mostCellsPerPixel(int pixels) {
        return 2 * REACH / Math.max(1, pixels);
    }

    /** Returns an axis that is centred on the {@code length} cells that start at {@code first}. */
    public static Axis centred(long first, long length, int pixels, int pixelsPerCell, long cellsPerPixel) {
        BigInteger middle = big(first)
                .shiftLeft(1)
                .add(big(length))
                .multiply(big(pixelsPerCell))
                .shiftRight(1);
        return new Axis(0, 0, pixels, pixelsPerCell, cellsPerPixel)
                .startingAt(middle.subtract(big(pixels * cellsPerPixel / 2)));
    }

    /** Counts the cells that are wholly or partly in view. */
    public long cells() {
        return pixels == 0 ? 0 : (hidden + (pixels + (pixelsPerCell - 1L))) / pixelsPerCell * cellsPerPixel;
    }

    public long cellAt(int pixel) {
        return Math.addExact(
                start, Math.multiplyExact(Math.floorDiv((long) hidden + pixel, pixelsPerCell), cellsPerPixel));
    }

    public int pixelOf(long cell) {
        long distance = cell - start;
        if ((distance < 0) != (cell < start)) { // the subtraction overflowed
            return saturated(
                    floorDivide(big(cell).subtract(big(start)), cellsPerPixel).doubleValue());
        }
        // The pixel is computed as a double to avoid overflow. That loses no precision when the pixel fits in an int.
        long steps = Math.floorDiv(distance, cellsPerPixel);
        return saturated((double) steps * pixelsPerCell - hidden);
    }

    private static int saturated(double pixel) {
        return (int) pixel;
    }

    public Axis panned(int by) {
        return startingAt(place().add(big(by).multiply(big(cellsPerPixel))));
    }

    /**
     * Changes the number of pixels, and keeps the same point in the middle. The caller must make sure that the zoom is
     * within {@link #mostCellsPerPixel} for the new size.
     */
    public Axis resized(int newPixels) {
        return new Axis(start, hidden, newPixels, pixelsPerCell, cellsPerPixel).panned(pixels / 2 - newPixels / 2);
    }

    /**
     * Changes the zoom, so that the point at the centre of {@code pixel} stays in that pixel. When zoomed out, each new
     * pixel starts at a coordinate that is a multiple of its size in cells. So a pattern looks the same whatever moves
     * led to the view.
     */
    public Axis zoomed(int pixel, int newPixelsPerCell, long newCellsPerPixel) {
        BigInteger twicePoint = place().shiftLeft(1).add(big(2L * pixel + 1).multiply(big(cellsPerPixel)));
        BigInteger newPoint = floorDivide(twicePoint.multiply(big(newPixelsPerCell)), 2L * pixelsPerCell);
        BigInteger firstPixel = floorDivide(newPoint, newCellsPerPixel).subtract(big(pixel));
        return new Axis(0, 0, pixels, newPixelsPerCell, newCellsPerPixel)
                .startingAt(firstPixel.multiply(big(newCellsPerPixel)));
    }

    /**
     * The distance from the origin to the start of the view: in pixels if the view is zoomed in, and otherwise in
     * cells.
     */
    private BigInteger place() {
        return big(start).multiply(big(pixelsPerCell)).add(big(hidden));
    }

    private Axis startingAt(BigInteger place) {
        BigInteger end = big(REACH).multiply(big(pixelsPerCell));
        BigInteger kept = place.min(end.subtract(big(pixels * cellsPerPixel))).max(end.negate());
        return new Axis(
                floorDivide(kept, pixelsPerCell).longValue(),
                kept.mod(big(pixelsPerCell)).intValue(),
                pixels,
                pixelsPerCell,
                cellsPerPixel);
    }

    private static BigInteger floorDivide(BigInteger dividend, long divisor) {
        return dividend.subtract(dividend.mod(big(divisor))).divide(big(divisor));
    }

    private static BigInteger big(long value) {
        return BigInteger.valueOf(value);
    }
}
