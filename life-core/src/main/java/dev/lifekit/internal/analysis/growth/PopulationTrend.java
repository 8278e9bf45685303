package dev.lifekit.internal.analysis.growth;

import java.util.Arrays;

/**
 * The recent populations of a run. In ash and in steady growth, the population changes by the same amount in every
 * period: 0 for ash, or 5 for a gun that fires one glider. The amount may depend on the phase at which it is measured,
 * as when a puffer leaves more and more beacons.
 */
final class PopulationTrend {
    private static final int MOST_KEPT = 1 << 20;

    private int[] populations = new int[256];
    private int size;

    void add(int population) {
        if (size == MOST_KEPT) {
            size /= 2;
            System.arraycopy(populations, size, populations, 0, size);
        } else if (size == populations.length) {
            populations = Arrays.copyOf(populations, 2 * size);
        }
        populations[size++] = population;
    }

    /**
     * Returns the least period p such that the populations at times t, t + p, t + 2p, ... rise or fall by a constant
     * amount, or 0 if there is none. The amount may depend on t. Only recent times are tested: the last third of the
     * recorded run, or the last three periods if that is longer.
     */
    int period() {
        for (int period = 1; period <= size / 3; period++) {
            int time = size - Math.max(size / 3, 3 * period) + period;
            while (time + period < size && isOnLine(time, period)) {
                time++;
            }
            if (time + period == size) {
                return period;
            }
        }
        return 0;
    }

    private boolean isOnLine(int time, int period) {
        return populations[time + period] - populations[time] == populations[time] - populations[time - period];
    }
}
