package dev.lifekit.internal.kernel;

/**
 * Steps one generation from one strip to another, always the same two. {@link StripKernel} stores references to its
 * arrays on every call, and each store runs the garbage collector's write barrier. On a strip of only some tens of rows
 * that cost is noticeable, so this class stores them once.
 */
public final class FixedStep {
    private final CompiledRule rule;

    /** The arguments of the loop, at the indexes that {@link Loop} defines. */
    private long[][] arrays;

    /** The strips must be from {@link StripKernel#newStrip}. Bits outside {@code keep} come out as 0. */
    public FixedStep(CompiledRule rule, long[] cells, long[] next, long keep) {
        this.rule = rule;
        arrays = new long[][] {cells, next, {keep}};
    }

    /** Steps the first {@code rows} of the strip, with the same contract as {@link StripKernel#step}. */
    public void run(int rows) {
        Loop loop = rule.loopFor(rows);
        if (arrays.length < loop.arrays()) {
            arrays = loop.withWorkingSpace(arrays, arrays[Loop.CELLS].length);
        }
        loop.run(Layout.STRAIGHT, arrays, rows);
    }
}
