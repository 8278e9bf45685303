package dev.lifekit.internal.space;

import dev.lifekit.Bounds;

/**
 * The range in which cells can be addressed. It is small enough that adding or subtracting two coordinates cannot
 * overflow.
 */
public final class Coordinates {
    public static final long MAX = 1L << 61;
    public static final Bounds RANGE = Bounds.of(-MAX, -MAX, 2 * MAX + 1, 2 * MAX + 1);

    /**
     * The coordinate range plus a border of 1024 cells. Scanning this area also finds cells that were born just outside
     * the range.
     */
    public static final Bounds EVERYWHERE = Bounds.of(-MAX - 1024, -MAX - 1024, 2 * MAX + 2049, 2 * MAX + 2049);

    private Coordinates() {}

    public static void require(long x, long y) {
        if (!RANGE.contains(x, y)) {
            throw new IllegalArgumentException("Cell (" + x + ", " + y + ") is outside the range -2^61 to 2^61");
        }
    }
}
