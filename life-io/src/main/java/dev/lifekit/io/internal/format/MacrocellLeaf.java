package dev.lifekit.io.internal.format;

import dev.lifekit.internal.quadtree.NodeTable;
import dev.lifekit.internal.quadtree.Nodes;

/**
 * Works on the leaves of a macrocell file. Each is a <em>bitmap</em> of 8x8 cells in a long, with cell (x, y) as bit 8y
 * + x. Four of them make one 16x16 leaf of our quadtrees.
 */
final class MacrocellLeaf {
    static final int LEVEL = 3;
    static final int SIDE = 1 << LEVEL;

    private MacrocellLeaf() {}

    static long row(long bitmap, int y) {
        return (bitmap >>> (SIDE * y)) & 0xFF;
    }

    static int toLeaf(NodeTable table, long nw, long ne, long sw, long se) {
        return table.leaf(word(nw, ne, 0), word(nw, ne, 4), word(sw, se, 0), word(sw, se, 4));
    }

    private static long word(long west, long east, int firstRow) {
        long word = 0;
        for (int y = 0; y < 4; y++) {
            word |= (row(west, firstRow + y) | (row(east, firstRow + y) << SIDE)) << (Nodes.LEAF_SIDE * y);
        }
        return word;
    }

    /** Returns the 8x8 bitmap whose top-left cell is (x, y) in a 16x16 leaf. Each long of {@code leaf} is four rows. */
    static long at(long[] leaf, int x, int y) {
        long bitmap = 0;
        for (int row = 0; row < SIDE; row++) {
            int bit = Nodes.LEAF_SIDE * (y + row) + x;
            bitmap |= (leaf[bit >> 6] >>> bit & 0xFF) << (SIDE * row);
        }
        return bitmap;
    }
}
