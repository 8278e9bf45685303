package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Arena.pair;

import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.engine.Team;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Stop;
import dev.lifekit.internal.support.Stopped;

/**
 * Keeps each distinct square once, within a memory limit: first by growing, and then by collecting garbage.
 *
 * <p>A collection changes handles. It happens only in {@link #makeRoom} and {@link #collectEverything}.
 * Whatever is to outlive those calls must be in {@link #roots()} or in {@link #stack()}, and be read from there again.
 *
 * <p>On a large store that upkeep takes seconds, so it can be told to stop. It then throws {@link Stopped} and leaves the
 * rest to the next call that needs it done.
 */
final class NodeStore {

    /** If the survivors fill more of the store than this, collections would take over. */
    private static final double FULLEST = 0.875;

    private static final double COMFORTABLE = 0.7;

    /** Long enough for a helper to stay while the caller adds a page. */
    private static final long LINGER_NANOS = 1_000_000;

    private final Budget memory;
    private final LeafFormat format;
    private final Sharing sharing = new Sharing();
    private final int[] roots = new int[2];
    private final Arena arena;
    private final NodeIndex index;
    private final BundleStack stack;
    private final Team team;
    private final Collector collector;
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
        team = new Team(setup, LINGER_NANOS);
        collector = new Collector(arena, roots, stack);
        reindexing = new Reindexing(arena, index, team, sharing);
        growth = new StoreGrowth(setup.memory(), arena, index, reindexing);
        writer = newWriter();
    }

    Budget memory() {
        return memory;
    }

    LeafFormat format() {
        return format;
    }

    /** The nodes, which can be read after {@link #finishCollection}. */
    Arena arena() {
        return arena;
    }

    NodeIndex index() {
        return index;
    }

    Sharing sharing() {
        return sharing;
    }

    /** The calling thread's place in a jump. */
    BundleStack stack() {
        return stack;
    }

    Team team() {
        return team;
    }

    int[] roots() {
        return roots;
    }

    /** The calling thread's writer. */
    NodeWriter writer() {
        return writer;
    }

    NodeWriter newWriter() {
        return new NodeWriter(arena, index, team.size());
    }

    /** The most that this store could ever hold. */
    long mostBytes() {
        return growth.mostBytes();
    }

    boolean isReadable() {
        return !collector.isMoving();
    }

    long collections() {
        return collections;
    }

    /** Returns a branch, growing if need be. It never collects, and throws {@link StoreFull} instead. */
    int branch(int nw, int ne, int sw, int se) {
        while (!writer.reserveBranches(1)) {
            growOrGiveUp(arena.branches);
        }
        finishUpkeep(Stop.NEVER);
        return writer.branch(pair(nw, ne), pair(sw, se));
    }

    /** Returns the leaf of four words, on the terms of {@link #branch}. */
    int leaf(long[] words) {
        while (!writer.reserveLeaves(1)) {
            growOrGiveUp(arena.leaves);
        }
        finishUpkeep(Stop.NEVER);
        return writer.leaf(words, 0);
    }

    private void growOrGiveUp(Shelf shelf) {
        if (!growth.addPage(shelf, 1, Stop.NEVER)) {
            throw new StoreFull();
        }
    }

    /** Sets room aside for a writer, by growing or collecting, or throws {@link StoreFull}. */
    void makeRoom(NodeWriter needy, int branches, int leaves, Stop stop) {
        finishCollection(stop);
        int collected = 0;
        while (!needy.reserveBranches(branches) || !needy.reserveLeaves(leaves)) {
            boolean forBranches = !needy.reserveBranches(branches);
            Shelf full = forBranches ? arena.branches : arena.leaves;
            Shelf other = forBranches ? arena.leaves : arena.branches;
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

    /** Lets a page be added without stopping the helpers. */
    void growAhead() {
        growth.addPageAhead(arena.branches);
    }

    /** Recent work is the likeliest to be wanted again, so as much of it is kept as leaves a good part free. */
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

    /** Forgets all that the roots do not reach, and gives back the pages that frees. It does not allocate. */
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

    /** The refusal for a pattern that does not fit. */
    LimitExceededException full() {
        return growth.refusal();
    }
}
