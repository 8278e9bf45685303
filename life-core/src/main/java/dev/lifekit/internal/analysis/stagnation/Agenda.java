package dev.lifekit.internal.analysis.stagnation;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/**
 * Chores to be done in order, a piece at a time, within an allowance for each frame.
 *
 * <p>Each piece is charged a rough estimate of its nanoseconds. Small jobs are limited by these charges alone, so their
 * verdicts come at the same frame in every run. Large jobs are also limited by the clock, since their code runs many
 * times slower than estimated until the JIT has compiled it.
 */
final class Agenda {
    private final Queue<BooleanSupplier> chores = new ArrayDeque<>();
    private final LongSupplier clock;
    private long credit;
    private long deadline;
    private boolean timed;

    /** The clock gives nanoseconds, as {@link System#nanoTime} does. */
    Agenda(LongSupplier clock) {
        this.clock = clock;
    }

    /** Adds a chore, which does one piece each time that it is called, and returns true once there is no more. */
    void add(BooleanSupplier chore) {
        chores.add(chore);
    }

    /** Adds a chore of one piece. */
    void addOnce(Runnable chore) {
        chores.add(() -> {
            chore.run();
            return true;
        });
    }

    /** Drops all the chores, including the one that calls this. */
    void abandon() {
        chores.clear();
    }

    void allow(long nanos) {
        credit = nanos;
        deadline = clock.getAsLong() + nanos;
    }

    void holdToTheClock(boolean large) {
        timed = large;
    }

    void charge(long nanos) {
        credit -= nanos;
    }

    /** Works until the allowance is spent, and tells whether the agenda is empty. */
    boolean work() {
        while (credit > 0 && !chores.isEmpty()) {
            if (chores.element().getAsBoolean()) {
                chores.poll();
            }
            if (timed && clock.getAsLong() - deadline > 0) {
                credit = 0;
            }
        }
        return chores.isEmpty();
    }
}
