package dev.lifekit.internal.analysis.objects;

import java.util.Arrays;

/**
 * Watches a series of populations for a stretch in which it repeats. That proves nothing, but says when to try a proof: as
 * the lull begins to show, and again each time that it has doubled.
 */
public final class Lull {
    private static final int LAGS = 64;

    /** The latest sample is first. */
    private final int[] samples = new int[LAGS];

    /** At index i, how many samples in a row have equalled the one i + 1 before. */
    private final int[] matches = new int[LAGS];

    private int lengthReported;
    private boolean reportedBefore;

    public Lull() {
        clear();
    }

    /** Forgets all samples. */
    public void clear() {
        Arrays.fill(samples, -1);
        lengthReported = 0;
    }

    /** Takes the next sample. Returns the number of samples in the lull if a proof is due, and otherwise 0. */
    public int add(int population) {
        int length = lengthWith(population);
        if (length > 0 && length < 2 * lengthReported) {
            return 0;
        }
        reportedBefore = lengthReported > 0;
        lengthReported = length;
        return length;
    }

    /** Whether the proof that is due is not the first of this lull. */
    boolean isReportedAgain() {
        return reportedBefore;
    }

    /** How many of the latest samples repeat with the shortest convincing period, or 0. */
    private int lengthWith(int population) {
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
