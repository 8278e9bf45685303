package dev.lifekit.internal.space;

import dev.lifekit.Bounds;

/**
 * Cells that can be read by area. The cost of a scan depends on the cells in or near its area. A scan may visit some
 * cells outside it.
 */
public interface CellSource {
    /** Visits each live cell of {@code area} once. */
    void scan(Bounds area, RowVisitor visitor);

    /** Visits each live cell of {@code area} once, with its state. A source of more than two states overrides this. */
    default void scanStates(Bounds area, StateVisitor visitor) {
        scan(area, visitor);
    }
}
