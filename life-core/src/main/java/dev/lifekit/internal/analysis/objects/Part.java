package dev.lifekit.internal.analysis.objects;

import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import java.util.Arrays;
import java.util.List;

/** An orbit at a position: at time 0, its first cell is at {@code anchor}. It may be several objects close together. */
public record Part(Orbit orbit, long anchor) {
    /** Returns the cells of all the parts at any time, past or future, assuming that none disturbs another. */
    public static long[] cellsAt(List<Part> parts, long time) {
        return Cells.concatenate(parts.stream().map(part -> part.cellsAt(time)).toList());
    }

    public static long populationAt(List<Part> parts, long time) {
        long population = 0;
        for (Part part : parts) {
            population += part.orbit.phaseAt(time).length;
        }
        return population;
    }

    /**
     * Returns the first time from which the parts always predict a universe's cells exactly. It steps {@code replay},
     * which is that universe at time {@code start}. The prediction must be known to be right from time {@code end} on.
     */
    public static long onsetIn(Driver replay, long start, long end, List<Part> parts, Budget budget) {
        long onset = start;
        for (long time = start; time < end; time++, replay.step(1)) {
            if (replay.population().longValue() != populationAt(parts, time)
                    || !Arrays.equals(Cells.of(replay, budget), cellsAt(parts, time))) {
                onset = time + 1;
            } else if (time == onset && new Encounters(parts, time).areNone()) {
                // The cells are as the parts predict, and the parts never meet from now on, so the prediction stays
                // right.
                break;
            }
        }
        return onset;
    }

    public long[] cellsAt(long time) {
        return Cells.translate(orbit.phaseAt(time), offsetAt(time));
    }

    public long offsetAt(long time) {
        return anchor + orbit.offsetAt(time);
    }
}
