package dev.lifekit.internal.matching;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_LEVEL;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_SIDE;

import dev.lifekit.CellVisitor;
import dev.lifekit.internal.objects.Cells;
import dev.lifekit.internal.objects.Interrupts;
import dev.lifekit.internal.quadtree.NodeTable;
import dev.lifekit.internal.quadtree.Padded;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.support.LongMemo;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * Makes a tree in which each cell depends on the square of another tree that has it for a top-left corner. Each node then
 * depends on the node in its place and the three to the east and south of that, so equal groups of four are worked once.
 */
final class TreeFilter {
    private final NodeTable result = new NodeTable(0, Interrupts::check);
    private final LongMemo memo = new LongMemo();
    private final Padded source;
    private final int baseLevel;
    private final BiConsumer<NodeGroup, CellVisitor> rule;

    private TreeFilter(Padded source, int baseLevel, BiConsumer<NodeGroup, CellVisitor> rule) {
        this.source = source;
        this.baseLevel = baseLevel;
        this.rule = rule;
    }

    /**
     * Applies a rule under which an empty square gives a dead cell.
     *
     * @param side of the square, below 2<sup>30</sup>
     * @param rule names the live cells of the result in the top-left quarter of a group. Others are ignored.
     */
    static Quadtree apply(Quadtree tree, long side, BiConsumer<NodeGroup, CellVisitor> rule) {
        int baseLevel = Math.max(LEAF_LEVEL, Long.SIZE - Long.numberOfLeadingZeros(side - 1));
        int level =
                Math.max(tree.level(), baseLevel + 1) + 1; // leaves room for cells to the north and west of the tree
        Padded source = new Padded(tree, level);
        TreeFilter filter = new TreeFilter(source, baseLevel, rule);
        int[] grid = new int[9];
        for (int q = 0; q < 4; q++) {
            grid[(q & 1) + 3 * (q >> 1)] = source.quadrant(q);
        }
        return filter.result.toTree(filter.branchOf(grid, level - 1), level);
    }

    /** The result for the top-left four of 3x3 nodes. */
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
        long north = Cells.at(group[0], group[1]);
        long south = Cells.at(group[2], group[3]);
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
        Interrupts.check();
        Map<Long, long[]> leaves = new HashMap<>();
        rule.accept(group, (x, y) -> {
            if (Math.min(x, y) >= 0 && Math.max(x, y) < group.half()) {
                long[] words = leaves.computeIfAbsent(Cells.at(x / LEAF_SIDE, y / LEAF_SIDE), place -> new long[4]);
                words[(int) (y % LEAF_SIDE / 4)] |= 1L << (y % 4 * LEAF_SIDE + x % LEAF_SIDE);
            }
        });
        Map<Long, Integer> nodes = new HashMap<>();
        leaves.forEach((place, words) -> nodes.put(place, result.leaf(words[0], words[1], words[2], words[3])));
        for (int level = LEAF_LEVEL; level < baseLevel; level++) {
            replaceByParents(nodes);
        }
        return nodes.getOrDefault(0L, EMPTY);
    }

    private void replaceByParents(Map<Long, Integer> nodes) {
        Map<Long, int[]> families = new HashMap<>();
        nodes.forEach((place, node) -> {
            int x = Cells.x(place);
            int y = Cells.y(place);
            families.computeIfAbsent(Cells.at(x / 2, y / 2), parent -> new int[4])[x % 2 + y % 2 * 2] = node;
        });
        nodes.clear();
        families.forEach((place, four) -> nodes.put(place, result.branch(four[0], four[1], four[2], four[3])));
    }
}
