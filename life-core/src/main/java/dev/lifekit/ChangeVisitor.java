package dev.lifekit;

/** Receives the cells whose state has changed, one at a time, with no object made for any of them. */
@FunctionalInterface
public interface ChangeVisitor {
    /** Receives the cell at (x, y), with its state before and after the change. The two states differ. */
    void visit(long x, long y, int before, int after);
}
