package dev.lifekit.internal.space;

import dev.lifekit.Bounds;

/** Cells that can be read by area. A scan costs by what lies in or near its area, and may visit some cells outside it. */
public interface CellSource {
    /** Visits each live cell of {@code area} once. */
    void scan(Bounds area, RowVisitor visitor);

    /** Visits each live cell of {@code area} once, with its state. A source of more than two states overrides this. */
    default void scanStates(Bounds area, StateVisitor visitor) {
        scan(area, visitor);
    }
}
