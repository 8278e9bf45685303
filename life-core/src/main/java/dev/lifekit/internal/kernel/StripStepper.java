package dev.lifekit.internal.kernel;

import org.jspecify.annotations.Nullable;

/**
 * Holds one thread's current strip, which has an array for each bit plane, and steps it. It owns two sets of arrays, so
 * that one can be read while the other is written.
 */
public final class StripStepper {
    private final CompiledDynamics dynamics;
    private final StripKernel kernel;
    private final @Nullable StateLogic states;

    /**
     * For each probability that the rule uses, other than 0 and 1, a strip that marks the cells that had this
     * probability of being alive after the last step.
     */
    private final long[][] eligible;

    private final long[][] first;
    private final long[][] second;
    private long[][] strip;

    public StripStepper(CompiledDynamics dynamics, int mostWords) {
        this.dynamics = dynamics;
        kernel = new StripKernel(mostWords);
        first = new long[dynamics.planes()][];
        second = new long[dynamics.planes()][];
        for (int plane = 0; plane < first.length; plane++) {
            first[plane] = kernel.newStrip();
            second[plane] = kernel.newStrip();
        }
        strip = first;
        eligible = new long[dynamics.randomOutcomes(0).length][first[0].length];
        states = dynamics.newStateLogic(kernel);
    }

    /**
     * The current strip, with one array for each bit plane. A step makes different arrays current, so call this again
     * after each step.
     */
    public long[][] strip() {
        return strip;
    }

    /**
     * Returns arrays, one for each bit plane, for the caller to fill with the cells to step. They become the current
     * strip, and may still hold old cells.
     */
    public long[][] stripToFill() {
        strip = first;
        return strip;
    }

    /**
     * Makes the caller's arrays the current strip, without copying them. The next step reads them and does not change
     * their cells.
     */
    public void useStrip(long[][] cells) {
        strip = cells;
    }

    /** Returns spare arrays, one for each bit plane, to which the next step can write. */
    public long[][] otherStrip() {
        return strip == first ? second : first;
    }

    /**
     * Steps the first {@code words} of the current strip by one generation into {@code next}, which becomes the current
     * strip. For a probabilistic rule, the caller must then call {@link #applyChances} for each word, to make the
     * random choices.
     */
    public void stepInto(long[][] next, long generation, Layout layout, int words, long keep) {
        if (states == null) {
            kernel.step(dynamics.usual(generation), layout, strip[0], next[0], words, keep);
        } else {
            states.step(layout, strip, next, words, keep);
        }
        for (int i = 0; i < eligible.length; i++) {
            kernel.step(dynamics.randomOutcomes(generation)[i].eligible(), layout, strip[0], eligible[i], words, keep);
        }
        strip = next;
    }

    /**
     * Completes a probabilistic rule's step for one word of the strip. It draws a random number for each cell whose new
     * state depends on chance, and sets the cell accordingly. Bit 0 of the word is cell (x, y).
     */
    public void applyChances(long generation, int word, long x, long y) {
        for (int i = 0; i < eligible.length; i++) {
            if (eligible[i][word] != 0) {
                CompiledDynamics.CompiledChance outcome = dynamics.randomOutcomes(generation)[i];
                strip[0][word] ^=
                        outcome.transition().cellsThatFlip(outcome.odds(), eligible[i][word], generation, x, y);
            }
        }
    }
}
