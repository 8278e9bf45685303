package dev.lifekit.internal.quadtree;

/** The nodes of a finished tree, in the encoding of {@link NodeTable} but without its hash tables. */
final class NodeArrays implements Nodes {
    private final long[] branches;
    private final long[] leaves;

    NodeArrays(long[] branches, long[] leaves) {
        this.branches = branches;
        this.leaves = leaves;
    }

    @Override
    public int child(int node, int quadrant) {
        return node == EMPTY ? EMPTY : NodeTable.unpack(branches[2 * (node - 1) + (quadrant >> 1)], quadrant);
    }

    @Override
    public long word(int leaf, int index) {
        return leaf == EMPTY ? 0 : leaves[4 * ~leaf + index];
    }

    /** No branch has a greater handle. */
    int lastBranch() {
        return branches.length / 2;
    }

    long bytes() {
        return ((long) branches.length + leaves.length) * Long.BYTES;
    }
}
