package dev.lifekit.internal.rule;

import java.util.Arrays;

/** The default colours for the states of each family of rules. State 0 is black. */
public final class Palettes {
    private static final int BLACK = 0xFF000000;
    private static final int WHITE = 0xFFFFFFFF;
    private static final int JUST_DYING = 0xFF38A8FF;
    private static final int NEARLY_DEAD = 0xFF401878;

    /**
     * The customary colours for the states of a History rule: dead, live, trail, marked on, marked off, start and
     * boundary.
     */
    private static final int[] HISTORY = {
        BLACK, 0xFF20E040, 0xFF102080, 0xFFE0FFE0, 0xFFF02020, 0xFFFFE820, 0xFF686868,
    };

    /**
     * The golden angle as a fraction of a full circle. Hues that are this far apart stay distinct, however many there
     * are.
     */
    private static final double HUE_STEP = 0.381966;

    private Palettes() {}

    /** Returns a palette in which state 1 is white, and higher states are ever darker shades of blue. */
    public static int[] ageing(int stateCount) {
        int[] palette = new int[stateCount];
        palette[0] = BLACK;
        palette[1] = WHITE;
        fillGradient(palette, 2, JUST_DYING, NEARLY_DEAD);
        return palette;
    }

    /** Returns a palette with a different hue for each state. It suits rules whose states have no natural order. */
    static int[] distinct(int stateCount) {
        int[] palette = ageing(stateCount);
        for (int state = 2; state < stateCount; state++) {
            palette[state] = hue(state * HUE_STEP, 255);
        }
        return palette;
    }

    /**
     * Returns the colours for a History or Super rule. After History's seven states, each pair of states shares a hue,
     * which is bright for the live state and dim for the dead one.
     */
    static int[] marked(int stateCount) {
        int[] palette = Arrays.copyOf(HISTORY, stateCount);
        for (int state = HISTORY.length; state < stateCount; state++) {
            int pair = (state + 1) / 2;
            palette[state] = hue(pair * HUE_STEP, state % 2 == 1 ? 255 : 110);
        }
        return palette;
    }

    /** Fills the palette from {@code firstState} to its end with an even gradient from one colour to the other. */
    public static void fillGradient(int[] palette, int firstState, int from, int to) {
        int steps = Math.max(1, palette.length - 1 - firstState);
        for (int state = firstState; state < palette.length; state++) {
            palette[state] = BLACK;
            for (int shift = 0; shift < 24; shift += 8) {
                int start = (from >> shift) & 0xFF;
                int end = (to >> shift) & 0xFF;
                palette[state] |= (start + (end - start) * (state - firstState) / steps) << shift;
            }
        }
    }

    public static int rgb(int red, int green, int blue) {
        return BLACK | red << 16 | green << 8 | blue;
    }

    private static int hue(double turns, int brightness) {
        return rgb(wave(turns, brightness), wave(turns - 1.0 / 3, brightness), wave(turns - 2.0 / 3, brightness));
    }

    private static int wave(double turns, int brightness) {
        return (int) (brightness * (0.58 + 0.42 * StrictMath.cos(2 * Math.PI * turns)));
    }
}
