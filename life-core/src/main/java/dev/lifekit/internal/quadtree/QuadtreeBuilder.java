package dev.lifekit.internal.quadtree;

import static dev.lifekit.internal.quadtree.Nodes.LEAF_LEVEL;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_SIDE;

import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.TupleIndex;

/**
 * Collects cells in any order into leaves, then sorts the leaves into a tree. Coordinates must lie within 2^62 of the
 * origin. Any method may throw what its {@link Budget} throws.
 */
public final class QuadtreeBuilder implements RowVisitor {
    private static final int X = 0;
    private static final int Y = 1;

    private final Budget budget;
    private final TupleIndex corners;
    private long[] words;
    private int lastLeaf = TupleIndex.ABSENT;

    public QuadtreeBuilder(Budget budget) {
        this.budget = budget;
        corners = TupleIndex.ofPairs(budget);
        words = budget.longs(16);
    }

    /** Adds the cells (x + i, y) for each set bit i. */
    @Override
    public void visit(long x, long y, long cells) {
        set(x, y, cells, true);
    }

    /** Adds those cells, or takes them away. */
    void set(long x, long y, long cells, boolean alive) {
        int row = (int) y & 15;
        while (cells != 0) {
            int dead = Long.numberOfTrailingZeros(cells);
            x += dead;
            cells >>>= dead;
            int column = (int) x & 15;
            int leaf = alive ? leafAt(x - column, y - row) : corners.find(x - column, y - row);
            if (leaf != TupleIndex.ABSENT) {
                int at = 4 * leaf + (row >> 2);
                long bits = ((cells << column) & 0xFFFF) << (LEAF_SIDE * (row & 3));
                words[at] = alive ? words[at] | bits : words[at] & ~bits;
            }
            x += LEAF_SIDE - column;
            cells >>>= LEAF_SIDE - column;
        }
    }

    /** How many 16x16 leaves hold cells so far. Each takes about 100 bytes until the tree is built. */
    public int leafCount() {
        return corners.size();
    }

    public Quadtree build() {
        try (Budget untilBuilt = budget.open()) {
            NodeTable table = new NodeTable(untilBuilt);
            return Assembly.of(table, corners, LEAF_LEVEL, leaf -> store(leaf, table));
        }
    }

    /** Builds one node of another tree instead. Its top-left cell is (0, 0), and all the cells must lie in it. */
    public int buildNode(NodeTable table, int level) {
        return Assembly.nodeOf(table, corners, LEAF_LEVEL, leaf -> store(leaf, table), level);
    }

    private int store(int leaf, NodeTable table) {
        int at = 4 * leaf;
        return table.leaf(words[at], words[at + 1], words[at + 2], words[at + 3]);
    }

    private int leafAt(long x, long y) {
        // A reader goes along a row, so it mostly wants the same leaf again or the one made after it.
        if (lastLeaf == TupleIndex.ABSENT || !(isAt(lastLeaf, x, y) || isAt(++lastLeaf, x, y))) {
            lastLeaf = TupleIndex.ABSENT;
            words = budget.atLeast(words, 4 * (corners.size() + 1L));
            lastLeaf = corners.intern(x, y);
        }
        return lastLeaf;
    }

    private boolean isAt(int leaf, long x, long y) {
        return leaf < corners.size() && corners.get(leaf, X) == x && corners.get(leaf, Y) == y;
    }
}
