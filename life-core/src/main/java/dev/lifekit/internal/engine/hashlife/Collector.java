package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Arena.high;
import static dev.lifekit.internal.engine.hashlife.Arena.low;
import static dev.lifekit.internal.engine.hashlife.Arena.pair;

import java.util.function.BooleanSupplier;

/**
 * One garbage collection. Since parents are younger than their children, one pass from young to old finds all that is
 * reachable, with no stack. A second pass slides the survivors together, which keeps them in order of age.
 */
final class Collector {
    /** A pass asks whether to stop whenever a node's number has none of these bits. */
    private static final int POLL_MASK = (1 << 14) - 1;

    private final Arena arena;
    private final Survivors branches;
    private final Survivors leaves;
    private final int keptBranches;
    private final int keptLeaves;
    private int nextBranch = 1;
    private int nextLeaf = 1;

    /** Chooses what the roots reach, and the {@code recent} youngest branches with their results. It changes nothing. */
    Collector(Arena arena, int[] roots, int recent, BooleanSupplier stop) {
        this.arena = arena;
        branches = new Survivors(arena.branches());
        leaves = new Survivors(arena.leaves());
        for (int root : roots) {
            keep(root);
        }
        for (int branch = arena.branches(); branch > 0; branch--) {
            poll(branch, stop);
            if (branch > arena.branches() - recent) {
                keep(branch);
            }
            if (branches.contains(branch)) {
                keepBoth(arena.north(branch));
                keepBoth(arena.south(branch));
                // A younger result has been passed, and it is too late to keep its children.
                int result = low(arena.memo(branch));
                if (recent > 0 && result < branch) {
                    keep(result);
                }
            }
        }
        keptBranches = branches.count();
        keptLeaves = leaves.count();
    }

    long keptWords() {
        return (long) Arena.BRANCH_WORDS * keptBranches + (long) Arena.LEAF_WORDS * keptLeaves;
    }

    /** Returns the handle that a survivor has after {@link #compact}. */
    int moved(int node) {
        return node < 0 ? -leaves.rank(-node) : branches.rank(node);
    }

    /** Moves the survivors. If asked to stop it throws, and the arena cannot be read until another call has finished. */
    void compact(BooleanSupplier stop) {
        for (; nextBranch <= arena.branches(); nextBranch++) {
            poll(nextBranch, stop);
            if (branches.contains(nextBranch)) {
                long memo = arena.memo(nextBranch);
                arena.putBranch(
                        moved(nextBranch),
                        bothMoved(arena.north(nextBranch)),
                        bothMoved(arena.south(nextBranch)),
                        isKept(low(memo)) ? pair(moved(low(memo)), high(memo)) : 0);
            }
        }
        for (; nextLeaf <= arena.leaves(); nextLeaf++) {
            poll(nextLeaf, stop);
            if (leaves.contains(nextLeaf)) {
                arena.moveLeaf(-nextLeaf, moved(-nextLeaf));
            }
        }
        arena.truncate(keptBranches, keptLeaves);
    }

    private static void poll(int number, BooleanSupplier stop) {
        if ((number & POLL_MASK) == 0) {
            Abandoned.check(stop);
        }
    }

    private void keep(int node) {
        (node < 0 ? leaves : branches).add(Math.abs(node));
    }

    private boolean isKept(int node) {
        return (node < 0 ? leaves : branches).contains(Math.abs(node));
    }

    private void keepBoth(long pair) {
        keep(low(pair));
        keep(high(pair));
    }

    private long bothMoved(long pair) {
        return pair(moved(low(pair)), moved(high(pair)));
    }
}
