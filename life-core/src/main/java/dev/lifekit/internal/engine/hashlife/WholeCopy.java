package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Arena.LEAF_WORDS;
import static dev.lifekit.internal.engine.hashlife.NodePool.SLOT_BITS;
import static dev.lifekit.internal.engine.hashlife.NodePool.SLOT_MASK;

import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.PagedLongs;

/**
 * Takes a snapshot of a node store ({@link Arena}) that holds one two-state tree and nothing else. Its squares are
 * known to be distinct, so they are copied in order with no hash table. That takes half the memory of an ordinary copy,
 * and lets a universe be saved when memory is nearly full.
 */
final class WholeCopy {
    private static final int NODES_PER_POLL = 1 << 14;

    private final int[] branchesBefore;
    private final int[] leavesBefore;

    private WholeCopy(Arena arena) {
        branchesBefore = slotsBefore(arena.branches);
        leavesBefore = slotsBefore(arena.leaves);
    }

    static Quadtree of(Arena arena, int root, int level, Budget budget) {
        WholeCopy copy = new WholeCopy(arena);
        PagedLongs leaves = new PagedLongs(budget);
        long at = 0;
        for (int leaf = 1; leaf < arena.leaves.top(); leaf = arena.leaves.after(leaf, 1)) {
            poll(leaf, budget);
            for (int i = 0; i < LEAF_WORDS; i++) {
                leaves.put(at++, arena.word(-leaf, i));
            }
        }
        PagedLongs branches = new PagedLongs(budget);
        at = 0;
        for (int branch = 1; branch < arena.branches.top(); branch = arena.branches.after(branch, 1)) {
            poll(branch, budget);
            branches.put(at++, copy.handles(arena.north(branch)));
            branches.put(at++, copy.handles(arena.south(branch)));
        }
        int branchCount = arena.branches.usedSlots() - 1;
        return Quadtree.wrap(branches, branchCount, leaves, arena.leaves.usedSlots() - 1, copy.handle(root), level);
    }

    private static void poll(int number, Budget budget) {
        if (number % NODES_PER_POLL == 0) {
            budget.checkStop();
        }
    }

    private static int[] slotsBefore(NodePool pool) {
        int[] before = new int[pool.pageCount()];
        for (int page = 1; page < before.length; page++) {
            before[page] = before[page - 1] + pool.slotsIn(page - 1);
        }
        return before;
    }

    /**
     * Converts a handle in the store to a handle in the copy. The store skips some node numbers at the end of each of
     * its arrays, whereas the copy numbers its nodes consecutively.
     */
    private int handle(int node) {
        int number = Math.abs(node);
        int[] before = node < 0 ? leavesBefore : branchesBefore;
        return Integer.signum(node) * (before[number >>> SLOT_BITS] + (number & SLOT_MASK));
    }

    private long handles(long pair) {
        return Arena.pair(handle(Arena.low(pair)), handle(Arena.high(pair)));
    }
}
