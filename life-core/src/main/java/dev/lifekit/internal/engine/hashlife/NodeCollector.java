package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Arena.EXTENSION;
import static dev.lifekit.internal.engine.hashlife.Arena.MEMO;
import static dev.lifekit.internal.engine.hashlife.Arena.high;
import static dev.lifekit.internal.engine.hashlife.Arena.low;
import static dev.lifekit.internal.engine.hashlife.Arena.pair;
import static dev.lifekit.internal.engine.hashlife.NodePool.GROUP;
import static dev.lifekit.internal.engine.hashlife.NodePool.SLOT_BITS;
import static dev.lifekit.internal.engine.hashlife.NodePool.SLOT_MASK;

import dev.lifekit.internal.support.Stop;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * A mark-and-compact garbage collector for nodes. It allocates nothing.
 *
 * <p>A parent nearly always has a higher number than its children, so one scan from the highest number down marks all
 * that is reachable. The exception is a child that another thread made, in its own reserved range of numbers. The scan
 * may be past such a child already, so it is marked recursively. A second scan moves the survivors down to close the
 * gaps, which keeps them in order of age.
 */
final class NodeCollector {
    /** A scan checks for a request to stop once every 2^14 nodes, when these bits of the node's number are all 0. */
    private static final int POLL_MASK = (1 << 14) - 1;

    private final Arena arena;
    private final int[] roots;
    private final BundleStack stack;
    private final Marks branches;
    private final Marks leaves;
    private final IntUnaryOperator keeper = this::keep;
    private final IntUnaryOperator mover = this::moved;
    private boolean keepsResults;

    /** The marking scan has already visited the branches with this number or a higher one. */
    private int scanned;

    // The progress of the second half of a collection, which moves the surviving nodes together. It is kept in fields
    // so that a collection can be stopped and continued later.
    private boolean moving;
    private int nextBranches;
    private int nextLeaves;

    NodeCollector(Arena arena, int[] roots, BundleStack stack) {
        this.arena = arena;
        this.roots = roots;
        this.stack = stack;
        branches = new Marks(arena.branches);
        leaves = new Marks(arena.leaves);
    }

    /**
     * Marks the nodes to keep: the {@code recent} youngest branches with their results, and every node that can be
     * reached from those, from the roots or from the bundles. It moves nothing, so it can be called again with another
     * value of {@code recent}.
     *
     * @return the bytes that would be kept
     */
    long mark(int recent, Stop stop) {
        branches.clear();
        leaves.clear();
        keepsResults = recent > 0;
        scanned = Integer.MAX_VALUE;
        changeRoots(keeper);
        int top = arena.branches.top();
        for (int page = top >>> SLOT_BITS; page >= 0; page--) {
            int first = NodePool.number(page, 0);
            for (scanned = Math.min(top, first + arena.branches.slotsIn(page)) - 1; scanned >= first; scanned--) {
                poll(scanned, stop);
                if (recent > 0 && (arena.north(scanned) | arena.south(scanned)) != 0) {
                    branches.add(scanned);
                    recent--;
                }
                if (branches.contains(scanned)) {
                    keepChildren(scanned);
                }
            }
        }
        return arena.branches.bytesFor(branches.plan()) + arena.leaves.bytesFor(leaves.plan());
    }

    private void keepChildren(int branch) {
        long north = arena.north(branch);
        long south = arena.south(branch);
        keep(low(north));
        keep(high(north));
        if (low(south) != EXTENSION) {
            keep(low(south));
            keep(high(south));
        }
        // A branch keeps its result alive only if the result is older than the branch. If it kept younger results too,
        // chains of results would reach almost every node, and little would be freed.
        long memo = Arena.page(arena.branches.pages(), branch)[Arena.branchStart(branch) + MEMO];
        if (keepsResults && high(memo) > 0 && low(memo) < scanned) {
            keep(low(memo));
        }
    }

    private int keep(int node) {
        if (node < 0) {
            leaves.add(-node);
        } else if (node < scanned) {
            branches.add(node);
        } else if (!branches.contains(node)) {
            branches.add(node);
            keepChildren(node);
        }
        return node;
    }

    private void changeRoots(IntUnaryOperator change) {
        for (int i = 0; i < roots.length; i++) {
            roots[i] = change.applyAsInt(roots[i]);
        }
        stack.replaceHandles(change);
    }

    /**
     * Replaces the handles in the store's roots and in the bundles with those that the nodes will have after they are
     * moved. No node can be read until {@link #finishMoving} has returned.
     */
    void startMoving() {
        changeRoots(mover);
        nextBranches = 0;
        nextLeaves = 0;
        moving = true;
    }

    boolean isMoving() {
        return moving;
    }

    /** Moves the marked nodes to their new places. If asked to stop it throws, and the next call continues the work. */
    void finishMoving(Stop stop) {
        if (!moving) {
            return;
        }
        for (; nextBranches < arena.branches.top(); nextBranches = arena.branches.after(nextBranches, GROUP)) {
            poll(nextBranches, stop);
            moveGroup(arena.branches, branches, nextBranches);
        }
        for (; nextLeaves < arena.leaves.top(); nextLeaves = arena.leaves.after(nextLeaves, GROUP)) {
            poll(nextLeaves, stop);
            moveGroup(arena.leaves, leaves, nextLeaves);
        }
        arena.branches.truncate(branches.newTop());
        arena.leaves.truncate(leaves.newTop());
        moving = false;
    }

    /**
     * Moves the marked nodes among the 32 that start at number {@code group} to their new places, and clears the places
     * that become free.
     */
    private void moveGroup(NodePool pool, Marks marks, int group) {
        int width = pool.width;
        int destination = marks.moved(group);
        long[] from = Arena.page(pool.pages(), group);
        long[] to = Arena.page(pool.pages(), destination);
        int start = width * (group & SLOT_MASK);
        int at = width * (destination & SLOT_MASK);
        for (int kept = marks.bits(group); kept != 0; kept &= kept - 1, at += width) {
            int node = start + width * Integer.numberOfTrailingZeros(kept);
            if (width == Arena.LEAF_WORDS) {
                System.arraycopy(from, node, to, at, width);
            } else {
                to[at] = bothMoved(from[node]);
                to[at + 1] = low(from[node + 1]) == EXTENSION ? from[node + 1] : bothMoved(from[node + 1]);
                to[at + MEMO] = movedMemo(from[node + MEMO]);
            }
        }
        Arrays.fill(from, from == to ? Math.max(start, at) : start, start + width * GROUP, 0);
    }

    private long movedMemo(long memo) {
        int result = low(memo);
        if (high(memo) <= 0) {
            // This branch has no remembered result. In its place there may be a marker that a thread has started to
            // work one out, and that marker can safely be dropped.
            return 0;
        }
        return (result < 0 ? leaves : branches).contains(Math.abs(result)) ? pair(moved(result), high(memo)) : 0;
    }

    private long bothMoved(long pair) {
        return pair(moved(low(pair)), moved(high(pair)));
    }

    private int moved(int node) {
        return node < 0 ? -leaves.moved(-node) : branches.moved(node);
    }

    private static void poll(int number, Stop stop) {
        if ((number & POLL_MASK) == 0) {
            stop.check();
        }
    }
}
