package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.NodePool.SLOT_BITS;
import static dev.lifekit.internal.engine.hashlife.NodePool.SLOT_MASK;

import dev.lifekit.internal.quadtree.Nodes;
import dev.lifekit.internal.support.Budget;

/**
 * The memory that holds all the nodes. Branches and leaves are each in their own {@link NodePool}. The handle of a
 * branch is its number in its pool, and the handle of a leaf is minus its number.
 *
 * <p>A leaf is four longs of cells (see {@link LeafFormat}). A branch is three longs: two for the handles of its
 * quadrants, and one for its remembered result (see {@link Memos}). Two other kinds of node are stored like branches,
 * and are marked by the value {@link #EXTENSION}:
 *
 * <ul>
 *   <li>An <em>extension</em> holds one more result of a branch. Its label says which size of jump that is for.
 *   <li>An <em>overlay</em> holds two squares of ships that go opposite ways along an axis (see {@link Overlays}).
 * </ul>
 *
 * <pre>
 *   the slot for   NW              NE               SW          SE
 *   extension      its branch      0                EXTENSION   label
 *   overlay        forward ships   backward ships   EXTENSION   ~axis.number
 * </pre>
 */
final class Arena implements Nodes {
    static final int BRANCH_WORDS = 3;
    static final int LEAF_WORDS = 4;
    static final int MEMO = 2;

    /**
     * Stored in place of a SW quadrant to mark a node that is not an ordinary branch: either a holder of an extra
     * result for another branch, or one of the {@link Overlays}. No real node has this handle.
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
     * Returns the array that holds the node with this number. {@code pages} is all the arrays of a {@link NodePool}. It
     * is a parameter so that a hot loop need fetch it from the pool only once.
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
     * Returns the branch that an entry belongs to. An ordinary branch belongs to itself. An extension, which only holds
     * an extra result for some branch, belongs to that branch.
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
