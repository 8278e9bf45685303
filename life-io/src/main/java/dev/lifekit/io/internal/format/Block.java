package dev.lifekit.io.internal.format;

import dev.lifekit.internal.quadtree.NodeTable;
import dev.lifekit.internal.quadtree.Nodes;

/** A macrocell's leaf: 8x8 cells in a long, with cell (x, y) as bit 8y + x. Four of them make one of our leaves. */
final class Block {
    static final int LEVEL = 3;
    static final int SIDE = 1 << LEVEL;

    private Block() {}

    static long row(long block, int y) {
        return (block >>> (SIDE * y)) & 0xFF;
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

    /** Returns the block whose corner is (x, y) in the four words of a leaf. */
    static long at(long[] leaf, int x, int y) {
        long block = 0;
        for (int row = 0; row < SIDE; row++) {
            int bit = Nodes.LEAF_SIDE * (y + row) + x;
            block |= (leaf[bit >> 6] >>> bit & 0xFF) << (SIDE * row);
        }
        return block;
    }
}
