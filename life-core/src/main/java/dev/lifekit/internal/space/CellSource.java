package dev.lifekit.internal.space;

import dev.lifekit.Bounds;

/**
 * Cells that can be read one rectangle at a time, at a cost that depends on the cells in or near the rectangle. The
 * visitor may also be given some cells outside the rectangle.
 */
public interface CellSource {
    /** Visits each live cell of {@code area} once. */
    void scan(Bounds area, RowVisitor visitor);

    /** Visits each live cell of {@code area} once, with its state. A source of more than two states overrides this. */
    default void scanStates(Bounds area, StateVisitor visitor) {
        scan(area, visitor);
    }
}
