package dev.lifekit.internal.kernel;

/** One thread's strip, and the means to step it. */
public final class Workbench {
    private final CompiledDynamics dynamics;
    private final StripKernel kernel;
    private final long[][] takers; // for each gamble, the cells that took it in the last generation
    private final long[] first;
    private final long[] second;
    private long[] strip;

    public Workbench(CompiledDynamics dynamics, int mostRows) {
        this.dynamics = dynamics;
        kernel = new StripKernel(mostRows);
        first = kernel.newStrip();
        second = kernel.newStrip();
        strip = first;
        takers = new long[dynamics.gambles(0).length][first.length];
    }

    /** The strip. It is another array after each step. */
    public long[] strip() {
        return strip;
    }

    /** Makes one of this bench's own arrays the strip, and returns it to be filled. */
    public long[] blankStrip() {
        strip = first;
        return strip;
    }

    /** Makes the caller's array the strip. The next step only reads it. */
    public void borrow(long[] cells) {
        strip = cells;
    }

    /** One of this bench's own arrays that is not the strip. */
    public long[] otherStrip() {
        return strip == first ? second : first;
    }

    /** Steps the first {@code rows} by one generation, as if no gamble came off, and makes {@code next} the strip. */
    public void stepInto(long[] next, long generation, int rows, long keep) {
        kernel.step(dynamics.usual(generation), strip, next, rows, keep);
        for (int i = 0; i < takers.length; i++) {
            kernel.step(dynamics.gambles(generation)[i].takers(), strip, takers[i], rows, keep);
        }
        strip = next;
    }

    /** After a step, flips the cells of a row whose gambles came off. Bit 0 is cell (x, y). Only cells with something at stake draw. */
    public void gamble(long generation, int row, long x, long y) {
        for (int i = 0; i < takers.length; i++) {
            if (takers[i][row] != 0) {
                CompiledDynamics.Gamble gamble = dynamics.gambles(generation)[i];
                strip[row] ^= gamble.transition().winners(gamble.odds(), takers[i][row], generation, x, y);
            }
        }
    }
}
