package dev.lifekit.internal.bitparallel;

import static dev.lifekit.internal.bitparallel.BitParallelEngine.MARGIN;

import dev.lifekit.internal.kernel.StripKernel;

/** One thread's strip, and the means to step it. */
final class Workbench {
    private final Programs programs;
    private final StripKernel kernel;
    private final long[][] takers; // for each gamble, the cells that took it in the last generation
    private long[] strip;
    private long[] next;

    Workbench(Programs programs, int mostRows) {
        this.programs = programs;
        kernel = new StripKernel(mostRows);
        strip = kernel.newStrip();
        next = kernel.newStrip();
        takers = new long[programs.gambles(0).length][strip.length];
    }

    /** The strip. It is another array after each step. */
    long[] strip() {
        return strip;
    }

    /** Takes {@code replacement} as the strip, so that the caller can keep the present one without copying it. */
    void replaceStrip(long[] replacement) {
        strip = replacement;
    }

    /** Steps the first {@code rows} by one generation, as if no gamble came off. */
    void step(long generation, int rows, long keep) {
        kernel.step(programs.usual(generation), strip, next, rows, keep);
        for (int i = 0; i < takers.length; i++) {
            kernel.step(programs.gambles(generation)[i].takers(), strip, takers[i], rows, keep);
        }
        long[] old = strip;
        strip = next;
        next = old;
    }

    /** After a step, flips the cells of a row whose gambles came off. Only cells with something at stake draw. */
    void gamble(long generation, int row, long columnX, long y) {
        for (int i = 0; i < takers.length; i++) {
            if (takers[i][row] != 0) {
                Programs.Gamble gamble = programs.gambles(generation)[i];
                strip[row] ^=
                        gamble.transition().winners(gamble.odds(), takers[i][row], generation, columnX - MARGIN, y);
            }
        }
    }
}
