package dev.lifekit.internal.analysis.stagnation;

import java.util.ArrayList;
import java.util.List;

/**
 * Predicts the total population of some repeating objects at any generation. It keeps one table for each distinct
 * period, in which the populations of all the objects with that period are added up.
 */
public final class Forecast {
    private final long start;
    private final List<long[]> cycles = new ArrayList<>();

    /** Makes a forecast whose population is always 0. Its time 0 is generation {@code start}. */
    Forecast(long start) {
        this.start = start;
    }

    /**
     * Adds {@code population} at {@code time}, and at every time that differs from it by a multiple of {@code period}.
     */
    void add(int period, long time, long population) {
        cycleOf(period)[Math.floorMod(time, period)] += population;
    }

    private long[] cycleOf(int period) {
        for (long[] cycle : cycles) {
            if (cycle.length == period) {
                return cycle;
            }
        }
        long[] cycle = new long[period];
        cycles.add(cycle);
        return cycle;
    }

    long atTime(long time) {
        long population = 0;
        for (long[] cycle : cycles) {
            population += cycle[Math.floorMod(time, cycle.length)];
        }
        return population;
    }

    public long atGeneration(long generation) {
        return atTime(generation - start);
    }
}
