package dev.lifekit.internal.quadtree;

import dev.lifekit.internal.support.PagedLongs;
import dev.lifekit.internal.support.TupleIndex;

/** The nodes of a finished tree, in the encoding of {@link NodeTable} but without its hash tables. */
final class NodeArrays implements Nodes {
    private final PagedLongs branches;
    private final PagedLongs leaves;
    private final int branchCount;
    private final int leafCount;

    NodeArrays(TupleIndex branches, TupleIndex leaves) {
        this(branches.tuples(), branches.size(), leaves.tuples(), leaves.size());
    }

    NodeArrays(PagedLongs branches, int branchCount, PagedLongs leaves, int leafCount) {
        this.branches = branches;
        this.leaves = leaves;
        this.branchCount = branchCount;
        this.leafCount = leafCount;
    }

    @Override
    public int child(int node, int quadrant) {
        return node == EMPTY ? EMPTY : NodeTable.unpack(branches.get(2 * (node - 1) + (quadrant >> 1)), quadrant);
    }

    @Override
    public long word(int leaf, int index) {
        return leaf == EMPTY ? 0 : leaves.get(4 * ~leaf + index);
    }

    /** The greatest handle of any branch. */
    int lastBranch() {
        return branchCount;
    }

    long bytes() {
        return (2L * branchCount + 4L * leafCount) * Long.BYTES;
    }
}
