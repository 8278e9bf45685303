package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Arena.LEAF_WORDS;
import static dev.lifekit.internal.quadtree.Nodes.EMPTY;

import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.LongMemo;

/**
 * Copies trees from a store into a small {@link Arena} that has no remembered results and no hash table. It remembers
 * which nodes it has copied, so for the next tree it copies only the new ones. A garbage collection in the store
 * changes the handles, and a new backup is needed after that.
 */
final class TreeBackup {
    /** Returned in place of a handle when the copy has reached its limit of nodes. No real node has this handle. */
    static final int UNFINISHED = Integer.MIN_VALUE;

    private final Arena source;
    private final Arena target;

    private final long collections;
    private final LongMemo copied;
    private final NodePool.Reservation branches = new NodePool.Reservation();
    private final NodePool.Reservation leaves = new NodePool.Reservation();
    private long mostNodes;
    private int firstTreeNodes;

    TreeBackup(NodeStore store, Budget memory) {
        copied = new LongMemo(memory);
        source = store.arena();
        collections = store.collections();
        target = new Arena(memory);
    }

    Arena target() {
        return target;
    }

    /** How many nodes have been copied into this backup. */
    int size() {
        return copied.size();
    }

    boolean hasCopiedATree() {
        return firstTreeNodes > 0;
    }

    /**
     * Whether this backup should be replaced. That is so if a garbage collection has changed the store's handles, or if
     * the backup has grown to over twice the size of the first tree that it copied.
     */
    boolean isStale(NodeStore store) {
        return collections != store.collections() || (hasCopiedATree() && size() > 2L * firstTreeNodes + 256);
    }

    /**
     * Copies a tree and returns the root of the copy. Returns {@link #UNFINISHED} if the backup would need more than
     * {@code mostHeld} nodes.
     */
    int copyTree(int root, long mostHeld) {
        mostNodes = mostHeld;
        int copy = copy(root);
        if (copy != UNFINISHED && firstTreeNodes == 0) {
            firstTreeNodes = size() + 1;
        }
        return copy;
    }

    private int copy(int node) {
        long known = node == EMPTY ? EMPTY : copied.get(node, 0);
        if (known != LongMemo.UNKNOWN) {
            return (int) known;
        }
        int copy = size() >= mostNodes ? UNFINISHED : node < 0 ? copyLeaf(node) : copyBranch(node);
        return copy == UNFINISHED ? copy : (int) copied.put(node, 0, copy);
    }

    private int copyBranch(int branch) {
        int nw = copy(source.child(branch, 0));
        int ne = copy(source.child(branch, 1));
        int sw = copy(source.child(branch, 2));
        int se = copy(source.child(branch, 3));
        if (nw == UNFINISHED || ne == UNFINISHED || sw == UNFINISHED || se == UNFINISHED) {
            return UNFINISHED;
        }
        int added = slot(target.branches, branches);
        long[] page = Arena.page(target.branches.pages(), added);
        page[Arena.branchStart(added)] = Arena.pair(nw, ne);
        page[Arena.branchStart(added) + 1] = Arena.pair(sw, se);
        return added;
    }

    private int copyLeaf(int leaf) {
        int added = slot(target.leaves, leaves);
        for (int i = 0; i < LEAF_WORDS; i++) {
            Arena.page(target.leaves.pages(), added)[Arena.leafStart(added) + i] = source.word(leaf, i);
        }
        return -added;
    }

    private static int slot(NodePool pool, NodePool.Reservation reservation) {
        if (!pool.ensure(reservation, 1, 1)) {
            long bytes = Math.min(pool.bytesFor(pool.slots()) / 2, StoreGrowth.LARGEST_PAGE);

            pool.addPage(bytes);
            pool.ensure(reservation, 1, 1);
        }
        return reservation.next++;
    }
}
