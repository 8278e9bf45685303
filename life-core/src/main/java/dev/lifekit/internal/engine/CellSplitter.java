package dev.lifekit.internal.engine;

import dev.lifekit.CellVisitor;
import dev.lifekit.internal.quadtree.Coordinates;
import dev.lifekit.internal.quadtree.RowVisitor;

/** Hands rows of cells to a visitor one cell at a time. A universe reuses one, so that a visit allocates nothing. */
public final class CellSplitter implements RowVisitor {
    private static final CellVisitor NOBODY = (x, y) -> {};

    private CellVisitor visitor;

    public CellSplitter() {
        this(NOBODY);
    }

    public CellSplitter(CellVisitor visitor) {
        this.visitor = visitor;
    }

    /** Shows {@code guest} every live cell. The guest may itself ask for another visit. */
    public void visitAll(Engine engine, CellVisitor guest) {
        CellVisitor outer = visitor;
        visitor = guest;
        try {
            engine.scan(Coordinates.RANGE, this);
        } finally {
            visitor = outer;
        }
    }

    @Override
    public void visit(long x, long y, long cells) {
        for (; cells != 0; cells &= cells - 1) {
            visitor.visit(x + Long.numberOfTrailingZeros(cells), y);
        }
    }
}
