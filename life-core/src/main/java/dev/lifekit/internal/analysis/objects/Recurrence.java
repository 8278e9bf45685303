package dev.lifekit.internal.analysis.objects;

import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import java.util.List;
import java.util.Optional;

/**
 * How a whole universe repeats. The cells at generation {@code onset} come back one {@code period} later, moved by (dx,
 * dy). The onset and the period are the least for which that is true.
 */
public record Recurrence(long onset, long period, long dx, long dy) {
    /**
     * Tests whether a universe is the same after {@code multiple} generations, by stepping a copy. If it is, returns
     * its cycle, with the least period. Finding that period takes one more step for each prime factor of
     * {@code multiple}.
     */
    public static Optional<Recurrence> check(Driver universe, long multiple, Budget budget) {
        try (Driver copy = universe.copy(budget)) {
            return checkByStepping(copy, multiple, budget);
        }
    }

    /** Does the same as {@link #check}, but steps the given universe and not a copy. */
    public static Optional<Recurrence> checkByStepping(Driver universe, long multiple, Budget budget) {
        Optional<Recurrence> least = step(universe, multiple, budget);
        for (long prime : least.isPresent() ? Divisors.primesOf(multiple) : List.<Long>of()) {
            for (Optional<Recurrence> shorter = least; shorter.isPresent(); ) {
                least = shorter;
                long period = least.get().period;
                shorter = period % prime == 0 ? step(universe, period / prime, budget) : Optional.empty();
            }
        }
        return least;
    }

    private static Optional<Recurrence> step(Driver universe, long period, Budget budget) {
        Moment before = new Moment(universe, budget);
        universe.step(period);
        return before.recurrenceIn(universe, period);
    }

    /**
     * Returns this cycle with its onset, the first generation at which {@code origin} is in the cycle. The onset must
     * be no later than {@code latest}. A universe never leaves a cycle, so a binary search finds it.
     */
    public Recurrence withOnsetIn(Driver origin, long latest, Budget budget) {
        Driver known = origin;
        long knownTime = 0;
        long low = 0;
        long high = latest;
        // Most patterns are already in their cycle when they are given, so generation 0 is tried first.
        for (long middle = 0; low < high; middle = low + (high - low) / 2) {
            Driver probe = Universes.after(known, middle - knownTime, budget);
            if (repeats(probe, budget)) {
                high = middle;
                probe.close();
            } else {
                if (low > 0) {
                    known.close(); // closes a copy made by this search, never the caller's universe
                }
                low = middle + 1;
                known = probe;
                knownTime = middle;
            }
        }
        if (low > 0) {
            known.close();
        }
        return new Recurrence(low, period, dx, dy);
    }

    private boolean repeats(Driver universe, Budget budget) {
        try (Driver copy = universe.copy(budget)) {
            return step(copy, period, budget).isPresent();
        }
    }
}
