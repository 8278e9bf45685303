package dev.lifekit.internal.space;

import dev.lifekit.Bounds;
import java.util.Optional;

/** A bounding box that grows to include every cell that is added to it. */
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

    /** The first column that holds a cell. */
    public long left() {
        return left;
    }

    /** The first row that holds a cell. */
    public long top() {
        return top;
    }

    /** The last column that holds a cell. */
    public long right() {
        return right;
    }

    /** The last row that holds a cell. */
    public long bottom() {
        return bottom;
    }

    public void clear() {
        left = top = Long.MAX_VALUE;
        right = bottom = Long.MIN_VALUE;
    }

    /** Returns the box, or nothing if a cell lies beyond the coordinate range. */
    public Optional<Bounds> ifInRange() {
        boolean inRange = Math.min(left, top) >= -Coordinates.MAX && Math.max(right, bottom) <= Coordinates.MAX;
        return inRange ? Optional.of(toBounds()) : Optional.empty();
    }

    public Bounds toBounds() {
        return left > right ? Areas.NONE : Bounds.of(left, top, right - left + 1, bottom - top + 1);
    }
}
