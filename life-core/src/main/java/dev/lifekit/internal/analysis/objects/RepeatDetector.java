package dev.lifekit.internal.analysis.objects;

import java.util.Arrays;

/**
 * Takes samples of a population, and notices when they have begun to repeat. That does not prove that the universe has
 * settled, but it shows when a proof is worth trying.
 */
public final class RepeatDetector {
    private static final int LONGEST_PERIOD = 64;

    /** The most recent samples of the population, with the latest at index 0. */
    private final int[] samples = new int[LONGEST_PERIOD];

    /** Element i counts how many samples in a row have been equal to the sample i + 1 places earlier. */
    private final int[] matches = new int[LONGEST_PERIOD];

    private int lengthReported;
    private boolean reportedBefore;

    public RepeatDetector() {
        clear();
    }

    public void clear() {
        Arrays.fill(samples, -1);
        lengthReported = 0;
    }

    /**
     * Adds the next sample of the population. Returns how many of the latest samples form a periodic sequence, but only
     * when that sequence is first noticed and each time that its length has doubled. Otherwise returns 0.
     */
    public int add(int population) {
        int length = lengthWith(population);
        if (length > 0 && length < 2 * lengthReported) {
            return 0;
        }
        reportedBefore = lengthReported > 0;
        lengthReported = length;
        return length;
    }

    /**
     * Tells whether {@link #add} has said more than once that the population is repeating, with no break in the
     * repetition in between.
     */
    boolean isReportedAgain() {
        return reportedBefore;
    }

    /**
     * Adds a sample, and returns the length of the periodic stretch at the end of the samples, or 0 if there is none. A
     * period p counts once each of the last p + 1 samples equals the sample p places earlier. The shortest such period
     * is used. For example, 5 7 5 7 5 has period 2 and length 5.
     */
    private int lengthWith(int population) {
        int length = 0;
        for (int i = LONGEST_PERIOD - 1; i >= 0; i--) {
            matches[i] = samples[i] == population ? matches[i] + 1 : 0;
            if (matches[i] >= i + 2) {
                length = matches[i] + i + 1;
            }
        }
        System.arraycopy(samples, 0, samples, 1, LONGEST_PERIOD - 1);
        samples[0] = population;
        return length;
    }
}
