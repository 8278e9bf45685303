package dev.lifekit.internal.space;

import dev.lifekit.Bounds;

/** Grows to hold every cell that it is shown. */
public final class BoundingBox implements RowVisitor {
    private long left = Long.MAX_VALUE;
    private long top = Long.MAX_VALUE;
    private long right = Long.MIN_VALUE;
    private long bottom = Long.MIN_VALUE;

    public void include(long x, long y) {
        left = Math.min(left, x);
        right = Math.max(right, x);
        top = Math.min(top, y);
        bottom = Math.max(bottom, y);
    }

    public void include(Bounds area) {
        if (!area.isEmpty()) {
            include(area.x(), area.y());
            include(area.x() + area.width() - 1, area.y() + area.height() - 1);
        }
    }

    @Override
    public void visit(long x, long y, long cells) {
        include(x + Long.numberOfTrailingZeros(cells), y);
        include(x + 63 - Long.numberOfLeadingZeros(cells), y);
    }

    public boolean isInRange() {
        return Math.min(left, top) >= -Coordinates.MAX && Math.max(right, bottom) <= Coordinates.MAX;
    }

    public Bounds toBounds() {
        return left > right ? Bounds.of(0, 0, 0, 0) : Bounds.of(left, top, right - left + 1, bottom - top + 1);
    }
}
