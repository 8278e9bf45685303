package dev.lifekit.internal.kernel;

/**
 * Steps a rule of more than two states whose births and survivals follow a two-state table, for one thread. Bit plane 0
 * holds the live cells. Bit plane i + 1 holds bit i of (state - 1), or 0 for a dead cell.
 *
 * <p>Each loop in an implementation is short and uses all its arrays at the same index, so that the JIT vectorises it.
 */
interface StateLogic {
    /** Steps all the bit planes of a strip by one generation, with the same contract as {@link StripKernel#step}. */
    void step(Layout layout, long[][] cells, long[][] next, int words, long keep);
}
