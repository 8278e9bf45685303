package dev.lifekit;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A rectangle of cells. */
public final class Bounds {
    /**
     * Every edge of a rectangle must be less than this distance from the origin. Cells can lie only half as far out;
     * the extra room lets a viewport extend past the outermost cells.
     */
    private static final long REACH = 1L << 62;

    private final long x;
    private final long y;
    private final long width;
    private final long height;

    private Bounds(long x, long y, long width, long height) {
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
    }

    /**
     * Returns the rectangle whose top-left cell is (x, y).
     *
     * @throws IllegalArgumentException if a side is negative, or an edge lies 2<sup>62</sup> or more from the origin
     */
    public static Bounds of(long x, long y, long width, long height) {
        if (!isValid(x, width) || !isValid(y, height)) {
            throw new IllegalArgumentException("A rectangle needs sides of 0 or more and edges within 2^62 of the"
                    + " origin, not " + new Bounds(x, y, width, height));
        }
        return new Bounds(x, y, width, height);
    }

    private static boolean isValid(long start, long length) {
        return start > -REACH && start < REACH && length >= 0 && length < REACH - start;
    }

    /** Returns the x of the left column. */
    public long x() {
        return x;
    }

    /** Returns the y of the top row. */
    public long y() {
        return y;
    }

    /** Returns the number of columns. */
    public long width() {
        return width;
    }

    /** Returns the number of rows. */
    public long height() {
        return height;
    }

    /** Tells whether this rectangle has no cells. */
    public boolean isEmpty() {
        return width == 0 || height == 0;
    }

    /** Tells whether cell (x, y) lies in this rectangle. */
    public boolean contains(long x, long y) {
        return x >= this.x && y >= this.y && x < this.x + width && y < this.y + height;
    }

    /**
     * Tells whether every cell of {@code other} lies in this rectangle. That is always true if {@code other} is empty.
     */
    public boolean contains(Bounds other) {
        return other.isEmpty()
                || (contains(other.x, other.y) && contains(other.x + other.width - 1, other.y + other.height - 1));
    }

    @Override
    @SuppressWarnings("exports") // javac warns because this public API uses @Nullable, from an optional module
    public boolean equals(@Nullable Object other) {
        return other instanceof Bounds that
                && x == that.x
                && y == that.y
                && width == that.width
                && height == that.height;
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(new long[] {x, y, width, height});
    }

    /** Returns text such as {@code 3x2 at (-1, 5)}. */
    @Override
    public String toString() {
        return width + "x" + height + " at (" + x + ", " + y + ")";
    }
}
