package dev.lifekit;

import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.RowOrder;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.support.Budget;
import java.util.Spliterators;
import java.util.function.Consumer;

/** Finds a pattern's cells one at a time, row by row from the top. */
final class CellSpliterator extends Spliterators.AbstractSpliterator<Pattern.Cell> implements RowVisitor {
    private final Layers layers;
    private final RowOrder rows;
    private long left;
    private long y;
    private long unseen;

    CellSpliterator(Layers layers) {
        super(Long.MAX_VALUE, ORDERED | DISTINCT | NONNULL | IMMUTABLE);
        this.layers = layers;
        rows = new RowOrder(layers.live(), Budget.ofHeap());
    }

    @Override
    public boolean tryAdvance(Consumer<? super Pattern.Cell> action) {
        if (unseen == 0 && !rows.visitNext(this)) {
            return false;
        }
        long x = left + Long.numberOfTrailingZeros(unseen);
        unseen &= unseen - 1;
        action.accept(new Pattern.Cell(x, y, layers.hasStates() ? layers.state(x, y) : 1));
        return true;
    }

    @Override
    public void visit(long rowX, long rowY, long cells) {
        left = rowX;
        y = rowY;
        unseen = cells;
    }
}
