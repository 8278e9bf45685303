package dev.lifekit.internal.space;

import dev.lifekit.Bounds;

/** Arithmetic on rectangles. */
public final class Areas {
    public static final Bounds NONE = Bounds.of(0, 0, 0, 0);

    private Areas() {}

    /** The x of the first column to the right of the rectangle. */
    public static long right(Bounds area) {
        return area.x() + area.width();
    }

    /** The y of the first row below the rectangle. */
    public static long bottom(Bounds area) {
        return area.y() + area.height();
    }

    public static Bounds intersection(Bounds a, Bounds b) {
        long left = Math.max(a.x(), b.x());
        long top = Math.max(a.y(), b.y());
        long width = Math.min(right(a), right(b)) - left;
        long height = Math.min(bottom(a), bottom(b)) - top;
        return width > 0 && height > 0 ? Bounds.of(left, top, width, height) : NONE;
    }

    /** Returns a mask with bit i set for each column x + i that {@code area} covers. */
    public static long columnsIn(Bounds area, long x) {
        return bitsBelow(right(area) - x) & ~bitsBelow(area.x() - x);
    }

    static long bitsBelow(long count) {
        return count <= 0 ? 0 : count >= Long.SIZE ? -1 : (1L << count) - 1;
    }
}
