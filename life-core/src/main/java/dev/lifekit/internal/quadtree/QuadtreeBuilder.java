package dev.lifekit.internal.quadtree;

import static dev.lifekit.internal.quadtree.Nodes.LEAF_LEVEL;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_SIDE;

import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.TupleIndex;
import org.jspecify.annotations.Nullable;

/**
 * Builds a tree from cells. Coordinates must lie within 2^62 of the origin. Any method may throw what its
 * {@link Budget} throws.
 *
 * <p>Cells may come in any order. Each leaf is then found by its position in a hash table, and {@link TreeAssembler}
 * sorts the leaves into a tree at the end. Cells that are known to come in row order, as in most files, go to
 * {@link RowOrderLeaves} instead.
 */
public final class QuadtreeBuilder implements RowVisitor {
    private static final int X = 0;
    private static final int Y = 1;

    private final Budget budget;
    private final TupleIndex corners;
    private long[] words;
    private int lastLeaf = TupleIndex.ABSENT;

    /**
     * The faster builder for cells that come in row order, or null if they may come in any order. If it is present, it
     * takes all the cells, and {@code corners} and {@code words} stay empty.
     */
    private final @Nullable RowOrderLeaves rowOrder;

    /** Makes a builder that takes cells in any order. */
    public QuadtreeBuilder(Budget budget) {
        this(budget, false);
    }

    /**
     * Makes a builder. If {@code inRowOrder} is true, cells must come row by row and each row from the left, and none
     * can be removed.
     */
    QuadtreeBuilder(Budget budget, boolean inRowOrder) {
        rowOrder = inRowOrder ? new RowOrderLeaves(budget) : null;
        this.budget = budget;
        corners = TupleIndex.ofPairs(budget);
        words = budget.longs(16);
    }

    /** Adds the cells (x + i, y) for each set bit i. */
    @Override
    public void visit(long x, long y, long cells) {
        if (rowOrder != null) {
            rowOrder.add(x, y, cells);
        } else {
            set(x, y, cells, true);
        }
    }

    /**
     * Adds the cells (x + i, y) for each set bit i, or removes them if {@code alive} is false. The builder must not
     * have been made with {@code inRowOrder} set.
     */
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

    /**
     * How many 16x16 leaves hold cells so far. If cells come in any order, each takes about 100 bytes until the tree is
     * built. If they come in row order, the number may be too low until then.
     */
    public int leafCount() {
        return rowOrder != null ? rowOrder.leafCount() : corners.size();
    }

    public Quadtree build() {
        if (rowOrder != null) {
            return rowOrder.build();
        }
        try (Budget untilBuilt = budget.open()) {
            NodeTable table = new NodeTable(untilBuilt);
            return TreeAssembler.of(table, corners, LEAF_LEVEL, leaf -> store(leaf, table));
        }
    }

    /**
     * Adds the collected cells to {@code table} as one node, and returns its handle. The node's top-left cell is (0,
     * 0), and all the cells must lie in it.
     */
    public int buildNode(NodeTable table, int level) {
        return TreeAssembler.nodeOf(table, corners, LEAF_LEVEL, leaf -> store(leaf, table), level);
    }

    private int store(int leaf, NodeTable table) {
        int at = 4 * leaf;
        return table.leaf(words[at], words[at + 1], words[at + 2], words[at + 3]);
    }

    private int leafAt(long x, long y) {
        // Callers usually go along a row. So before a hash look-up, try the leaf that was used last and the one created
        // after it.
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
