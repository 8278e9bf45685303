package dev.lifekit.internal.analysis.stagnation;

import dev.lifekit.internal.space.CellSource;
import dev.lifekit.internal.space.Coordinates;
import dev.lifekit.internal.space.StateVisitor;
import dev.lifekit.internal.support.Budget;

/**
 * The live cells of a universe, as the list of words that its engine's scan gives. A word is up to 64 cells of one row
 * that have the same state. Making this list is several times quicker than making a quadtree.
 */
final class CellList implements StateVisitor {
    private static final int FIELDS = 4;

    private final Budget budget;
    private long[] fields;
    private int size;

    CellList(int expectedWords, Budget budget) {
        this.budget = budget;
        fields = budget.longs((long) FIELDS * expectedWords);
    }

    /** Replaces the contents with the cells of {@code source}. */
    void copy(CellSource source) {
        clear();
        source.scanStates(Coordinates.RANGE, this);
    }

    void clear() {
        size = 0;
    }

    @Override
    public void visit(long x, long y, long cells, int state) {
        if (fields.length - FIELDS * size < FIELDS) {
            fields = budget.atLeast(fields, FIELDS * (size + 1L));
        }
        int at = FIELDS * size++;
        fields[at] = x;
        fields[at + 1] = y;
        fields[at + 2] = cells;
        fields[at + 3] = state;
    }

    int size() {
        return size;
    }

    long x(int word) {
        return fields[FIELDS * word];
    }

    long y(int word) {
        return fields[FIELDS * word + 1];
    }

    long cells(int word) {
        return fields[FIELDS * word + 2];
    }

    int state(int word) {
        return (int) fields[FIELDS * word + 3];
    }
}
