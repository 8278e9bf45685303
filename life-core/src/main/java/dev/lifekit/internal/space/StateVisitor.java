package dev.lifekit.internal.space;

/** Receives cells in bulk. Each call gives up to 64 cells that are in one row and have the same state. */
@FunctionalInterface
public interface StateVisitor extends RowVisitor {
    /**
     * Receives live cells of one row. Cell (x + i, y) is in {@code state}, which is not 0, if bit i of {@code cells} is
     * set. At least one bit is set.
     */
    void visit(long x, long y, long cells, int state);

    @Override
    default void visit(long x, long y, long cells) {
        visit(x, y, cells, 1);
    }
}
