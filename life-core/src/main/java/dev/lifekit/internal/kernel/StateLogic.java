package dev.lifekit.internal.kernel;

/**
 * Steps a rule of more than two states whose births and survivals follow a two-state table, for one thread. Plane 0 holds
 * the live cells, and plane i + 1 holds bit i of (state - 1), which is 0 for a dead cell.
 *
 * <p>Each loop here is short and uses its arrays at one index, so that the JIT vectorises it.
 */
interface StateLogic {
    /** Does for every plane what {@link StripKernel#step} does for one. */
    void step(Layout layout, long[][] cells, long[][] next, int words, long keep);
}
