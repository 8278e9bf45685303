package dev.lifekit.internal.quadtree;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_LEVEL;

import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.LongMemo;

/**
 * Copies a root from any store into a new tree. It can swap x with y, and then mirror either axis about the root's
 * centre.
 */
final class Reflection {
    private final NodeTable result;
    private final LongMemo memo;
    private final Nodes source;
    private final boolean swap;
    private final boolean mirrorX;
    private final boolean mirrorY;

    Reflection(Nodes source, boolean swap, boolean mirrorX, boolean mirrorY, Budget budget) {
        result = new NodeTable(budget);
        memo = new LongMemo(budget);
        this.source = source;
        this.swap = swap;
        this.mirrorX = mirrorX;
        this.mirrorY = mirrorY;
    }

    Quadtree apply(int root, int level) {
        return result.toTree(reflect(root, level), level);
    }

    private int reflect(int node, int level) {
        if (node == EMPTY) {
            return EMPTY;
        }
        if (level == LEAF_LEVEL) {
            return reflectLeaf(node);
        }
        long known = memo.get(node, level);
        if (known != LongMemo.UNKNOWN) {
            return (int) known;
        }
        int[] parts = new int[4];
        for (int q = 0; q < 4; q++) {
            parts[destination(q & 1, q >> 1, 2)] = reflect(source.child(node, q), level - 1);
        }
        return (int) memo.put(node, level, result.branch(parts[0], parts[1], parts[2], parts[3]));
    }

    private int reflectLeaf(int leaf) {
        if (!swap && !mirrorX && !mirrorY) {
            return result.leaf(source.word(leaf, 0), source.word(leaf, 1), source.word(leaf, 2), source.word(leaf, 3));
        }
        long[] words = new long[4];
        for (int y = 0; y < Nodes.LEAF_SIDE; y++) {
            for (long row = source.row(leaf, y); row != 0; row &= row - 1) {
                int cell = destination(Long.numberOfTrailingZeros(row), y, Nodes.LEAF_SIDE);
                words[cell >> 6] |= 1L << cell;
            }
        }
        return result.leaf(words[0], words[1], words[2], words[3]);
    }

    /** Returns the index, counted row by row, to which this reflection moves position (x, y) of a square. */
    private int destination(int x, int y, int side) {
        int column = swap ? y : x;
        int row = swap ? x : y;
        return (mirrorY ? side - 1 - row : row) * side + (mirrorX ? side - 1 - column : column);
    }
}
