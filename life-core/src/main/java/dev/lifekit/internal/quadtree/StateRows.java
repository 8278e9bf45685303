package dev.lifekit.internal.quadtree;

import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.space.StateVisitor;
import dev.lifekit.internal.support.Budget;
import java.util.List;

/**
 * Receives live cells row by row, and passes each to a visitor together with its state. It finds the states by scanning
 * the trees of the bit planes in the same order.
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
     * Scans the tree of one bit plane row by row. {@link #take} returns the 16 cells that start at (x, y), or 0 if the
     * tree has none there. Calls must come in the order of the scan.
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
