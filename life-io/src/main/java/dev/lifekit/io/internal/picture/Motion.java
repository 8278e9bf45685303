package dev.lifekit.io.internal.picture;

import dev.lifekit.Viewport;
import java.math.BigInteger;

/** The speed at which the view of a GIF moves: by (dx, dy) cells in every {@code period} generations. */
public record Motion(long dx, long dy, long period) {
    public static final Motion NONE = new Motion(0, 0, 1);

    /**
     * Returns the view {@code start}, moved at this speed for {@code generations}. It can move by a fraction of a cell,
     * so a spaceship with the same speed stays at one place in the picture.
     */
    Viewport viewAfter(BigInteger generations, Viewport start) {
        if (dx == 0 && dy == 0) {
            return start;
        }
        BigInteger[] right =
                generations.multiply(BigInteger.valueOf(dx)).divideAndRemainder(BigInteger.valueOf(period));
        BigInteger[] down = generations.multiply(BigInteger.valueOf(dy)).divideAndRemainder(BigInteger.valueOf(period));
        // Split the distance moved into whole cells, which choose the cell at the view's corner, and a fraction of a
        // cell, which becomes an offset in pixels.
        double rows = down[1].doubleValue() / period;
        double columns = right[1].doubleValue() / period - (start.isHexagonal() ? rows / 2 : 0);
        boolean showsFractions = start.cellsPerPixel() == 1;
        long x = start.cellX(0, 0);
        long y = start.cellY(0, 0);
        return Views.placing(
                Math.addExact(x, right[0].longValueExact()),
                Math.addExact(y, down[0].longValueExact()),
                start.pixelX(x, y) - (showsFractions ? (int) Math.round(columns * start.pixelsPerCell()) : 0),
                start.pixelY(y) - (showsFractions ? (int) Math.round(rows * Views.rowHeight(start)) : 0),
                start);
    }
}
