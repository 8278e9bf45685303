package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.support.Branchless.oneUnlessZero;

import dev.lifekit.internal.support.Budget;

/**
 * One thread's state during a jump, and the loop that takes that thread up and down the levels of HashLife's recursion.
 * The calling thread has worker 0. Helpers use the others.
 */
final class JumpWorker {
    /**
     * The fewest squares that a thread takes at once when several threads divide the work of one bundle, unless fewer
     * are left.
     */
    private static final int SMALLEST_SHARE = 8;

    final BundleStack stack;
    final NodeWriter writer;
    final Streams streams;

    private final NodeStore store;
    private final Memos memos;
    private final Jump jump;
    private final BaseCases baseCases;
    private Stages stages;
    private int capacity = 1;
    private long bytes;

    JumpWorker(int number, NodeStore store, Jump jump, BaseCases baseCases, Budget memory) {
        this.store = store;
        this.jump = jump;
        this.baseCases = baseCases;
        stack = number == 0 ? store.stack() : new BundleStack(memory);
        writer = number == 0 ? store.writer() : store.newWriter();
        memos = new Memos(store, writer, number);
        streams = new Streams(store, writer, memos, jump, baseCases);
        stages = new Stages(store, writer, memos, jump, baseCases.make(capacity, 0), streams, capacity);
        bytes = bytesFor(capacity, 0, baseCases);
    }

    static long bytesFor(int batch, int slots, BaseCases baseCases) {
        return (long) batch * Stages.BYTES_PER_SQUARE + baseCases.bytesFor(batch, slots);
    }

    int capacity() {
        return capacity;
    }

    /**
     * Enlarges the working space to suit bundles of {@code batch} squares and the present size of the store. Throws
     * {@code LimitExceededException} if there is no room.
     */
    void widen(int batch, Budget memory) {
        int wider = Math.max(batch, capacity);
        int slots = store.arena().branches.slots();
        long needed = bytesFor(wider, slots, baseCases);
        if (wider > capacity || needed > bytes) {
            stages = memory.replace(
                    bytes,
                    needed,
                    () -> new Stages(store, writer, memos, jump, baseCases.make(wider, slots), streams, wider));
            capacity = wider;
            bytes = needed;
        }
    }

    /** Releases all the memory of this worker, without allocating. */
    void drop(Budget memory) {
        stack.drop();
        memory.release(bytes);
    }

    /**
     * Starts to work out the result of a square. The caller must have reserved room in the store for one new branch.
     */
    void start(int square, int level) {
        Bundle top = stack.start(square, level);
        top.waiting[0] = 0;
        top.await((int) oneUnlessZero(square));
        handDown(top, 1, 1);
    }

    /** The number of squares in the current bundle, which {@link #runStage} works on next. */
    int width() {
        return stack.current().size;
    }

    /**
     * The number of squares for which to reserve node space before the next {@link #runStage}. That call may add nodes
     * for the current bundle and for the one above it, so the size of the larger is used. The number is multiplied in a
     * jump that uses {@link Streams}, which needs more nodes for each square.
     */
    int roomWanted() {
        return Math.max(width(), stack.above().size) * (jump.hasOverlays() ? Stages.OVERLAY_FACTOR : 1);
    }

    /**
     * Runs the next stage of HashLife's recursion (see {@link Stages}) on the current bundle, and then moves one level
     * down or up if need be. Returns false, having done nothing, if the store has no room for new nodes. A new bundle
     * gets at most {@code batch} squares, and fewer if several {@code threads} share those squares.
     */
    boolean runStage(int batch, int threads) {
        Bundle bundle = stack.current();
        if (!reserveRoom()) {
            return false;
        }
        if (bundle.stage == Bundle.Stage.SHIFT) {
            streams.shiftAll(bundle, stack.level(), this::reserveRoom);
            return true;
        }
        if (stages.advance(bundle, stack.level())) {
            stack.ascend();
            bundle = stack.current();
            memos.collect(bundle, jump.labelAt(stack.level() - 1));
        }
        if (bundle.waitingCount > 0) {
            handDown(bundle, Math.min(batch, capacity), threads);
        }
        return true;
    }

    private boolean reserveRoom() {
        int room = roomWanted();
        return writer.reserveBranches(Stages.BRANCHES_PER_SQUARE * room)
                && writer.reserveLeaves(Stages.LEAVES_PER_SQUARE * room);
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
            if (jump.shiftsAt(stack.level())) {
                below.stage = Bundle.Stage.SHIFT;
            }
        }
    }
}
