package dev.lifekit.internal.analysis.matching;

import dev.lifekit.Bounds;
import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.Fills;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.Nodes;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.quadtree.TreeWalk;
import dev.lifekit.internal.space.Areas;
import dev.lifekit.internal.space.Coordinates;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Stop;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Finds and places copies of a shape. A set of copies is held as a quadtree of <em>offsets</em>: a live cell at (dx,
 * dy) stands for the shape moved by (dx, dy).
 */
public final class Copies {
    private static final long LONGEST_SIDE = 500_000_000;

    /**
     * A condition on a row of 16 cells that starts at (x, y). Each cell whose bit is set in {@code mask} must be alive
     * if its bit is set in {@code wanted}, and dead otherwise.
     */
    private record RowCondition(long x, long y, long mask, long wanted) {}

    private static final int BYTES_PER_CONDITION = 56;

    private Copies() {}

    /**
     * Returns the offsets of the copies of {@code shape} in the pattern. A copy must have the same states as the shape,
     * and no other live cell within {@code border} of its own cells.
     */
    public static Quadtree find(Layers pattern, Layers shape, int border) {
        Quadtree live = shape.live();
        Quadtree row = Fills.solid(Bounds.of(-border, 0, 2L * border + 1, 1));
        Quadtree surroundings = stamp(stamp(live, row), Fills.solid(Bounds.of(0, -border, 1, 2L * border + 1)));
        Quadtree offsets = find(pattern.live(), live, surroundings);
        for (int state = 1; state <= shape.highestState() && (pattern.hasStates() || shape.hasStates()); state++) {
            Quadtree cells = shape.cellsIn(state);
            offsets = cells.isEmpty() ? offsets : offsets.intersection(find(pattern.cellsIn(state), cells, cells));
        }
        return offsets;
    }

    /**
     * Returns the offsets at which the tree has the cells of {@code shape} alive, and the other cells of {@code area}
     * dead.
     */
    private static Quadtree find(Quadtree tree, Quadtree shape, Quadtree area) {
        Bounds box = boundsOf(area);
        Quadtree cornered = shape.translate(-box.x(), -box.y());
        Budget budget = Budget.ofHeap(Stop.ON_INTERRUPT);
        List<RowCondition> conditions = new ArrayList<>();
        Quadtree masks = area.translate(-box.x(), -box.y());
        masks.scanLeaves(Coordinates.RANGE, (x, y, maskLeaf) -> {
            int leaf = TreeWalk.leafAt(cornered.nodes(), cornered.root(), cornered.level(), x, y);
            for (int row = 0; row < Nodes.LEAF_SIDE; row++) {
                long mask = masks.nodes().row(maskLeaf, row);
                if (mask != 0) {
                    budget.charge(BYTES_PER_CONDITION);
                    conditions.add(
                            new RowCondition(x, y + row, mask, cornered.nodes().row(leaf, row)));
                }
            }
        });
        // Live cells are rarer than dead ones, so testing them first rules a position out sooner.
        conditions.sort(Comparator.comparingInt(condition -> -Long.bitCount(condition.wanted)));
        long anchorX = conditions.get(0).x + Long.numberOfTrailingZeros(conditions.get(0).wanted);
        long anchorY = conditions.get(0).y;
        return TreeFilter.apply(
                        tree,
                        Math.max(box.width(), box.height()),
                        (group, corners) -> group.forEachCell((x, y) -> {
                            if (meets(group, x - anchorX, y - anchorY, conditions)) {
                                corners.visit(x - anchorX, y - anchorY);
                            }
                        }))
                .translate(-box.x(), -box.y());
    }

    private static boolean meets(NodeGroup group, long left, long top, List<RowCondition> conditions) {
        if (Math.min(left, top) < 0 || Math.max(left, top) >= group.half()) {
            return false;
        }
        for (RowCondition condition : conditions) {
            if ((group.cellsFrom(left + condition.x, top + condition.y) & condition.mask) != condition.wanted) {
                return false;
            }
        }
        return true;
    }

    /** Returns a copy of {@code shape} at each offset. Where copies overlap, the highest state wins. */
    public static Layers stamp(Quadtree offsets, Layers shape) {
        Layers copies = Layers.EMPTY;
        for (int state = 1; state <= shape.highestState(); state++) {
            copies = copies.blend(Layers.of(stamp(offsets, shape.cellsIn(state)), state), Blend.OR);
        }
        return copies;
    }

    private static Quadtree stamp(Quadtree offsets, Quadtree shape) {
        if (shape.isEmpty()) {
            return shape;
        }
        // Each live cell of "offsets" is to become a copy of the shape. In TreeFilter, an input cell can affect only
        // output cells to its north and west. So move the shape's bottom-right corner to (0, 0), and move the output
        // back at the end.
        Bounds box = boundsOf(shape);
        long right = Areas.right(box) - 1;
        long bottom = Areas.bottom(box) - 1;
        long[] cells = Cells.of(shape.translate(-right, -bottom), Budget.ofHeap());
        return TreeFilter.apply(
                        offsets,
                        Math.max(box.width(), box.height()),
                        (group, copies) -> group.forEachCell((x, y) -> {
                            Stop.ON_INTERRUPT.check();
                            for (long cell : cells) {
                                copies.visit(x + Cells.x(cell), y + Cells.y(cell));
                            }
                        }))
                .translate(right, bottom);
    }

    private static Bounds boundsOf(Quadtree shape) {
        return shape.bounds()
                .filter(box -> Math.max(box.width(), box.height()) <= LONGEST_SIDE)
                .orElseThrow(() ->
                        new LimitExceededException("Cannot find or place copies of a pattern that is past the limit of "
                                + LONGEST_SIDE + " cells across"));
    }
}
