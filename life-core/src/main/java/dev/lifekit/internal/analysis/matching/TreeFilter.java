package dev.lifekit.internal.analysis.matching;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_LEVEL;

import dev.lifekit.CellVisitor;
import dev.lifekit.internal.quadtree.NodeTable;
import dev.lifekit.internal.quadtree.PaddedTree;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.quadtree.QuadtreeBuilder;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.LongMemo;
import dev.lifekit.internal.support.Stop;
import java.util.Arrays;
import java.util.function.BiConsumer;

/**
 * Computes an output quadtree from an input quadtree, as an image filter does. Cell (x, y) of the output is a function
 * of the small square of the input whose top-left corner is (x, y).
 *
 * <p>So a node of the output depends only on four nodes of the input: the one in the same place, and its neighbours to
 * the east, south and south-east. The output for each distinct group of four is computed once and cached.
 */
final class TreeFilter {
    private final Budget budget = Budget.ofHeap(Stop.ON_INTERRUPT);
    private final NodeTable result = new NodeTable(budget);
    private final LongMemo memo = new LongMemo(budget);
    private final PaddedTree source;
    private final int baseLevel;
    private final BiConsumer<NodeGroup, CellVisitor> rule;

    private TreeFilter(PaddedTree source, int baseLevel, BiConsumer<NodeGroup, CellVisitor> rule) {
        this.source = source;
        this.baseLevel = baseLevel;
        this.rule = rule;
    }

    /**
     * Returns an output tree in which each cell (x, y) is computed from the square of {@code tree} whose top-left
     * corner is (x, y). The output cell must be dead wherever that square is empty.
     *
     * @param side the side of that square, which must be below 2<sup>30</sup>
     * @param rule the function that computes the output. Given a 2x2 group of input nodes, it visits the live output
     *     cells in the area of the top-left node. Any cells that it visits outside that area are ignored.
     */
    static Quadtree apply(Quadtree tree, long side, BiConsumer<NodeGroup, CellVisitor> rule) {
        int baseLevel = Math.max(LEAF_LEVEL, Long.SIZE - Long.numberOfLeadingZeros(side - 1));
        // Each output cell is computed from the input cells to its south and east. So the output can extend north and
        // west of the input, and its tree needs one more level than the input's.
        int level = Math.max(tree.level(), baseLevel + 1) + 1;
        PaddedTree source = new PaddedTree(tree, level);
        TreeFilter filter = new TreeFilter(source, baseLevel, rule);
        int[] grid = new int[9];
        for (int q = 0; q < 4; q++) {
            grid[(q & 1) + 3 * (q >> 1)] = source.quadrant(q);
        }
        return filter.result.toTree(filter.branchOf(grid, level - 1), level);
    }

    /**
     * Given a 3x3 {@code grid} of nodes of the input tree, computes the branch of the output tree that lies in the same
     * place as the grid's top-left 2x2 nodes.
     */
    private int branchOf(int[] grid, int level) {
        int[] parts = new int[4];
        for (int q = 0; q < 4; q++) {
            int at = (q & 1) + 3 * (q >> 1);
            parts[q] = nodeOf(new int[] {grid[at], grid[at + 1], grid[at + 3], grid[at + 4]}, level);
        }
        return result.branch(parts[0], parts[1], parts[2], parts[3]);
    }

    private int nodeOf(int[] group, int level) {
        if ((group[0] | group[1] | group[2] | group[3]) == EMPTY) {
            return EMPTY;
        }
        long north = NodeTable.pack(group[0], group[1]);
        long south = NodeTable.pack(group[2], group[3]);
        long known = memo.get(north, south);
        if (known != LongMemo.UNKNOWN) {
            return (int) known;
        }
        if (level == baseLevel) {
            return (int) memo.put(north, south, baseOf(new NodeGroup(source, group, level)));
        }
        int[] grid = new int[9];
        Arrays.setAll(grid, i -> source.child(group[i % 3 / 2 + i / 6 * 2], i % 3 % 2 + i / 3 % 2 * 2));
        return (int) memo.put(north, south, branchOf(grid, level - 1));
    }

    private int baseOf(NodeGroup group) {
        budget.checkStop();
        try (Budget scope = budget.open()) {
            QuadtreeBuilder cells = new QuadtreeBuilder(scope);
            rule.accept(group, (x, y) -> {
                if (Math.min(x, y) >= 0 && Math.max(x, y) < group.half()) {
                    cells.visit(x, y, 1);
                }
            });
            return cells.buildNode(result, baseLevel);
        }
    }
}
