package dev.lifekit;

/** Receives cells one at a time, with no object made for any of them. */
@FunctionalInterface
public interface CellVisitor {
    /** Receives the cell at (x, y). */
    void visit(long x, long y);
}
