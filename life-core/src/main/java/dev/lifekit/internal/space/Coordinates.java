package dev.lifekit.internal.space;

import dev.lifekit.Bounds;

/** The range in which cells can be addressed. It leaves room to add or subtract any two coordinates. */
public final class Coordinates {
    public static final long MAX = 1L << 61;
    public static final Bounds RANGE = Bounds.of(-MAX, -MAX, 2 * MAX + 1, 2 * MAX + 1);

    private Coordinates() {}

    public static void require(long x, long y) {
        if (!RANGE.contains(x, y)) {
            throw new IllegalArgumentException("Cell (" + x + ", " + y + ") is outside the range -2^61 to 2^61");
        }
    }
}
