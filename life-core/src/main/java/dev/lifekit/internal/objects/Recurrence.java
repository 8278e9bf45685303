package dev.lifekit.internal.objects;

import dev.lifekit.internal.run.Driver;
import java.util.List;
import java.util.Optional;

/**
 * The repetition of a whole universe: it is the same at {@code onset} and one {@code period} later, moved by (dx, dy), and
 * no sooner.
 */
public record Recurrence(long onset, long period, long dx, long dy) {
    /**
     * Steps a universe by a supposed multiple of its period. If it is the same then, returns its least period, with an
     * onset of 0. That takes one more step for each prime factor.
     */
    public static Optional<Recurrence> check(Driver universe, long multiple) {
        Optional<Recurrence> least = step(universe, multiple);
        for (long prime : least.isPresent() ? Divisors.primesOf(multiple) : List.<Long>of()) {
            for (Optional<Recurrence> shorter = least; shorter.isPresent(); ) {
                least = shorter;
                long period = least.get().period;
                shorter = period % prime == 0 ? step(universe, period / prime) : Optional.empty();
            }
        }
        return least;
    }

    private static Optional<Recurrence> step(Driver universe, long period) {
        Moment before = new Moment(universe);
        universe.step(period);
        return before.recurrenceIn(universe, period);
    }

    /** Finds when a universe that is in this cycle by {@code latest} enters it. Once in, it stays, so this can bisect. */
    public Recurrence withOnsetIn(Driver origin, long latest) {
        Driver known = origin;
        long knownTime = 0;
        long low = 0;
        long high = latest;
        // Most patterns are given in their cycle, so the start is tried first.
        for (long middle = 0; low < high; middle = low + (high - low) / 2) {
            Driver probe = Drivers.after(known, middle - knownTime);
            if (step(probe.copy(), period).isPresent()) {
                high = middle;
            } else {
                low = middle + 1;
                known = probe;
                knownTime = middle;
            }
        }
        return new Recurrence(low, period, dx, dy);
    }
}
