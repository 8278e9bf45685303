package dev.lifekit.internal.engine.patch.table;

/** A rectangle that can grow, measured from a tile's top-left cell. {@code right} and {@code bottom} are exclusive. */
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

    int width() {
        return right - left;
    }

    int height() {
        return bottom - top;
    }
}
