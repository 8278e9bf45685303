package dev.lifekit.internal.objects;

import java.util.Arrays;

/** Measures for how long a series of populations has been repeating. That proves nothing, but says when to try a proof. */
public final class Lull {
    private static final int LAGS = 64;

    /** The latest sample is first. */
    private final int[] samples = new int[LAGS];

    /** At index i, how many samples in a row have equalled the one i + 1 before. */
    private final int[] matches = new int[LAGS];

    public Lull() {
        Arrays.fill(samples, -1);
    }

    /** Takes the next sample, and returns how many of the latest repeat with the shortest convincing period, or 0. */
    public int add(int population) {
        int length = 0;
        for (int i = LAGS - 1; i >= 0; i--) {
            matches[i] = samples[i] == population ? matches[i] + 1 : 0;
            if (matches[i] >= i + 2) {
                length = matches[i] + i + 1;
            }
        }
        System.arraycopy(samples, 0, samples, 1, LAGS - 1);
        samples[0] = population;
        return length;
    }
}
