package dev.lifekit.internal.analysis.soup;

import dev.lifekit.internal.space.RowVisitor;

/**
 * A source of numbered soups. It gives their cells row by row, because building a quadtree for a soup would add up to a
 * tenth to the time of running it.
 */
public interface Soups {
    /**
     * Passes the cells of a soup to a visitor, with their top left corner near the origin. Returns true, or may return
     * false without visiting any cell if the soup has more than {@code mostCells}.
     */
    boolean draw(long number, long mostCells, RowVisitor cells);
}
