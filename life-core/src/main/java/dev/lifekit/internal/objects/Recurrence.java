package dev.lifekit.internal.objects;

import dev.lifekit.internal.run.Driver;
import java.util.Optional;

/** The repetition of a whole universe: it is the same at {@code onset} and one {@code period} later, and no sooner. */
public record Recurrence(long onset, long period) {
    /**
     * Brent's method, which needs one saved state: wait for it to come back, and save a later one after twice as long each
     * time. The last is saved at the limit, so no cycle whose onset and period are within the limit is missed.
     */
    public static Optional<Recurrence> find(Driver origin, Limits limit) {
        if (limit.populationOf(origin) < 0) {
            return Optional.empty();
        }
        Driver universe = origin.copy();
        long saved = 0;
        while (true) {
            boolean last = saved == limit.generations();
            long wait = last ? saved : Math.min(saved + 1, limit.generations() - saved);
            Moment moment = new Moment(universe);
            for (long period = 1; period <= wait; period++) {
                universe.step(1);
                if (moment.recursIn(universe)) {
                    return Optional.of(new Recurrence(onset(origin, period, saved), period));
                }
                // Counting cells costs as much as stepping them, and a few generations cannot add many.
                if (period % 16 == 0 && limit.populationOf(universe) < 0) {
                    return Optional.empty();
                }
            }
            if (last) {
                return Optional.empty();
            }
            saved += wait;
        }
    }

    /** Bisects, since a universe that has begun to repeat goes on repeating. */
    private static long onset(Driver origin, long period, long latest) {
        Driver known = origin;
        long knownTime = 0;
        long low = 0;
        long high = latest;
        while (low < high) {
            long middle = low + (high - low) / 2;
            Driver probe = known.copy();
            probe.step(middle - knownTime);
            Moment moment = new Moment(probe);
            Driver later = probe.copy();
            later.step(period);
            if (moment.recursIn(later)) {
                high = middle;
            } else {
                low = middle + 1;
                known = probe;
                knownTime = middle;
            }
        }
        return low;
    }
}
