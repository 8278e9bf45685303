package dev.lifekit.internal.space;

/** Receives changed cells in bulk. Each call gives up to 64 cells that are in one row and changed in the same way. */
@FunctionalInterface
public interface RowChangeVisitor {
    /**
     * Receives the cells (x + i, y), for each set bit i of {@code cells}, which went from state {@code before} to state
     * {@code after}. At least one bit is set.
     */
    void visit(long x, long y, long cells, int before, int after);
}
