package dev.lifekit.internal.space;

/** Takes cells in bulk, up to 64 of a row at a time. */
@FunctionalInterface
public interface RowVisitor {
    /** Cell (x + i, y) is alive if bit i of {@code cells} is set. At least one is, and a clear bit says nothing. */
    void visit(long x, long y, long cells);
}
