package dev.lifekit.internal.quadtree;

import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.TupleIndex;

/**
 * Builds a tree from the leaves up, storing each distinct square once. Leaves get negative handles and branches
 * positive ones. Any method may throw what its {@link Budget} throws.
 */
public final class NodeTable implements Nodes {
    private static final int BRANCHES_BETWEEN_CHECKS = 1 << 10;

    private final TupleIndex branches;
    private final TupleIndex leaves;
    private final Budget budget;
    private int branchesAskedFor;

    public NodeTable(Budget budget) {
        this(0, budget);
    }

    public NodeTable(long expectedLeaves, Budget budget) {
        this.budget = budget;
        leaves = TupleIndex.ofQuadruples(expectedLeaves, budget);
        // A full tree has one branch for every three leaves. Make room for slightly more branches than that.
        branches = TupleIndex.ofPairs(expectedLeaves * 3 / 8, budget);
    }

    public int leaf(long word0, long word1, long word2, long word3) {
        return (word0 | word1 | word2 | word3) == 0 ? EMPTY : ~leaves.intern(word0, word1, word2, word3);
    }

    /**
     * Returns a leaf with 16x16 cells copied from a bitmap of one word per row. The leaf's top-left cell is bit x of
     * {@code rows[y]}.
     */
    public int leafOf(long[] rows, int x, int y) {
        return leaf(wordOf(rows, x, y), wordOf(rows, x, y + 4), wordOf(rows, x, y + 8), wordOf(rows, x, y + 12));
    }

    private static long wordOf(long[] rows, int x, int y) {
        long word = 0;
        for (int row = 0; row < 4; row++) {
            word |= ((rows[y + row] >>> x) & 0xFFFF) << (LEAF_SIDE * row);
        }
        return word;
    }

    public int branch(int nw, int ne, int sw, int se) {
        if (++branchesAskedFor % BRANCHES_BETWEEN_CHECKS == 0) {
            budget.checkStop();
        }
        return (nw | ne | sw | se) == EMPTY ? EMPTY : 1 + branches.intern(pack(nw, ne), pack(sw, se));
    }

    @Override
    public int child(int node, int quadrant) {
        return node == EMPTY ? EMPTY : unpack(branches.get(node - 1, quadrant >> 1), quadrant);
    }

    @Override
    public long word(int leaf, int index) {
        return leaf == EMPTY ? 0 : leaves.get(~leaf, index);
    }

    /**
     * Returns the finished tree. Nothing may be added afterwards. {@code root} is centred on the origin, and its level
     * is at least {@link #MIN_ROOT_LEVEL}.
     */
    public Quadtree toTree(int root, int level) {
        if (root == EMPTY) {
            return Quadtree.EMPTY;
        }
        // Shrink the root as far as possible, so that equal sets of cells always have equal trees.
        while (level > MIN_ROOT_LEVEL && TreeWalk.hasEmptyRim(this, root)) {
            root = branch(inner(root, 0), inner(root, 1), inner(root, 2), inner(root, 3));
            level--;
        }
        if (level > MAX_LEVEL) {
            throw new LimitExceededException("The pattern is wider than the limit of 2^" + MAX_LEVEL + " cells");
        }
        return new Quadtree(new NodeArrays(branches, leaves), root, level);
    }

    private int inner(int node, int quadrant) {
        return child(child(node, quadrant), 3 - quadrant);
    }

    public static long pack(int west, int east) {
        return Integer.toUnsignedLong(west) | ((long) east << Integer.SIZE);
    }

    static int unpack(long pair, int quadrant) {
        return (int) (pair >> (Integer.SIZE * (quadrant & 1)));
    }
}
