package dev.lifekit.internal.space;

import dev.lifekit.CellVisitor;

/**
 * Hands rows of cells to a visitor one cell at a time. A universe reuses one splitter, so that a visit allocates
 * nothing.
 */
public final class CellSplitter implements RowVisitor {
    private static final CellVisitor NOBODY = (x, y) -> {};

    private CellVisitor visitor;

    public CellSplitter() {
        this(NOBODY);
    }

    public CellSplitter(CellVisitor visitor) {
        this.visitor = visitor;
    }

    /** Makes {@code next} the visitor that receives the cells, and returns the previous visitor. */
    public CellVisitor redirect(CellVisitor next) {
        CellVisitor last = visitor;
        visitor = next;
        return last;
    }

    @Override
    public void visit(long x, long y, long cells) {
        for (; cells != 0; cells &= cells - 1) {
            visitor.visit(x + Long.numberOfTrailingZeros(cells), y);
        }
    }
}
