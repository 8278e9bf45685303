package dev.lifekit.internal.analysis.soup;

import dev.lifekit.internal.space.RowVisitor;

/** Numbered soups, given row by row, since a tree for each would cost as much as a tenth of its stepping. */
public interface Soups {
    /**
     * Shows a soup's cells to a visitor, with their top left corner near the origin. It may show none and return false if
     * there are more than {@code mostCells}.
     */
    boolean draw(long number, long mostCells, RowVisitor cells);
}
