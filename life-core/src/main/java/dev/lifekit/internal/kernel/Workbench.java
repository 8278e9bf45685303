package dev.lifekit.internal.kernel;

import org.jspecify.annotations.Nullable;

/** One thread's strip, with an array for each bit plane, and the means to step it. */
public final class Workbench {
    private final CompiledDynamics dynamics;
    private final StripKernel kernel;
    private final @Nullable StateLogic states;
    private final long[][] takers; // for each gamble, the cells that took it in the last generation
    private final long[][] first;
    private final long[][] second;
    private long[][] strip;

    public Workbench(CompiledDynamics dynamics, int mostWords) {
        this.dynamics = dynamics;
        kernel = new StripKernel(mostWords);
        first = new long[dynamics.planes()][];
        second = new long[dynamics.planes()][];
        for (int plane = 0; plane < first.length; plane++) {
            first[plane] = kernel.newStrip();
            second[plane] = kernel.newStrip();
        }
        strip = first;
        takers = new long[dynamics.gambles(0).length][first[0].length];
        states = dynamics.newStateLogic(kernel);
    }

    /** The strip. It is other arrays after each step. */
    public long[][] strip() {
        return strip;
    }

    /** Makes some of this bench's own arrays the strip, and returns them to be filled. */
    public long[][] blankStrip() {
        strip = first;
        return strip;
    }

    /** Makes the caller's arrays the strip. The next step only reads them. */
    public void borrow(long[][] cells) {
        strip = cells;
    }

    /** Arrays of this bench's own that are not the strip. */
    public long[][] otherStrip() {
        return strip == first ? second : first;
    }

    /** Steps the first {@code words} by one generation, as if no gamble came off, and makes {@code next} the strip. */
    public void stepInto(long[][] next, long generation, Layout layout, int words, long keep) {
        if (states == null) {
            kernel.step(dynamics.usual(generation), layout, strip[0], next[0], words, keep);
        } else {
            states.step(layout, strip, next, words, keep);
        }
        for (int i = 0; i < takers.length; i++) {
            kernel.step(dynamics.gambles(generation)[i].takers(), layout, strip[0], takers[i], words, keep);
        }
        strip = next;
    }

    /** After a step, flips the cells of a word whose gambles came off. Bit 0 is cell (x, y). Only cells with something at stake draw. */
    public void gamble(long generation, int word, long x, long y) {
        for (int i = 0; i < takers.length; i++) {
            if (takers[i][word] != 0) {
                CompiledDynamics.Gamble gamble = dynamics.gambles(generation)[i];
                strip[0][word] ^= gamble.transition().winners(gamble.odds(), takers[i][word], generation, x, y);
            }
        }
    }
}
