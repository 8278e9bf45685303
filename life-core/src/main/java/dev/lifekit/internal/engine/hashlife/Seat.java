package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.support.Budget;

/** One thread's way through a jump. The calling thread has seat 0, and helpers come and go in the others. */
final class Seat {
    /** Threads that share a bundle's parts take at least this many each, if there are so many. */
    private static final int SMALLEST_SHARE = 8;

    final BundleStack stack;
    final NodeWriter writer;

    private final NodeStore store;
    private final Memos memos;
    private final Jump jump;
    private final BaseCases baseCases;
    private Worker worker;
    private int capacity = 1;
    private long bytes;

    Seat(int number, NodeStore store, Jump jump, BaseCases baseCases, Budget memory) {
        this.store = store;
        this.jump = jump;
        this.baseCases = baseCases;
        stack = number == 0 ? store.stack() : new BundleStack(memory);
        writer = number == 0 ? store.writer() : store.newWriter();
        memos = new Memos(store, writer, number);
        worker = new Worker(store, writer, memos, jump, baseCases.make(capacity, 0), capacity);
        bytes = bytesFor(capacity, 0, baseCases);
    }

    static long bytesFor(int batch, int slots, BaseCases baseCases) {
        return (long) batch * Worker.BYTES_PER_SQUARE + baseCases.bytesFor(batch, slots);
    }

    int capacity() {
        return capacity;
    }

    /** Makes working space for larger bundles or a larger store, or throws {@code LimitExceededException}. */
    void widen(int batch, Budget memory) {
        int wider = Math.max(batch, capacity);
        int slots = store.arena().branches.slots();
        long needed = bytesFor(wider, slots, baseCases);
        if (wider > capacity || needed > bytes) {
            worker = memory.replace(
                    bytes, needed, () -> new Worker(store, writer, memos, jump, baseCases.make(wider, slots), wider));
            capacity = wider;
            bytes = needed;
        }
    }

    /** Gives back all its memory, without allocating. */
    void leave(Budget memory) {
        stack.drop();
        memory.release(bytes);
    }

    /** Asks for the result of a square. Room must have been set aside for one branch. */
    void start(int square, int level) {
        Bundle top = stack.start(square, level);
        top.waiting[0] = 0;
        top.await(Arena.oneUnlessZero(square));
        handDown(top, 1, 1);
    }

    /** How many squares the next round moves on. */
    int width() {
        return stack.current().size;
    }

    /** For how many squares it needs room. A round that ends a bundle goes on to hand down more parts of the one above. */
    int roomWanted() {
        return Math.max(width(), stack.above().size);
    }

    /**
     * Moves the current bundle on by one stage, or returns false if the store must make room first. A bundle that it starts has
     * at most {@code batch} squares, and leaves some for the other {@code threads} that may want the same.
     */
    boolean round(int batch, int threads) {
        Bundle bundle = stack.current();
        int room = roomWanted();
        if (!writer.reserveBranches(Worker.BRANCHES_PER_SQUARE * room)
                || !writer.reserveLeaves(Worker.LEAVES_PER_SQUARE * room)) {
            return false;
        }
        if (worker.advance(bundle, stack.level())) {
            stack.ascend();
            bundle = stack.current();
            memos.collect(bundle);
        }
        if (bundle.waitingCount > 0) {
            handDown(bundle, Math.min(batch, capacity), threads);
        }
        return true;
    }

    private void handDown(Bundle bundle, int batch, int threads) {
        int left = bundle.waitingCount - bundle.next;
        int most = Math.min(left, batch);
        if (threads > 1 && memos.isShared(bundle)) {
            most = Math.min(most, Math.max(SMALLEST_SHARE, left / (threads + 1)));
        }
        Bundle below = stack.below(most);
        if (memos.handDown(bundle, jump.labelAt(stack.level() - 1), below, Math.min(most, below.capacity()))) {
            stack.descend();
        }
    }
}
