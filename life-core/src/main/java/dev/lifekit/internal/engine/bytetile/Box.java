package dev.lifekit.internal.engine.bytetile;

/** A rectangle that grows, measured from a tile's corner. Right and bottom are just past it. */
final class Box {
    int left;
    int top;
    int right;
    int bottom;

    Box() {
        clear();
    }

    boolean isEmpty() {
        return left >= right;
    }

    void clear() {
        left = top = Integer.MAX_VALUE;
        right = bottom = Integer.MIN_VALUE;
    }

    void include(int otherLeft, int otherTop, int otherRight, int otherBottom) {
        left = Math.min(left, otherLeft);
        top = Math.min(top, otherTop);
        right = Math.max(right, otherRight);
        bottom = Math.max(bottom, otherBottom);
    }

    void include(Box other) {
        include(other.left, other.top, other.right, other.bottom);
    }

    /** Includes some rows of a column of words, as wide as the lanes that are not 0 in {@code lanes}. */
    void includeLanes(int column, long lanes, int firstRow, int endRow) {
        int x = column * Lanes.COUNT;
        include(
                x + Long.numberOfTrailingZeros(lanes) / 8,
                firstRow,
                x + Lanes.COUNT - Long.numberOfLeadingZeros(lanes) / 8,
                endRow);
    }

    int firstColumn() {
        return left / Lanes.COUNT;
    }

    /** The column of words just past the box. */
    int endColumn() {
        return (right + Lanes.COUNT - 1) / Lanes.COUNT;
    }

    int height() {
        return bottom - top;
    }
}
