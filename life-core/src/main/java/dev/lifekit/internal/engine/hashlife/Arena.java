package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.NodePool.SLOT_BITS;
import static dev.lifekit.internal.engine.hashlife.NodePool.SLOT_MASK;

import dev.lifekit.internal.quadtree.Nodes;
import dev.lifekit.internal.support.Budget;

/**
 * The memory that holds all the nodes. Branches and leaves are each in their own {@link NodePool}. The handle of a
 * branch is its number in its pool, and the handle of a leaf is minus its number.
 *
 * <pre>
 *   branch:     NE NW | SE SW | memo                three words, each drawn with its high half first
 *   leaf:       four words of cells                 see {@link LeafFormat}
 *   extension:  0 branch | label EXTENSION | memo   see {@link Memos} for the memo
 *   overlay:    two layers | ~axis EXTENSION | memo see {@link Overlays}
 * </pre>
 *
 * <p>A branch has room for only one result. To remember more, it gets <em>extensions</em>. An extension is stored and
 * found like a branch, but holds no cells: only the handle of its branch, a label that says which size of jump it is
 * for, and one more memo. A memo is the word that holds a remembered result.
 */
final class Arena implements Nodes {
    static final int BRANCH_WORDS = 3;
    static final int LEAF_WORDS = 4;
    static final int MEMO = 2;

    /**
     * The value that an extension or an overlay has in place of a SW quadrant, to tell it from an ordinary branch. Both
     * are stored like branches, as this class's comment shows. No real node has this handle.
     */
    static final int EXTENSION = Integer.MIN_VALUE;

    final NodePool branches;
    final NodePool leaves;

    Arena(Budget memory) {
        branches = new NodePool(BRANCH_WORDS, memory);
        leaves = new NodePool(LEAF_WORDS, memory);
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

    /**
     * Returns the page, one of the arrays of a {@link NodePool}, that holds the node with this number. The table of
     * pages is an argument, so that a hot loop can read that field only once.
     */
    static long[] page(long[][] pages, int number) {
        return pages[number >>> SLOT_BITS];
    }

    static int branchStart(int branch) {
        return BRANCH_WORDS * (branch & SLOT_MASK);
    }

    static int leafStart(int number) {
        return LEAF_WORDS * (number & SLOT_MASK);
    }

    /** The handles of the NW and NE quadrants of a branch, in the low and the high half of the word. */
    long north(int branch) {
        return page(branches.pages(), branch)[branchStart(branch)];
    }

    long south(int branch) {
        return page(branches.pages(), branch)[branchStart(branch) + 1];
    }

    /**
     * Returns {@code branch} itself, unless it is an extension, which is an entry that only holds an extra result of
     * another branch. For an extension, it returns that other branch.
     */
    int squareOf(int branch) {
        return low(south(branch)) == EXTENSION ? low(north(branch)) : branch;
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
