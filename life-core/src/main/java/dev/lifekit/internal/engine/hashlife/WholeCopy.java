package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Arena.LEAF_WORDS;
import static dev.lifekit.internal.engine.hashlife.Shelf.SLOT_BITS;
import static dev.lifekit.internal.engine.hashlife.Shelf.SLOT_MASK;

import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.PagedLongs;

/**
 * Copies an arena that holds nothing but one tree of two states. Its squares are distinct already, so this needs no table and
 * no memory beyond the result: half of what a copy square by square takes. That is how a full universe is saved.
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

    private static int[] slotsBefore(Shelf shelf) {
        int[] before = new int[shelf.pageCount()];
        for (int page = 1; page < before.length; page++) {
            before[page] = before[page - 1] + shelf.slotsIn(page - 1);
        }
        return before;
    }

    /** Numbers the slots of each kind without the gaps between pages. */
    private int handle(int node) {
        int number = Math.abs(node);
        int[] before = node < 0 ? leavesBefore : branchesBefore;
        return Integer.signum(node) * (before[number >>> SLOT_BITS] + (number & SLOT_MASK));
    }

    private long handles(long pair) {
        return Arena.pair(handle(Arena.low(pair)), handle(Arena.high(pair)));
    }
}
