package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Shelf.SLOT_BITS;
import static dev.lifekit.internal.engine.hashlife.Shelf.SLOT_MASK;

import dev.lifekit.internal.quadtree.Nodes;
import dev.lifekit.internal.support.Budget;

/**
 * The nodes themselves. A branch's handle is its number on one shelf, and a leaf's is minus its number on another.
 *
 * <pre>
 *   branch:  NE NW | SE SW | memo       three words, the high half written first; {@link Memos} explains the memo
 *   leaf:    four words of cells        as the {@link LeafFormat} says
 *   annex:   0 branch | label ANNEX | memo
 * </pre>
 *
 * <p>An annex is no square. It is stored and found like a branch, and gives a branch one more memo.
 */
final class Arena implements Nodes {
    static final int BRANCH_WORDS = 3;
    static final int LEAF_WORDS = 4;
    static final int MEMO = 2;

    /** No node has this handle. */
    static final int ANNEX = Integer.MIN_VALUE;

    final Shelf branches;
    final Shelf leaves;

    Arena(Budget memory) {
        branches = new Shelf(BRANCH_WORDS, memory);
        leaves = new Shelf(LEAF_WORDS, memory);
    }

    static long pair(int first, int second) {
        return Integer.toUnsignedLong(first) | ((long) second << Integer.SIZE);
    }

    static int low(long pair) {
        return (int) pair;
    }

    static int high(long pair) {
        return (int) (pair >> Integer.SIZE);
    }

    /** Counts without an "if", where the processor could not predict one. */
    static int oneUnlessZero(long value) {
        return (int) ((value | -value) >>> 63);
    }

    /** The page of a node, in a table that a hot loop has fetched once. */
    static long[] page(long[][] pages, int number) {
        return pages[number >>> SLOT_BITS];
    }

    static int branchStart(int branch) {
        return BRANCH_WORDS * (branch & SLOT_MASK);
    }

    static int leafStart(int number) {
        return LEAF_WORDS * (number & SLOT_MASK);
    }

    long north(int branch) {
        return page(branches.pages(), branch)[branchStart(branch)];
    }

    long south(int branch) {
        return page(branches.pages(), branch)[branchStart(branch) + 1];
    }

    /** The square that an annex belongs to, or any other branch itself. */
    int squareOf(int branch) {
        return low(south(branch)) == ANNEX ? low(north(branch)) : branch;
    }

    @Override
    public int child(int node, int quadrant) {
        long half = page(branches.pages(), node)[branchStart(node) + (quadrant >> 1)];
        return (int) (half >> (Integer.SIZE * (quadrant & 1)));
    }

    @Override
    public long word(int leaf, int index) {
        return page(leaves.pages(), -leaf)[leafStart(-leaf) + index];
    }

    int slots() {
        return branches.slots() + leaves.slots();
    }

    long bytes() {
        return branches.bytesFor(branches.slots()) + leaves.bytesFor(leaves.slots());
    }

    long usedBytes() {
        return branches.bytesFor(branches.usedSlots()) + leaves.bytesFor(leaves.usedSlots());
    }
}
