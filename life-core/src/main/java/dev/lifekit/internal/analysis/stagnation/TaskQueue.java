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
final class TaskQueue {
    private final Queue<BooleanSupplier> tasks = new ArrayDeque<>();
    private final LongSupplier clock;
    private long nanosLeft;
    private long deadline;
    private boolean timed;

    /** The clock gives nanoseconds, as {@link System#nanoTime} does. */
    TaskQueue(LongSupplier clock) {
        this.clock = clock;
    }

    /** Adds a task, which does one piece each time that it is called, and returns true once there is no more. */
    void add(BooleanSupplier task) {
        tasks.add(task);
    }

    /** Adds a task of one piece. */
    void addOnce(Runnable task) {
        tasks.add(() -> {
            task.run();
            return true;
        });
    }

    /** Drops all the tasks, including the one that calls this. */
    void clear() {
        tasks.clear();
    }

    void allow(long nanos) {
        nanosLeft = nanos;
        deadline = clock.getAsLong() + nanos;
    }

    void limitByClock(boolean large) {
        timed = large;
    }

    void charge(long nanos) {
        nanosLeft -= nanos;
    }

    /** Works until the allowance is spent, and tells whether the agenda is empty. */
    boolean work() {
        while (nanosLeft > 0 && !tasks.isEmpty()) {
            if (tasks.element().getAsBoolean()) {
                tasks.poll();
            }
            if (timed && clock.getAsLong() - deadline > 0) {
                nanosLeft = 0;
            }
        }
        return tasks.isEmpty();
    }
}
