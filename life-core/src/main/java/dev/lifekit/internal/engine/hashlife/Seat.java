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
    private long bytes;

    Seat(NodeStore store, NodeWriter writer, Jump jump, BaseCases baseCases) {
        this.store = store;
        this.writer = writer;
        this.jump = jump;
        this.baseCases = baseCases;
        memos = new Memos(store, writer, queues, jump);
        worker = new Worker(store, this, jump, baseCases.make(capacity, 0), capacity);
        bytes = bytesFor(capacity, 0, baseCases);
    }

    static long bytesFor(int batch, int slots, BaseCases baseCases) {
        return (long) batch * Worker.BYTES_PER_TASK + baseCases.bytesFor(batch, slots);
    }

    long bytes() {
        return bytes;
    }

    /** Makes working space for larger batches or a larger store, or throws {@code LimitExceededException}. */
    void widen(int batch, Account memory) {
        int wider = Math.max(batch, capacity);
        int slots = store.arena().branches.slots();
        long needed = bytesFor(wider, slots, baseCases);
        if (wider > capacity || needed > bytes) {
            worker = memory.replace(
                    bytes, needed, () -> new Worker(store, this, jump, baseCases.make(wider, slots), wider));
            capacity = wider;
            bytes = needed;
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
