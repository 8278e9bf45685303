package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.support.Account;

/** All that one thread needs to work on a jump. The calling thread has seat 0, and helpers come and go in the others. */
final class Seat {
    final TaskQueues queues = new TaskQueues();
    final NodeWriter writer;
    final Memos memos;

    private final NodeStore store;
    private final Jump jump;
    private final BaseCases baseCases;
    private Worker worker;
    private int capacity = 1;

    Seat(NodeStore store, NodeWriter writer, Jump jump, BaseCases baseCases) {
        this.store = store;
        this.writer = writer;
        this.jump = jump;
        this.baseCases = baseCases;
        memos = new Memos(store, writer, queues, jump);
        worker = new Worker(store, this, jump, baseCases.make(capacity), capacity);
    }

    static long bytesFor(int batch, BaseCases baseCases) {
        return (long) batch * (Worker.BYTES_PER_TASK + baseCases.bytesPerTask());
    }

    long bytes() {
        return bytesFor(capacity, baseCases);
    }

    /** Makes working space for larger batches, or throws {@code LimitExceededException}. */
    void widen(int batch, Account memory) {
        if (batch > capacity) {
            worker = memory.replace(
                    bytes(),
                    bytesFor(batch, baseCases),
                    () -> new Worker(store, this, jump, baseCases.make(batch), batch));
            capacity = batch;
        }
    }

    /** How many tasks the next round would take. */
    int nextRound(int batch) {
        return Math.min(Math.min(batch, capacity), queues.size());
    }

    boolean reserveTasks(int count) {
        return memos.reserveTasks(Tasks.PARTS * count, 4 * Tasks.PARTS * capacity);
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
