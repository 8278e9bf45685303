package dev.lifekit.internal.space;

import dev.lifekit.Bounds;

/** The range in which cells can be addressed. It leaves room to add or subtract any two coordinates. */
public final class Coordinates {
    public static final long MAX = 1L << 61;
    public static final Bounds RANGE = Bounds.of(-MAX, -MAX, 2 * MAX + 1, 2 * MAX + 1);

    /** The range, and the rim just beyond it in which the driver looks for births before it allows a generation. */
    public static final Bounds EVERYWHERE = Bounds.of(-MAX - 1024, -MAX - 1024, 2 * MAX + 2049, 2 * MAX + 2049);

    private Coordinates() {}

    public static void require(long x, long y) {
        if (!RANGE.contains(x, y)) {
            throw new IllegalArgumentException("Cell (" + x + ", " + y + ") is outside the range -2^61 to 2^61");
        }
    }
}
