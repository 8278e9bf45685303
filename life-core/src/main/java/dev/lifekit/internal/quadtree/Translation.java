package dev.lifekit.internal.quadtree;

import dev.lifekit.internal.quadtree.ShiftedView.Group;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.LongMemo;

/**
 * Moves a tree, by copying a {@link ShiftedView} of it. Squares that come from the same four nodes of the original tree
 * are built only once, so a regular pattern stays small.
 */
final class Translation {
    private final ShiftedView view;
    private final NodeTable result;
    private final LongMemo memo;

    private Translation(ShiftedView view, Budget budget) {
        this.view = view;
        result = new NodeTable(budget);
        memo = new LongMemo(budget);
    }

    static Quadtree apply(Quadtree tree, long dx, long dy, Budget budget) {
        int level = ShiftedView.levelFor(tree, dx, dy);
        Translation move = new Translation(new ShiftedView(tree, level, dx, dy), budget);
        return move.result.toTree(move.copy(move.view.root(), level), level);
    }

    private int copy(Group square, int level) {
        if (square.hasNoNodes()) {
            return Nodes.EMPTY;
        }
        if (level == Nodes.LEAF_LEVEL) {
            long[] words = view.leaf(square);
            return result.leaf(words[0], words[1], words[2], words[3]);
        }
        long known = memo.get(square.north(), square.south());
        if (known != LongMemo.UNKNOWN) {
            return (int) known;
        }
        int branch = result.branch(
                copy(view.quadrant(square, level, 0), level - 1),
                copy(view.quadrant(square, level, 1), level - 1),
                copy(view.quadrant(square, level, 2), level - 1),
                copy(view.quadrant(square, level, 3), level - 1));
        return (int) memo.put(square.north(), square.south(), branch);
    }
}
