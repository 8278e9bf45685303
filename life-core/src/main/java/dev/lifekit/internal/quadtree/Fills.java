package dev.lifekit.internal.quadtree;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_LEVEL;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_SIDE;

import dev.lifekit.Bounds;
import dev.lifekit.internal.support.Budget;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongBinaryOperator;

/** Builds the tree of a rectangle from the top down, so that it needs almost no memory beyond the finished tree. */
public final class Fills {
    private static final int LEAF_BYTES = 4 * Long.BYTES;

    /**
     * A cache key for filling a rectangle with live cells: a node's level, and the part of the node that lies in the
     * rectangle. Nodes with the same key have the same cells, so only one is built.
     */
    private record Coverage(int level, long left, long top, long right, long bottom) {}

    private final NodeTable table;
    private final Bounds area;
    private final LongBinaryOperator rows;
    private final boolean solid;
    private final Map<Coverage, Integer> nodeOfCoverage = new HashMap<>();

    private Fills(NodeTable table, Bounds area, LongBinaryOperator rows, boolean solid) {
        this.table = table;
        this.area = area;
        this.rows = rows;
        this.solid = solid;
    }

    /** Returns a rectangle of live cells. It takes a few nodes for each level, whatever its size. */
    public static Quadtree solid(Bounds area) {
        return new Fills(new NodeTable(Budget.ofHeap()), area, (x, y) -> -1, true).toTree();
    }

    /**
     * Returns a tree whose cells inside {@code area} come from {@code rows}. Given (x, y), that function returns a word
     * in which bit i is cell (x + i, y), for i from 0 to 15.
     */
    public static Quadtree of(Bounds area, LongBinaryOperator rows) {
        double leaves = Math.ceil(area.width() / (double) LEAF_SIDE) * Math.ceil(area.height() / (double) LEAF_SIDE);
        Budget budget = Budget.ofHeap();
        budget.require("The pattern", leaves * LEAF_BYTES);
        return new Fills(new NodeTable((long) leaves, budget), area, rows, false).toTree();
    }

    private Quadtree toTree() {
        if (area.isEmpty()) {
            return Quadtree.EMPTY;
        }
        int level = TreeAssembler.quadrantLevel(
                area.x(), area.y(), area.x() + area.width() - 1, area.y() + area.height() - 1);
        long half = 1L << level;
        return table.toTree(quadrants(-half, -half, level), level + 1);
    }

    private int quadrants(long x, long y, int level) {
        long side = 1L << level;
        return table.branch(
                node(x, y, level), node(x + side, y, level), node(x, y + side, level), node(x + side, y + side, level));
    }

    private int node(long x, long y, int level) {
        if (!TreeWalk.meets(area, x, y, level)) {
            return EMPTY;
        }
        if (level == LEAF_LEVEL) {
            return table.leaf(word(x, y), word(x, y + 4), word(x, y + 8), word(x, y + 12));
        }
        if (!solid) {
            return quadrants(x, y, level - 1);
        }
        long left = Math.max(area.x(), x);
        long top = Math.max(area.y(), y);
        long right = Math.min(area.x() + area.width(), x + (1L << level));
        long bottom = Math.min(area.y() + area.height(), y + (1L << level));
        Coverage coverage = new Coverage(level, left - x, top - y, right - x, bottom - y);
        Integer node = nodeOfCoverage.get(coverage);
        if (node == null) {
            node = quadrants(x, y, level - 1);
            nodeOfCoverage.put(coverage, node);
        }
        return node;
    }

    private long word(long x, long y) {
        long columns = (0xFFFFL << Math.max(area.x() - x, 0)) & 0xFFFF;
        columns &= 0xFFFFL >>> Math.max(x + LEAF_SIDE - area.x() - area.width(), 0);
        long word = 0;
        for (int row = 0; row < 4; row++) {
            if (y + row >= area.y() && y + row < area.y() + area.height()) {
                word |= (rows.applyAsLong(x, y + row) & columns) << (LEAF_SIDE * row);
            }
        }
        return word;
    }
}
