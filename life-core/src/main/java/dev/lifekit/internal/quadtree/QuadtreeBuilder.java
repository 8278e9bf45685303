package dev.lifekit.internal.quadtree;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_LEVEL;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_SIDE;

import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.support.Memory;
import dev.lifekit.internal.support.TupleIndex;
import java.util.Arrays;

/**
 * Collects cells in any order into leaves, then sorts the leaves into a tree. Coordinates must lie within 2^62 of the
 * origin. Any method may throw {@code LimitExceededException} when the heap is full.
 */
public final class QuadtreeBuilder implements RowVisitor {
    private static final int X = 0;
    private static final int Y = 1;

    private final TupleIndex corners = TupleIndex.ofPairs();
    private long[] words = new long[16];
    private int lastLeaf = TupleIndex.ABSENT;

    /** Adds the cells (x + i, y) for each set bit i. */
    @Override
    public void visit(long x, long y, long cells) {
        int row = (int) y & 15;
        while (cells != 0) {
            int dead = Long.numberOfTrailingZeros(cells);
            x += dead;
            cells >>>= dead;
            int column = (int) x & 15;
            int leaf = leafAt(x - column, y - row);
            words[4 * leaf + (row >> 2)] |= ((cells << column) & 0xFFFF) << (LEAF_SIDE * (row & 3));
            x += LEAF_SIDE - column;
            cells >>>= LEAF_SIDE - column;
        }
    }

    /** How many 16x16 leaves hold cells so far. Each takes about 100 bytes until the tree is built. */
    public int leafCount() {
        return corners.size();
    }

    public Quadtree build() {
        int level = LEAF_LEVEL;
        int[] order = Memory.ints(corners.size());
        Arrays.setAll(order, leaf -> leaf);
        for (int leaf : order) {
            level = Math.max(level, quadrantLevel(corners.get(leaf, X), corners.get(leaf, Y), 0, 0));
        }
        NodeTable table = new NodeTable();
        return table.toTree(node(table, order, 0, order.length, level + 1, 0, 0), level + 1);
    }

    /** The least level at which the four squares around the origin hold all of these coordinates. */
    static int quadrantLevel(long... coordinates) {
        long magnitudes = LEAF_SIDE - 1;
        for (long coordinate : coordinates) {
            magnitudes |= coordinate < 0 ? ~coordinate : coordinate;
        }
        return Long.SIZE - Long.numberOfLeadingZeros(magnitudes);
    }

    private int leafAt(long x, long y) {
        // A reader goes along a row, so it mostly wants the same leaf again or the one made after it.
        if (lastLeaf == TupleIndex.ABSENT || !(isAt(lastLeaf, x, y) || isAt(++lastLeaf, x, y))) {
            lastLeaf = TupleIndex.ABSENT;
            words = Memory.atLeast(words, 4 * (corners.size() + 1L));
            lastLeaf = corners.intern(x, y);
        }
        return lastLeaf;
    }

    private boolean isAt(int leaf, long x, long y) {
        return leaf < corners.size() && corners.get(leaf, X) == x && corners.get(leaf, Y) == y;
    }

    /** Builds the node centred on (x, y) from the leaves {@code order[from..to)}. */
    private int node(NodeTable table, int[] order, int from, int to, int level, long x, long y) {
        if (from == to) {
            return EMPTY;
        }
        if (level == LEAF_LEVEL) {
            int at = 4 * order[from];
            return table.leaf(words[at], words[at + 1], words[at + 2], words[at + 3]);
        }
        int south = partition(order, from, to, Y, y);
        int northEast = partition(order, from, south, X, x);
        int southEast = partition(order, south, to, X, x);
        long quarter = 1L << (level - 2);
        return table.branch(
                node(table, order, from, northEast, level - 1, x - quarter, y - quarter),
                node(table, order, northEast, south, level - 1, x + quarter, y - quarter),
                node(table, order, south, southEast, level - 1, x - quarter, y + quarter),
                node(table, order, southEast, to, level - 1, x + quarter, y + quarter));
    }

    /** Moves the leaves that lie before {@code border} to the front, and returns where the others start. */
    private int partition(int[] order, int from, int to, int axis, long border) {
        for (int i = from; i < to; i++) {
            int leaf = order[i];
            if (corners.get(leaf, axis) < border) {
                order[i] = order[from];
                order[from++] = leaf;
            }
        }
        return from;
    }
}
