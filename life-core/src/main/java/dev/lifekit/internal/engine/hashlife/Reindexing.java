package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Shelf.SLOT_BITS;
import static dev.lifekit.internal.engine.hashlife.Shelf.SLOT_MASK;

import dev.lifekit.internal.engine.Team;
import dev.lifekit.internal.support.Stop;
import dev.lifekit.internal.support.Stopped;

/** Fills the index again, after it has grown or the nodes have moved. Helpers share the work on a large store. */
final class Reindexing implements Team.Job {
    /** Each thread takes this many slots at a time. */
    private static final int PIECE = 4096;

    /** The buckets of this many nodes are fetched together. */
    private static final int BATCH = 128;

    private static final int FEWEST_SHARED = 16 * PIECE;
    private static final int NO_PIECE = Integer.MIN_VALUE;

    private final Arena arena;
    private final NodeIndex index;
    private final Team team;
    private final Sharing sharing;
    private boolean complete;
    private int clearedShards;
    private int nextBranch;
    private int nextLeaf;

    @SuppressWarnings("UnusedVariable") // written so that the JIT keeps the reads that warm the cache
    private int warmed;

    Reindexing(Arena arena, NodeIndex index, Team team, Sharing sharing) {
        this.arena = arena;
        this.index = index;
        this.team = team;
        this.sharing = sharing;
        restart();
    }

    /** Nothing can be found from now until {@link #finish} has returned. */
    void restart() {
        complete = false;
        clearedShards = 0;
        nextBranch = 1;
        nextLeaf = 1;
    }

    boolean isComplete() {
        return complete;
    }

    /** If asked to stop it throws {@link Stopped}, and the next call goes on from there. */
    void finish(Stop stop) {
        for (; clearedShards < index.shardCount(); clearedShards++) {
            stop.check();
            index.clear(clearedShards);
        }
        try {
            if (team.size() > 1 && arena.slots() >= FEWEST_SHARED) {
                sharing.share(team, this, () -> {
                    team.hire(team.size());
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
    public boolean takeTurn(int seat) {
        int first = takePiece();
        if (first == NO_PIECE) {
            return false;
        }
        Shelf shelf = first < 0 ? arena.leaves : arena.branches;
        int end = pieceEnd(shelf, Math.abs(first));
        int[] homes = new int[BATCH];
        int[] checks = new int[BATCH];
        for (int from = Math.abs(first); from < end; from += BATCH) {
            enter(shelf, from, Math.min(from + BATCH, end), homes, checks);
        }
        return true;
    }

    /** Returns the handle that the next piece starts with. */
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

    private static int pieceEnd(Shelf shelf, int first) {
        int page = first >>> SLOT_BITS;
        return Math.min(Math.min(first + PIECE, shelf.top()), Shelf.number(page, shelf.slotsIn(page)));
    }

    private void enter(Shelf shelf, int from, int to, int[] homes, int[] checks) {
        long[] page = Arena.page(shelf.pages(), from);
        boolean leaves = shelf.width == Arena.LEAF_WORDS;
        int count = to - from;
        for (int i = 0; i < count; i++) {
            long hash = hash(page, from + i, leaves);
            homes[i] = index.home(hash);
            checks[i] = hash == 0 && isFree(page, from + i, shelf.width) ? 0 : NodeIndex.check(hash);
        }
        warmed = index.fetch(homes, 0, count);
        for (int i = 0; i < count; i++) {
            if (checks[i] != 0) {
                index.enter(homes[i], leaves ? -from - i : from + i, checks[i]);
            }
        }
    }

    /** A free slot has the hash 0. */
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
