package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Arena.LEAF_WORDS;
import static dev.lifekit.internal.quadtree.Nodes.EMPTY;

import dev.lifekit.internal.support.LongMemo;

/** Copies one tree into a new arena, without results or index. It gives up if the tree has too many nodes. */
final class BareCopy {
    private final Arena source;
    private final Arena target;
    private final LongMemo copied = new LongMemo();
    private final Shelf.Lease branches = new Shelf.Lease();
    private final Shelf.Lease leaves = new Shelf.Lease();
    private final long mostNodes;

    BareCopy(Arena source, Arena target, long mostNodes) {
        this.source = source;
        this.target = target;
        this.mostNodes = mostNodes;
    }

    /** How many nodes have been copied. */
    int size() {
        return copied.size();
    }

    /** Returns the handle of the copy, or throws {@link Abandoned}. */
    int copy(int node) {
        if (node == EMPTY) {
            return EMPTY;
        }
        long known = copied.get(node, 0);
        if (known != LongMemo.UNKNOWN) {
            return (int) known;
        }
        if (size() >= mostNodes) {
            throw Abandoned.forLackOfRoom();
        }
        return (int) copied.put(node, 0, node < 0 ? copyLeaf(node) : copyBranch(node));
    }

    private int copyBranch(int branch) {
        long north = Arena.pair(copy(source.child(branch, 0)), copy(source.child(branch, 1)));
        long south = Arena.pair(copy(source.child(branch, 2)), copy(source.child(branch, 3)));
        int added = slot(target.branches, branches);
        long[] page = Arena.page(target.branches.pages(), added);
        page[Arena.branchStart(added)] = north;
        page[Arena.branchStart(added) + 1] = south;
        return added;
    }

    private int copyLeaf(int leaf) {
        int added = slot(target.leaves, leaves);
        for (int i = 0; i < LEAF_WORDS; i++) {
            Arena.page(target.leaves.pages(), added)[Arena.leafStart(added) + i] = source.word(leaf, i);
        }
        return -added;
    }

    private static int slot(Shelf shelf, Shelf.Lease lease) {
        if (!shelf.ensure(lease, 1, 1)) {
            shelf.addPage(Math.min(shelf.bytesFor(shelf.slots()), Growth.LARGEST_PAGE));
            shelf.ensure(lease, 1, 1);
        }
        return lease.next++;
    }
}
