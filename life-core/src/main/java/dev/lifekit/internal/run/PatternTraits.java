package dev.lifekit.internal.run;

import dev.lifekit.Bounds;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.space.Coordinates;

/**
 * Guesses from a pattern's quadtree whether the pattern was designed, as opposed to random. HashLife suits designed
 * patterns.
 */
final class PatternTraits {
    /**
     * A pattern with at least this number of leaves counts as large, because it is slow to copy into a direct engine.
     * That takes a tenth of a second in a JVM that has just started.
     */
    private static final double LARGE_LEAVES = 1 << 13;

    /**
     * If a pattern's quadtree takes fewer bytes than this for each non-empty 16x16 square, most of the squares are
     * equal and share a leaf. Without sharing, each square would take 37 bytes.
     */
    private static final double SHARED_LEAF_BYTES = 16;

    /** A leaf with fewer live cells than this probably holds a few separate objects, and not a chaotic region. */
    private static final double LOOSE_LEAF_CELLS = 16;

    /**
     * A pattern counts as thinly spread if the area of its bounding box, divided by its number of non-empty leaves, is
     * more than this. One leaf has an area of 256 cells.
     */
    private static final double SPRAWLING_LEAF_AREA = 1024;

    private PatternTraits() {}

    /**
     * Whether a pattern is large, and either consists mostly of identical leaves or is spread thinly over a wide area.
     */
    static boolean suitHashLife(Quadtree cells) {
        double leaves = cells.leafCount();
        if (leaves < LARGE_LEAVES || cells.bytes() < SHARED_LEAF_BYTES * leaves) {
            return leaves >= LARGE_LEAVES;
        }
        Bounds box = cells.bounds().orElse(Coordinates.RANGE);
        return cells.population().doubleValue() < LOOSE_LEAF_CELLS * leaves
                && (double) box.width() * box.height() > SPRAWLING_LEAF_AREA * leaves;
    }
}
