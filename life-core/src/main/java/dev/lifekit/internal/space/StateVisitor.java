package dev.lifekit.internal.space;

/** Takes cells in bulk, up to 64 of a row and of one state at a time. */
@FunctionalInterface
public interface StateVisitor extends RowVisitor {
    /** Cell (x + i, y) is in {@code state}, which is not 0, if bit i of {@code cells} is set. At least one is. */
    void visit(long x, long y, long cells, int state);

    @Override
    default void visit(long x, long y, long cells) {
        visit(x, y, cells, 1);
    }
}
