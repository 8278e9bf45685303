package dev.lifekit.internal.quadtree;

/**
 * A store of quadtree nodes, named by {@code int} handles.
 *
 * <p>A node of level k is a square of side 2^k. Level 4 is a leaf: 16x16 cells in four words of four rows each, so that
 * cell (x, y) is bit 16(y mod 4) + x of word y / 4. A higher node is four handles of the level below:
 *
 * <pre>
 *   0 NW | 1 NE      Bit 0 of a quadrant's number says east and bit 1 says south,
 *   -----+-----      so 3 - q is the quadrant opposite q.
 *   2 SW | 3 SE
 * </pre>
 *
 * <p>Handle 0 is the empty square of any level, and nothing else is empty. Equal squares have equal handles, which is
 * why a regular pattern of 10^20 cells takes a few kilobytes. A leaf and a higher node may have the same handle, since
 * readers always know the level. But two higher nodes of different levels have different handles, unless both are
 * empty.
 *
 * <p>A root of level k is centred on the origin: it covers -2^(k-1) to 2^(k-1) - 1 in both directions.
 */
public interface Nodes {
    int EMPTY = 0;
    int LEAF_LEVEL = 4;
    int LEAF_SIDE = 1 << LEAF_LEVEL;

    /** The level of the smallest root, which is four leaves around the origin. */
    int MIN_ROOT_LEVEL = LEAF_LEVEL + 1;

    /**
     * The highest level of a root. Algorithms recurse once for each level, and recursion to this depth fits in a
     * default thread stack.
     */
    int MAX_LEVEL = 1100;

    /** Returns a quadrant of a node above the leaves. Every quadrant of {@link #EMPTY} is empty. */
    int child(int node, int quadrant);

    /** Returns word 0 to 3 of a leaf. Every word of {@link #EMPTY} is 0. */
    long word(int leaf, int index);

    /** Returns row 0 to 15 of a leaf, with cell x as bit x. */
    default long row(int leaf, int y) {
        return (word(leaf, y >> 2) >>> (LEAF_SIDE * (y & 3))) & 0xFFFF;
    }
}
