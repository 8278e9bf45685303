package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.support.Account;
import java.util.function.IntFunction;

/** All that one thread needs to work on a jump. The calling thread has seat 0, and helpers come and go in the others. */
final class Seat {
    final TaskQueues queues = new TaskQueues();
    final NodeWriter writer;
    final Results results;

    private final NodeStore store;
    private final Jump jump;
    private final IntFunction<BaseCase> baseCases;
    private Worker worker;
    private int capacity = 1;

    /** The function makes a base case for batches of a given size. */
    Seat(NodeStore store, NodeWriter writer, Jump jump, IntFunction<BaseCase> baseCases) {
        this.store = store;
        this.writer = writer;
        this.jump = jump;
        this.baseCases = baseCases;
        results = new Results(store, writer, queues, jump);
        worker = new Worker(store, this, jump, baseCases.apply(capacity), capacity);
    }

    static long bytesFor(int batch) {
        return (long) Worker.BYTES_PER_TASK * batch;
    }

    long bytes() {
        return bytesFor(capacity);
    }

    /** Makes working space for larger batches, or throws {@code LimitExceededException}. */
    void widen(int batch, Account memory) {
        if (batch > capacity) {
            worker = memory.replace(
                    bytes(), bytesFor(batch), () -> new Worker(store, this, jump, baseCases.apply(batch), batch));
            capacity = batch;
        }
    }

    /** How many tasks the next round would take. */
    int nextRound(int batch) {
        return Math.min(Math.min(batch, capacity), queues.size());
    }

    boolean reserveTasks(int count) {
        return results.reserveTasks(Tasks.PARTS * count, 4 * Tasks.PARTS * capacity);
    }

    /** Moves {@code count} tasks on, or returns false if the store must make room first. */
    boolean round(int count) {
        boolean hasRoom = writer.reserveBranches(Worker.BRANCHES_PER_TASK * count)
                && writer.reserveLeaves(Worker.LEAVES_PER_TASK * count)
                && reserveTasks(count);
        if (hasRoom) {
            worker.round(count);
        }
        return hasRoom;
    }
}
