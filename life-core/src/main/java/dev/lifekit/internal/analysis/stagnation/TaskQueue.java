package dev.lifekit.internal.analysis.stagnation;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/**
 * A queue of tasks that are done in order, a small piece at a time, with a limit on the work in each frame of a
 * display.
 *
 * <p>Each piece is charged a rough estimate of its time in nanoseconds. For a small universe only these estimates limit
 * a frame's work, so a stagnation check ends at the same frame in every run. For a large one the real clock is a limit
 * too, because the code runs many times slower than estimated until the JIT has compiled it.
 */
final class TaskQueue {
    private final Queue<BooleanSupplier> tasks = new ArrayDeque<>();
    private final LongSupplier clock;
    private long nanosLeft;
    private long deadline;
    private boolean timed;

    /** Makes an empty queue. The clock gives nanoseconds, as {@link System#nanoTime} does. */
    TaskQueue(LongSupplier clock) {
        this.clock = clock;
    }

    /** Adds a task. Each call of the task does one piece of work, and returns true if that was the last piece. */
    void add(BooleanSupplier task) {
        tasks.add(task);
    }

    /** Adds a task that is done in a single piece. */
    void addOnce(Runnable task) {
        tasks.add(() -> {
            task.run();
            return true;
        });
    }

    /** Drops all the tasks. A running task may call this, and is then dropped too. */
    void clear() {
        tasks.clear();
    }

    /** Starts a new frame of the display, in which tasks may run for {@code nanos} nanoseconds. */
    void allow(long nanos) {
        nanosLeft = nanos;
        deadline = clock.getAsLong() + nanos;
    }

    /**
     * Sets whether the work in a display frame ends when the real clock passes its deadline, and not only when the
     * estimated times add up to the limit.
     */
    void limitByClock(boolean large) {
        timed = large;
    }

    void charge(long nanos) {
        nanosLeft -= nanos;
    }

    /**
     * Runs tasks until the time that was allowed for this display frame is used up. Returns true if no task is left.
     */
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
