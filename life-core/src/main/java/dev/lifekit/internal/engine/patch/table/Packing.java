package dev.lifekit.internal.engine.patch.table;

import dev.lifekit.internal.rule.Dynamics;
import dev.lifekit.internal.rule.range.LongRange;
import dev.lifekit.internal.space.Surface;

/**
 * How a tile's cells are laid out in an array of words. Each word holds adjacent cells of one row, and the next word
 * holds the cells below them, because tiles are stepped downwards.
 *
 * <p>The first part of the array has {@code bitsPerCell()} bits for each cell. Only this part is read when a cell's
 * neighbours are stepped. Any further words hold the states of dying cells.
 */
interface Packing {
    int side();

    int bitsPerCell();

    int length();

    int state(long[] words, int x, int y);

    /**
     * Returns a mask of the cells that are in {@code state}, among the 64 from (x, y) rightwards. Here x is a multiple
     * of 64.
     */
    long cellsIn(int state, long[] words, int x, int y);

    /** Returns the cells, among the 64 from (x, y) rightwards, whose state differs between two arrays of one tile. */
    long differences(long[] words, long[] others, int x, int y);

    /**
     * Of the cells in the mask {@code cells}, whose bit 0 is the cell (x, y), gives state 1 to those that are also in
     * {@code alive}, and state 0 to the others. Returns whether any cell changed.
     */
    boolean write(long[] words, int x, int y, long cells, long alive);

    /**
     * Adds 2^{@code bit} to the state of each cell in the mask {@code cells}, whose bit 0 is the cell (x, y). A state
     * is built up from 1 in this way: for example, bits 0 and 2 make state 1 + 1 + 4 = 6. The cells must not be in
     * state 0, and each bit may be added to a cell only once.
     */
    void setStateBit(long[] words, int x, int y, long cells, int bit);

    static Packing of(Dynamics dynamics, Surface surface) {
        if (!(dynamics.rule() instanceof LongRange rule)) {
            return new BytePacking();
        }
        // A tile is at least twice as wide as the rule's range. With a smaller tile, most of the cells read in stepping
        // it would belong to other tiles.
        int side = SmallSquareStepper.suits(rule)
                ? SmallSquareStepper.tileSideFor(surface)
                : Integer.highestOneBit(4 * rule.range() - 1);
        return new PlanePacking(Math.max(Long.SIZE, side), dynamics.stateCount());
    }
}
