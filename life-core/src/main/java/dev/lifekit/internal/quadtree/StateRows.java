package dev.lifekit.internal.quadtree;

import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.space.StateVisitor;
import dev.lifekit.internal.support.Budget;
import java.util.List;

/**
 * Receives live cells in row order, and passes them on with their states. The states are in one tree for each bit of
 * (state - 1). Those trees hold only live cells, so they can be scanned in row order alongside the live cells.
 */
final class StateRows implements RowVisitor {
    private final List<Bit> bits;
    private final long[] words;
    private final StateVisitor visitor;

    StateRows(Layers cells, StateVisitor visitor, Budget budget) {
        bits = cells.bits().stream().map(tree -> new Bit(tree, budget)).toList();
        words = new long[bits.size()];
        this.visitor = visitor;
    }

    @Override
    public void visit(long x, long y, long cells) {
        for (int i = 0; i < words.length; i++) {
            words[i] = bits.get(i).take(x, y);
        }
        for (; cells != 0; cells &= cells - 1) {
            long cell = Long.lowestOneBit(cells);
            visitor.visit(x, y, cell, StateBits.stateOf(cell, words));
        }
    }

    /**
     * A cursor over the tree for one bit of (state - 1). It reads one row of a leaf ahead, and keeps that row until the
     * scan of the live cells reaches the same position.
     */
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
