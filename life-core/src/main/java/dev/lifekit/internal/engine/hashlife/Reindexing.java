package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.NodePool.SLOT_BITS;
import static dev.lifekit.internal.engine.hashlife.NodePool.SLOT_MASK;

import dev.lifekit.internal.engine.Helpers;
import dev.lifekit.internal.support.Stop;
import dev.lifekit.internal.support.Stopped;

/**
 * Fills the hash table of nodes ({@link NodeIndex}) again, after it has grown or the nodes have moved. Helpers share
 * the work on a large store.
 */
final class Reindexing implements Helpers.Job {
    /** The length of the range of node numbers that a thread takes at a time to enter in the hash table. */
    private static final int PIECE = 4096;

    /** The number of nodes whose buckets in the hash table are prefetched together. */
    private static final int BATCH = 128;

    private static final int FEWEST_SHARED = 16 * PIECE;
    private static final int NO_PIECE = Integer.MIN_VALUE;

    private final Arena arena;
    private final NodeIndex index;
    private final Helpers helpers;
    private final Sharing sharing;
    private boolean complete;
    private int clearedShards;
    private int nextBranch;
    private int nextLeaf;

    // The sum of the words that were prefetched. Storing it stops the JIT from removing the reads.
    @SuppressWarnings("UnusedVariable")
    private int warmed;

    Reindexing(Arena arena, NodeIndex index, Helpers helpers, Sharing sharing) {
        this.arena = arena;
        this.index = index;
        this.helpers = helpers;
        this.sharing = sharing;
        restart();
    }

    /** Marks the index as out of date. It must not be searched until {@link #finish} has returned. */
    void restart() {
        complete = false;
        clearedShards = 0;
        nextBranch = 1;
        nextLeaf = 1;
    }

    boolean isComplete() {
        return complete;
    }

    /**
     * Clears the index and enters every node. If asked to stop it throws {@link Stopped}, and the next call continues
     * the work.
     */
    void finish(Stop stop) {
        for (; clearedShards < index.shardCount(); clearedShards++) {
            stop.check();
            index.clear(clearedShards);
        }
        try {
            if (helpers.size() > 1 && arena.slots() >= FEWEST_SHARED) {
                sharing.share(helpers, this, () -> {
                    helpers.request(helpers.size());
                    takeTurns(stop);
                });
            }
            takeTurns(stop);
        } catch (VirtualMachineError inThePiece) {
            restart();
            throw inThePiece;
        }
        complete = true;
    }

    private void takeTurns(Stop stop) {
        while (takeTurn(0)) {
            stop.check();
        }
    }

    @Override
    public boolean takeTurn(int thread) {
        int first = takePiece();
        if (first == NO_PIECE) {
            return false;
        }
        NodePool pool = first < 0 ? arena.leaves : arena.branches;
        int end = pieceEnd(pool, Math.abs(first));
        int[] homes = new int[BATCH];
        int[] tags = new int[BATCH];
        for (int from = Math.abs(first); from < end; from += BATCH) {
            enter(pool, from, Math.min(from + BATCH, end), homes, tags);
        }
        return true;
    }

    /**
     * Takes the next range of nodes for this thread to enter in the hash table. Returns the first handle of the range,
     * or {@link #NO_PIECE} if none is left.
     */
    private synchronized int takePiece() {
        int first = NO_PIECE;
        if (nextBranch < arena.branches.top()) {
            first = nextBranch;
            nextBranch = arena.branches.after(nextBranch, PIECE);
        } else if (nextLeaf < arena.leaves.top()) {
            first = -nextLeaf;
            nextLeaf = arena.leaves.after(nextLeaf, PIECE);
        }
        return first;
    }

    private static int pieceEnd(NodePool pool, int first) {
        int page = first >>> SLOT_BITS;
        return Math.min(Math.min(first + PIECE, pool.top()), NodePool.number(page, pool.slotsIn(page)));
    }

    private void enter(NodePool pool, int from, int to, int[] homes, int[] tags) {
        long[] page = Arena.page(pool.pages(), from);
        boolean leaves = pool.width == Arena.LEAF_WORDS;
        int count = to - from;
        for (int i = 0; i < count; i++) {
            long hash = hash(page, from + i, leaves);
            homes[i] = index.home(hash);
            tags[i] = hash == 0 && isFree(page, from + i, pool.width) ? 0 : NodeIndex.tag(hash);
        }
        warmed = index.fetch(homes, 0, count);
        for (int i = 0; i < count; i++) {
            if (tags[i] != 0) {
                index.enter(homes[i], leaves ? -from - i : from + i, tags[i]);
            }
        }
    }

    /** The hash of the node with this number. If the number is unused, its words are all zeros and the hash is 0. */
    private static long hash(long[] page, int number, boolean leaf) {
        return leaf
                ? NodeIndex.hash(page, Arena.leafStart(number))
                : NodeIndex.hash(page[Arena.branchStart(number)], page[Arena.branchStart(number) + 1]);
    }

    private static boolean isFree(long[] page, int number, int width) {
        long words = 0;
        for (int i = 0; i < width; i++) {
            words |= page[width * (number & SLOT_MASK) + i];
        }
        return words == 0;
    }
}
