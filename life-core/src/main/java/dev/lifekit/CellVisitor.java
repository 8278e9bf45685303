package dev.lifekit;

/** Is shown cells one at a time, with no object made for any of them. */
@FunctionalInterface
public interface CellVisitor {
    /** Takes the cell at (x, y). */
    void visit(long x, long y);
}
