package dev.lifekit.internal.analysis.soup;

import dev.lifekit.internal.space.RowVisitor;

/**
 * A source of numbered soups. It gives their cells row by row, because building a quadtree for a soup would cost as
 * much as a tenth of running it.
 */
public interface Soups {
    /**
     * Passes the cells of a soup to a visitor, with their top left corner near the origin. If there are more than
     * {@code mostCells}, it may return false without visiting any.
     */
    boolean draw(long number, long mostCells, RowVisitor cells);
}
