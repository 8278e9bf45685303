package dev.lifekit.internal.analysis.objects;

import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import java.util.List;
import java.util.Optional;

/**
 * The repetition of a whole universe: it is the same at {@code onset} and one {@code period} later, moved by (dx, dy), and
 * no sooner.
 */
public record Recurrence(long onset, long period, long dx, long dy) {
    /**
     * Steps a copy of a universe by a supposed multiple of its period. If it is the same then, returns its least period, with an
     * onset of 0. That takes one more step for each prime factor.
     */
    public static Optional<Recurrence> check(Driver universe, long multiple, Budget budget) {
        try (Driver copy = universe.copy(budget)) {
            return checkByStepping(copy, multiple, budget);
        }
    }

    /** Does the same to the universe itself. */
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

    /** Finds when a universe that is in this cycle by {@code latest} enters it. Once in, it stays, so this can bisect. */
    public Recurrence withOnsetIn(Driver origin, long latest, Budget budget) {
        Driver known = origin;
        long knownTime = 0;
        long low = 0;
        long high = latest;
        // Most patterns are given in their cycle, so the start is tried first.
        for (long middle = 0; low < high; middle = low + (high - low) / 2) {
            Driver probe = Drivers.after(known, middle - knownTime, budget);
            if (repeats(probe, budget)) {
                high = middle;
                probe.close();
            } else {
                if (low > 0) {
                    known.close(); // it is an earlier probe, and no longer the origin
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
