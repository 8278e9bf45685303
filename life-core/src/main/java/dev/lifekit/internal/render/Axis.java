package dev.lifekit.internal.render;

import java.math.BigInteger;

/**
 * The horizontal or the vertical axis of a viewport, which maps pixels to cells. At least one of {@code pixelsPerCell}
 * and {@code cellsPerPixel} is 1.
 *
 * <p>Think of the whole universe drawn at this zoom as one vast picture, of which the view shows a region. Panning
 * and zooming are computed exactly in that picture, which may have more pixels than a long can count.
 *
 * @param start the first cell that is wholly or partly in view
 * @param hidden how many pixels of cell {@code start} are cut off by the left or top edge of the view
 * @param reach how far from the origin, in cells, the view may extend
 */
public record Axis(long start, int hidden, int pixels, int pixelsPerCell, long cellsPerPixel, long reach) {
    /**
     * Returns this axis moved so that the middle of the view is the middle of the {@code length} cells that start at
     * cell {@code first}.
     */
    public Axis centredOn(long first, long length) {
        BigInteger middle = big(first)
                .shiftLeft(1)
                .add(big(length))
                .multiply(big(pixelsPerCell))
                .shiftRight(1);
        return startingAt(middle.subtract(big(pixels * cellsPerPixel / 2)));
    }

    /** Counts the cells that are wholly or partly in view. */
    public long cells() {
        return pixels == 0 ? 0 : (hidden + (pixels + (pixelsPerCell - 1L))) / pixelsPerCell * cellsPerPixel;
    }

    public long cellAt(long pixel) {
        return Math.addExact(start, Math.multiplyExact(Math.floorDiv(hidden + pixel, pixelsPerCell), cellsPerPixel));
    }

    /** Returns the position of {@code pixel} within the cell that it shows, which is 0 for the cell's first pixel. */
    public int withinCell(long pixel) {
        return Math.floorMod(hidden + pixel, pixelsPerCell);
    }

    /**
     * Returns the first pixel that shows a cell, clamped to the range of an int. The result is moved left by
     * {@code cellsBack} cells plus {@code pixelsBack} pixels, which is how rows of hexagons are staggered. For square
     * cells, both are 0.
     */
    public int pixelOf(long cell, long cellsBack, int pixelsBack) {
        long origin = start + cellsBack;
        long distance = cell - origin;
        boolean overflowed = (distance < 0) != (cell < origin);
        // Compute the pixel as a double to avoid overflow. A double is exact for any pixel that fits in an int.
        double steps = overflowed
                ? floorDivide(big(cell).subtract(big(origin)), cellsPerPixel).doubleValue()
                : (double) Math.floorDiv(distance, cellsPerPixel);
        return (int) (steps * pixelsPerCell - hidden - pixelsBack);
    }

    public Axis panned(int by) {
        return startingAt(place().add(big(by).multiply(big(cellsPerPixel))));
    }

    /**
     * Returns this axis with a new length in pixels, and the same point in the middle. The view may extend only
     * {@code reach} cells to each side of the origin, and the caller must check that the new length fits in that.
     */
    public Axis resized(int newPixels) {
        return new Axis(start, hidden, newPixels, pixelsPerCell, cellsPerPixel, reach)
                .panned(pixels / 2 - newPixels / 2);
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
        return new Axis(0, 0, pixels, newPixelsPerCell, newCellsPerPixel, reach)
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
        BigInteger end = big(reach).multiply(big(pixelsPerCell));
        BigInteger kept = place.min(end.subtract(big(pixels * cellsPerPixel))).max(end.negate());
        return new Axis(
                floorDivide(kept, pixelsPerCell).longValue(),
                kept.mod(big(pixelsPerCell)).intValue(),
                pixels,
                pixelsPerCell,
                cellsPerPixel,
                reach);
    }

    private static BigInteger floorDivide(BigInteger dividend, long divisor) {
        return dividend.subtract(dividend.mod(big(divisor))).divide(big(divisor));
    }

    private static BigInteger big(long value) {
        return BigInteger.valueOf(value);
    }
}
