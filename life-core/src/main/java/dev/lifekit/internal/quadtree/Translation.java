package dev.lifekit.internal.quadtree;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_LEVEL;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_SIDE;

import dev.lifekit.internal.support.LongMemo;
import java.math.BigInteger;

/**
 * Moves a tree. Each node of the result is a window on a 2x2 group of old nodes of its own level. All windows of a level
 * have the same offset, so equal groups give equal results and shared structure stays shared.
 */
final class Translation {
    private final NodeTable result = new NodeTable();
    private final LongMemo memo = new LongMemo();
    private final Padded source;
    private final BigInteger offsetX;
    private final BigInteger offsetY;

    private Translation(Padded source, BigInteger offsetX, BigInteger offsetY) {
        this.source = source;
        this.offsetX = offsetX;
        this.offsetY = offsetY;
    }

    static Quadtree apply(Quadtree tree, BigInteger dx, BigInteger dy) {
        int level = Math.max(tree.level(), Math.max(dx.bitLength(), dy.bitLength()) + 1) + 1;
        BigInteger half = BigInteger.ONE.shiftLeft(level - 1);
        Padded source = new Padded(tree, level + 1);
        Translation move = new Translation(source, half.subtract(dx), half.subtract(dy));
        int root = move.window(source.quadrant(0), source.quadrant(1), source.quadrant(2), source.quadrant(3), level);
        return move.result.toTree(root, level);
    }

    private int window(int nw, int ne, int sw, int se, int level) {
        // A window that lines up with its group sees only one side of it; forgetting the other finds more repeats.
        if (isAligned(offsetX, level)) {
            ne = se = EMPTY;
        }
        if (isAligned(offsetY, level)) {
            sw = se = EMPTY;
        }
        if ((nw | ne | sw | se) == EMPTY) {
            return EMPTY;
        }
        if (level == LEAF_LEVEL) {
            return leafWindow(nw, ne, sw, se);
        }
        long north = NodeTable.pack(nw, ne);
        long south = NodeTable.pack(sw, se);
        long known = memo.get(north, south);
        if (known != LongMemo.UNKNOWN) {
            return (int) known;
        }
        int[] group = {nw, ne, sw, se};
        int[] parts = new int[4];
        for (int q = 0; q < 4; q++) {
            int x = (q & 1) + (offsetX.testBit(level - 1) ? 1 : 0);
            int y = (q >> 1) + (offsetY.testBit(level - 1) ? 1 : 0);
            parts[q] = window(
                    at(group, x, y), at(group, x + 1, y), at(group, x, y + 1), at(group, x + 1, y + 1), level - 1);
        }
        return (int) memo.put(north, south, result.branch(parts[0], parts[1], parts[2], parts[3]));
    }

    private static boolean isAligned(BigInteger offset, int level) {
        return offset.signum() == 0 || offset.getLowestSetBit() >= level;
    }

    /** One of the 4x4 children of a 2x2 group. */
    private int at(int[] group, int x, int y) {
        return source.child(group[(x >> 1) + (y & 2)], (x & 1) + 2 * (y & 1));
    }

    private int leafWindow(int nw, int ne, int sw, int se) {
        int left = offsetX.intValue() & 15;
        int top = offsetY.intValue() & 15;
        long[] words = new long[4];
        for (int y = 0; y < LEAF_SIDE; y++) {
            int from = (y + top) & 15;
            boolean north = y + top < LEAF_SIDE;
            long wide = source.row(north ? nw : sw, from) | (source.row(north ? ne : se, from) << LEAF_SIDE);
            words[y >> 2] |= ((wide >>> left) & 0xFFFF) << (LEAF_SIDE * (y & 3));
        }
        return result.leaf(words[0], words[1], words[2], words[3]);
    }
}
