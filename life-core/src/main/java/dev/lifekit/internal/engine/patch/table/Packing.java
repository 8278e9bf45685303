package dev.lifekit.internal.engine.patch.table;

import dev.lifekit.internal.rule.Dynamics;
import dev.lifekit.internal.rule.range.LongRange;
import dev.lifekit.internal.space.Surface;

/**
 * How one generation of a tile is laid out in words. Words go down columns, the
 * direction in which the steppers walk. The first {@code side * side * bitsPerCell / 64} are all that neighbours need to see.
 */
interface Packing {
    int side();

    int bitsPerCell();

    int length();

    int state(long[] words, int x, int y);

    /** Which of the 64 cells from (x, y) on are in a state, where x is a multiple of 64. */
    long cellsIn(int state, long[] words, int x, int y);

    /** Puts some of those 64 cells in a state. */
    void fill(long[] words, int x, int y, long cells, int state);

    static Packing of(Dynamics dynamics, Surface surface) {
        if (!(dynamics.rule() instanceof LongRange rule)) {
            return new BytePacking();
        }
        // A tile is at least twice the range wide, so that much of what it reads is its own.
        int side = SmallSquareStepper.suits(rule)
                ? SmallSquareStepper.tileSideFor(surface)
                : Integer.highestOneBit(4 * rule.range() - 1);
        return new PlanePacking(Math.max(Long.SIZE, side), dynamics.stateCount());
    }
}
