package dev.lifekit.io.internal.format;

import static dev.lifekit.internal.quadtree.Nodes.LEAF_LEVEL;

import dev.lifekit.internal.quadtree.NodeTable;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.quadtree.QuadtreeBuilder;
import dev.lifekit.internal.support.Budget;

/**
 * Builds a tree from the numbered nodes of a macrocell file. A node of up to 8x8 cells is kept as a
 * {@link MacrocellLeaf} bitmap, and a larger one as a handle in a {@link NodeTable}. A node that was never defined is
 * empty.
 */
final class NumberedNodes {
    private final Budget budget;
    private final NodeTable table;
    private long[] values;

    NumberedNodes(Budget budget) {
        this.budget = budget;
        table = new NodeTable(budget);
        values = budget.longs(64);
    }

    void defineBitmap(int number, long bitmap) {
        set(number, bitmap);
    }

    /**
     * Stores a node of level 2 or more from a macrocell file. The file numbers its nodes in order: {@code number} is
     * this node's number, and {@code children} has those of its four quadrants.
     */
    void define(int number, int level, int[] children) {
        long nw = get(children[0]);
        long ne = get(children[1]);
        long sw = get(children[2]);
        long se = get(children[3]);
        if (level > LEAF_LEVEL) {
            set(number, table.branch((int) nw, (int) ne, (int) sw, (int) se));
        } else if (level == LEAF_LEVEL) {
            set(number, MacrocellLeaf.toLeaf(table, nw, ne, sw, se));
        } else {
            int half = 1 << (level - 1);
            set(number, nw | (ne << half) | ((sw | (se << half)) << (MacrocellLeaf.SIDE * half)));
        }
    }

    /** Returns the finished tree, with the given node as its root, centred on the origin. */
    Quadtree centred(int number, int level) {
        long root = get(number);
        if (level > LEAF_LEVEL) {
            return table.toTree((int) root, level);
        }
        QuadtreeBuilder small = new QuadtreeBuilder(budget);
        int half = (1 << level) / 2;
        for (int y = 0; y < 2 * half; y++) {
            small.visit(
                    -half,
                    (long) y - half,
                    level == LEAF_LEVEL ? table.row((int) root, y) : MacrocellLeaf.row(root, y));
        }
        return small.build();
    }

    private long get(int number) {
        return number < values.length ? values[number] : 0;
    }

    private void set(int number, long value) {
        values = budget.atLeast(values, number + 1L);
        values[number] = value;
    }
}
