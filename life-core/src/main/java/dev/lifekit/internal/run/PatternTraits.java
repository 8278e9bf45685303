package dev.lifekit.internal.run;

import dev.lifekit.Bounds;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.space.Coordinates;

/** Guesses from a pattern's tree, before any step, whether it was engineered. HashLife suits such patterns. */
final class PatternTraits {
    /** A pattern of this many leaves takes a cold JVM a tenth of a second to expand. */
    private static final double LARGE_LEAVES = 1 << 13;

    /** A leaf that is not shared takes 37 bytes in a tree. Below this, most leaves are repeats. */
    private static final double SHARED_LEAF_BYTES = 16;

    /** A leaf with fewer cells than this holds a few objects, and not chaos. */
    private static final double LOOSE_LEAF_CELLS = 16;

    /** If the bounding box has this many positions for each leaf with cells, three leaves in four are empty. */
    private static final double SPRAWLING_LEAF_AREA = 1024;

    private PatternTraits() {}

    /** Whether a pattern is large, and either repeats itself or is spread thinly over a wide area. */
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
