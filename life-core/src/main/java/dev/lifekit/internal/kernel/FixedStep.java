package dev.lifekit.internal.kernel;

/**
 * One generation from one strip to another, always the same two. A {@link StripKernel} stores its arrays anew for each step, and
 * on a strip of some tens of rows the garbage collector's write barriers then show.
 */
public final class FixedStep {
    private final CompiledRule rule;
    private long[][] arrays; // numbered as in Loop

    /** The strips must be from {@link StripKernel#newStrip}. Bits outside {@code keep} come out as 0. */
    public FixedStep(CompiledRule rule, long[] cells, long[] next, long keep) {
        this.rule = rule;
        arrays = new long[][] {cells, next, {keep}};
    }

    /** Does as {@link StripKernel#step} does. */
    public void run(int rows) {
        Loop loop = rule.loopFor(rows);
        if (arrays.length < loop.arrays()) {
            arrays = loop.withWorkingSpace(arrays, arrays[Loop.CELLS].length);
        }
        loop.run(Layout.STRAIGHT, arrays, rows);
    }
}
