package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Arena.pair;

import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.engine.Helpers;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Stop;
import dev.lifekit.internal.support.Stopped;

/**
 * Stores each distinct square once, within a memory limit. When it is full it grows, and when it cannot grow it
 * collects garbage.
 *
 * <p>A collection changes handles. It happens only in {@link #makeRoom} and {@link #collectEverything}. A handle that
 * is needed after such a call must be put in {@link #roots()} or {@link #stack()}, and be read from there again.
 *
 * <p>Collecting and reindexing a large store take seconds, so they can be stopped. They then throw {@link Stopped}, and
 * the next call that needs the work finishes it.
 */
final class NodeStore {

    /**
     * The store counts as full if the nodes in use fill more than this fraction of it. Without that limit, nearly all
     * the time would be spent collecting garbage.
     */
    private static final double FULLEST = 0.875;

    /**
     * A garbage collection keeps remembered results only if the surviving nodes then fill at most this fraction of the
     * store.
     */
    private static final double COMFORTABLE = 0.7;

    /**
     * How long an idle helper waits for more work before it leaves. It is long enough for the calling thread to
     * allocate one more array of nodes.
     */
    private static final long LINGER_NANOS = 1_000_000;

    private final Budget memory;
    private final LeafFormat format;
    private final Sharing sharing = new Sharing();
    private final int[] roots = new int[3];
    private final Arena arena;
    private final NodeIndex index;
    private final BundleStack stack;
    private final Helpers helpers;
    private final NodeCollector collector;
    private final Reindexing reindexing;
    private final StoreGrowth growth;
    private final NodeWriter writer;
    private long collections;

    NodeStore(Setup setup, LeafFormat format, Arena arena) {
        memory = setup.memory();
        this.format = format;
        this.arena = arena;
        index = new NodeIndex(setup.memory(), sharing);
        stack = new BundleStack(setup.memory());
        helpers = new Helpers(setup, LINGER_NANOS);
        collector = new NodeCollector(arena, roots, stack);
        reindexing = new Reindexing(arena, index, helpers, sharing);
        growth = new StoreGrowth(setup.memory(), arena, index, reindexing);
        writer = newWriter();
    }

    Budget memory() {
        return memory;
    }

    LeafFormat format() {
        return format;
    }

    /**
     * The memory that holds the nodes. If a garbage collection was stopped half-way, call {@link #finishCollection}
     * before reading a node.
     */
    Arena arena() {
        return arena;
    }

    NodeIndex index() {
        return index;
    }

    Sharing sharing() {
        return sharing;
    }

    /** The calling thread's stack of bundles. The collector keeps all the nodes that it refers to. */
    BundleStack stack() {
        return stack;
    }

    Helpers helpers() {
        return helpers;
    }

    int[] roots() {
        return roots;
    }

    /** The object through which the calling thread finds and adds nodes. Each helper has its own. */
    NodeWriter writer() {
        return writer;
    }

    NodeWriter newWriter() {
        return new NodeWriter(arena, index, helpers.size());
    }

    /** The most bytes that this store could ever take. */
    long mostBytes() {
        return growth.mostBytes();
    }

    boolean isReadable() {
        return !collector.isMoving();
    }

    long collections() {
        return collections;
    }

    /**
     * Finds or adds the branch with these quadrants. It may grow the store but never collects garbage, so handles stay
     * valid. If there is no room it throws {@link StoreFull}.
     */
    int branch(int nw, int ne, int sw, int se) {
        while (!writer.reserveBranches(1)) {
            growOrGiveUp(arena.branches);
        }
        finishUpkeep(Stop.NEVER);
        return writer.branch(pair(nw, ne), pair(sw, se));
    }

    /**
     * Finds or adds the leaf with these four words. It never collects garbage, so handles stay valid. If there is no
     * room it throws {@link StoreFull}.
     */
    int leaf(long[] words) {
        while (!writer.reserveLeaves(1)) {
            growOrGiveUp(arena.leaves);
        }
        finishUpkeep(Stop.NEVER);
        return writer.leaf(words, 0);
    }

    private void growOrGiveUp(NodePool pool) {
        if (!growth.addPage(pool, 1, Stop.NEVER)) {
            throw new StoreFull();
        }
    }

    /**
     * Reserves space for {@code target} to add the given numbers of branches and leaves, by growing the store or by
     * collecting garbage. Throws {@link StoreFull} if neither is enough.
     */
    void makeRoom(NodeWriter target, int branches, int leaves, Stop stop) {
        finishCollection(stop);
        int collected = 0;
        while (!target.reserveBranches(branches) || !target.reserveLeaves(leaves)) {
            boolean forBranches = !target.reserveBranches(branches);
            NodePool full = forBranches ? arena.branches : arena.leaves;
            NodePool other = forBranches ? arena.leaves : arena.branches;
            int needed = forBranches ? branches : leaves;
            boolean asks = growth.isWorthAsking();
            if (asks && growth.addPage(full, needed, stop)) {
                continue;
            }
            if (collected < 2 && (collected == 0 ? collectOlder(stop) : collectUnneeded(stop))) {
                collected++;
                if (other.freeSlots() > 3L * full.freeSlots()) {
                    other.trim(other.freeSlots() / 2);
                }
            } else if (asks || !growth.addPage(full, needed, stop)) {
                throw new StoreFull();
            }
        }
        finishUpkeep(stop);
    }

    void startStep() {
        growth.askAgain();
    }

    /** Allocates space for more branches before it is needed, if that can be done without stopping the helpers. */
    void growAhead() {
        growth.addPageAhead(arena.branches);
    }

    /**
     * Collects garbage but keeps the youngest branches, whose results are the likeliest to be needed again. It tries
     * keeping a half of all branches, then a quarter and so on, until enough of the store would be free.
     */
    private boolean collectOlder(Stop stop) {
        for (int share = 2; share <= 16; share *= 2) {
            if (collector.mark(arena.branches.usedSlots() / share, stop) <= arena.bytes() * COMFORTABLE) {
                moveSurvivors(stop);
                return true;
            }
        }
        return collectUnneeded(stop);
    }

    private boolean collectUnneeded(Stop stop) {
        boolean fits = collector.mark(0, stop) <= arena.bytes() * FULLEST;
        if (fits) {
            moveSurvivors(stop);
        }
        return fits;
    }

    /**
     * Frees every node that is not part of a tree in {@link #roots()} or needed by a jump under way, and releases the
     * arrays that become empty. It does not allocate.
     */
    void collectEverything() {
        finishCollection(Stop.NEVER);
        collector.mark(0, Stop.NEVER);
        moveSurvivors(Stop.NEVER);
        arena.branches.trim(0);
        arena.leaves.trim(0);
        index.drop();
    }

    private void moveSurvivors(Stop stop) {
        collections++;
        reindexing.restart();
        collector.startMoving();
        collector.finishMoving(stop);
    }

    void finishCollection(Stop stop) {
        collector.finishMoving(stop);
    }

    private void finishUpkeep(Stop stop) {
        if (!reindexing.isComplete()) {
            if (!growth.growIndex(arena.slots(), stop)) {
                throw new StoreFull();
            }
            reindexing.finish(stop);
        }
    }

    /** The exception to throw when the pattern does not fit. */
    LimitExceededException full() {
        return growth.refusal();
    }
}
