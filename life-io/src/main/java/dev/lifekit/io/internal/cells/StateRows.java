package dev.lifekit.io.internal.cells;

import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.quadtree.RowOrder;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.space.StateVisitor;
import dev.lifekit.internal.support.Budget;
import java.util.List;

/**
 * Visits cells with their states in reading order. The tree of each bit holds only live cells, so its rows come in the same
 * order as those of the live tree, and can be read in step with them.
 */
public final class StateRows implements RowVisitor {
    private final List<Bit> bits;
    private final long[] words;
    private final StateVisitor visitor;

    private StateRows(Layers cells, StateVisitor visitor, Budget budget) {
        bits = cells.bits().stream().map(tree -> new Bit(tree, budget)).toList();
        words = new long[bits.size()];
        this.visitor = visitor;
    }

    /** Visits the cells from the top row down, and each row from the left. */
    public static void scan(Layers cells, StateVisitor visitor, Budget budget) {
        cells.live().scanInRowOrder(cells.hasStates() ? new StateRows(cells, visitor, budget) : visitor, budget);
    }

    @Override
    public void visit(long x, long y, long cells) {
        for (int i = 0; i < words.length; i++) {
            words[i] = bits.get(i).take(x, y);
        }
        for (; cells != 0; cells &= cells - 1) {
            long cell = Long.lowestOneBit(cells);
            int state = 1;
            for (int i = 0; i < words.length; i++) {
                state += (words[i] & cell) == 0 ? 0 : 1 << i;
            }
            visitor.visit(x, y, cell, state);
        }
    }

    /** The next row of a leaf in the tree of one bit. */
    private static final class Bit implements RowVisitor {
        private final RowOrder order;
        private long nextX;
        private long nextY;
        private long next;

        Bit(Quadtree tree, Budget budget) {
            order = new RowOrder(tree, budget);
        }

        long take(long x, long y) {
            if ((next == 0 && !order.visitNext(this)) || x != nextX || y != nextY) {
                return 0;
            }
            long taken = next;
            next = 0;
            return taken;
        }

        @Override
        public void visit(long x, long y, long cells) {
            nextX = x;
            nextY = y;
            next = cells;
        }
    }
}
