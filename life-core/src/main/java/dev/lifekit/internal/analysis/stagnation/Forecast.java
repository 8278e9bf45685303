package dev.lifekit.internal.analysis.stagnation;

import java.util.ArrayList;
import java.util.List;

/** The population of repeating things, at every generation. Things of one period are added up together. */
public final class Forecast {
    private final long start;
    private final List<long[]> cycles = new ArrayList<>();

    /** Starts with nothing alive. Time 0 is generation {@code start}. */
    Forecast(long start) {
        this.start = start;
    }

    /** Adds {@code population} at {@code time}, and at every multiple of {@code period} before and after. */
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
