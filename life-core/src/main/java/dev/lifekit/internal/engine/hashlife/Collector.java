package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Arena.ANNEX;
import static dev.lifekit.internal.engine.hashlife.Arena.MEMO;
import static dev.lifekit.internal.engine.hashlife.Arena.high;
import static dev.lifekit.internal.engine.hashlife.Arena.low;
import static dev.lifekit.internal.engine.hashlife.Arena.pair;
import static dev.lifekit.internal.engine.hashlife.Shelf.GROUP;
import static dev.lifekit.internal.engine.hashlife.Shelf.SLOT_BITS;
import static dev.lifekit.internal.engine.hashlife.Shelf.SLOT_MASK;

import dev.lifekit.internal.support.Stop;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * Collects garbage, without allocating. Parents nearly always lie above their children, so one pass from the top down marks all
 * that is reachable. Only a child from another thread's lease can have been passed already, and that is followed at once.
 * A second pass slides the survivors together, which keeps them in order of age.
 */
final class Collector {
    /** A pass asks whether to stop whenever a node's number has none of these bits. */
    private static final int POLL_MASK = (1 << 14) - 1;

    private final Arena arena;
    private final int[] roots;
    private final BundleStack stack;
    private final Marks branches;
    private final Marks leaves;
    private final IntUnaryOperator keeper = this::keep;
    private final IntUnaryOperator mover = this::moved;
    private boolean keepsResults;
    private int passed; // the marking pass has dealt with the branches from here up

    // The next group of each shelf to be moved. A collection can be left unfinished.
    private boolean moving;
    private int nextBranches;
    private int nextLeaves;

    Collector(Arena arena, int[] roots, BundleStack stack) {
        this.arena = arena;
        this.roots = roots;
        this.stack = stack;
        branches = new Marks(arena.branches);
        leaves = new Marks(arena.leaves);
    }

    /**
     * Chooses what the roots and bundles reach, and the {@code recent} youngest branches with their results. It moves nothing.
     *
     * @return the bytes that would be kept
     */
    long mark(int recent, Stop stop) {
        branches.clear();
        leaves.clear();
        keepsResults = recent > 0;
        passed = Integer.MAX_VALUE;
        changeRoots(keeper);
        int top = arena.branches.top();
        for (int page = top >>> SLOT_BITS; page >= 0; page--) {
            int first = Shelf.number(page, 0);
            for (passed = Math.min(top, first + arena.branches.slotsIn(page)) - 1; passed >= first; passed--) {
                poll(passed, stop);
                if (recent > 0 && (arena.north(passed) | arena.south(passed)) != 0) {
                    branches.add(passed);
                    recent--;
                }
                if (branches.contains(passed)) {
                    keepChildren(passed);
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
        if (low(south) != ANNEX) {
            keep(low(south));
            keep(high(south));
        }
        // A younger result is kept only if something else needs it. Otherwise little would ever be forgotten.
        long memo = Arena.page(arena.branches.pages(), branch)[Arena.branchStart(branch) + MEMO];
        if (keepsResults && high(memo) > 0 && low(memo) < passed) {
            keep(low(memo));
        }
    }

    private int keep(int node) {
        if (node < 0) {
            leaves.add(-node);
        } else if (node < passed) {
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

    /** Gives the roots and bundles their new handles. The arena cannot be read until {@link #finishMoving} has returned. */
    void startMoving() {
        changeRoots(mover);
        nextBranches = 0;
        nextLeaves = 0;
        moving = true;
    }

    boolean isMoving() {
        return moving;
    }

    /** Moves the survivors. If asked to stop it throws, and the next call goes on from there. */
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

    /** Moves the survivors of a group down, and clears the slots that they leave. */
    private void moveGroup(Shelf shelf, Marks marks, int group) {
        int width = shelf.width;
        int destination = marks.moved(group);
        long[] from = Arena.page(shelf.pages(), group);
        long[] to = Arena.page(shelf.pages(), destination);
        int start = width * (group & SLOT_MASK);
        int at = width * (destination & SLOT_MASK);
        for (int kept = marks.bits(group); kept != 0; kept &= kept - 1, at += width) {
            int node = start + width * Integer.numberOfTrailingZeros(kept);
            if (width == Arena.LEAF_WORDS) {
                System.arraycopy(from, node, to, at, width);
            } else {
                to[at] = bothMoved(from[node]);
                to[at + 1] = low(from[node + 1]) == ANNEX ? from[node + 1] : bothMoved(from[node + 1]);
                to[at + MEMO] = movedMemo(from[node + MEMO]);
            }
        }
        Arrays.fill(from, from == to ? Math.max(start, at) : start, start + width * GROUP, 0);
    }

    private long movedMemo(long memo) {
        int result = low(memo);
        if (high(memo) <= 0) {
            return 0; // a claim is only advice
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
