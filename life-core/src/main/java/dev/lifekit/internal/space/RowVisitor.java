package dev.lifekit.internal.space;

/** Receives cells in bulk, up to 64 cells of one row in each call. */
@FunctionalInterface
public interface RowVisitor {
    /**
     * Receives live cells of one row. Cell (x + i, y) is alive if bit i of {@code cells} is set. At least one bit is
     * set. A clear bit does not mean that the cell is dead, because another call may report it.
     */
    void visit(long x, long y, long cells);
}
