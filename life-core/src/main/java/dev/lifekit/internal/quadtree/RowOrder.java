package dev.lifekit.internal.quadtree;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_LEVEL;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_SIDE;

import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.support.Budget;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Visits the cells of a tree row by row, and each row from the left. It works on <em>bands</em>: a band is the list of
 * non-empty nodes that cover the same rows. Each band is split into an upper and a lower band until its nodes are
 * leaves. Empty space costs nothing. All cells must lie within 2^62 of the origin.
 */
public final class RowOrder {
    /**
     * A list of non-empty nodes of one level that all cover the same rows, from row y down. They are stored in
     * {@code items[start..end)}.
     */
    private record Band(int start, int end, int level, long y) {}

    private final Nodes nodes;
    private final Budget budget;
    private final Deque<Band> waiting = new ArrayDeque<>();
    private long[] items; // two longs for each node still to be visited: its left x and its handle
    private int end;
    private Band leaves = new Band(0, 0, LEAF_LEVEL, 0);
    private int row = LEAF_SIDE;
    private int item;

    public RowOrder(Quadtree tree, Budget budget) {
        this.budget = budget;
        items = budget.longs(32);
        nodes = tree.nodes();
        int top = TreeWalk.quadrantLevel(tree.level());
        for (int west = 2; west >= 0; west -= 2) {
            int start = end;
            add(TreeWalk.left(west, top), TreeWalk.quadrant(nodes, tree.root(), tree.level(), west));
            add(0, TreeWalk.quadrant(nodes, tree.root(), tree.level(), west + 1));
            endBand(start, top, TreeWalk.top(west, top));
        }
    }

    /** Visits the next 16-cell row of a leaf, skipping rows with no live cell, or returns false if there is none. */
    public boolean visitNext(RowVisitor visitor) {
        while (row < LEAF_SIDE || findLeaves()) {
            long x = items[item];
            long y = leaves.y() + row;
            long cells = nodes.row((int) items[item + 1], row);
            item += 2;
            if (item == leaves.end()) {
                item = leaves.start();
                row++;
            }
            if (cells != 0) {
                visitor.visit(x, y, cells);
                return true;
            }
        }
        return false;
    }

    private boolean findLeaves() {
        while (!waiting.isEmpty()) {
            Band band = waiting.pop();
            end = band.end();
            if (band.level() == LEAF_LEVEL) {
                leaves = band;
                row = 0;
                item = band.start();
                return true;
            }
            long half = 1L << (band.level() - 1);
            for (int west = 2; west >= 0; west -= 2) {
                int start = end;
                for (int i = band.start(); i < band.end(); i += 2) {
                    add(items[i], nodes.child((int) items[i + 1], west));
                    add(items[i] + half, nodes.child((int) items[i + 1], west + 1));
                }
                endBand(start, band.level() - 1, band.y() + (west >> 1) * half);
            }
        }
        return false;
    }

    private void add(long x, int node) {
        if (node != EMPTY) {
            items = budget.atLeast(items, end + 2L);
            items[end++] = x;
            items[end++] = node;
        }
    }

    private void endBand(int start, int level, long y) {
        if (start < end) {
            waiting.push(new Band(start, end, level, y));
        }
    }
}
