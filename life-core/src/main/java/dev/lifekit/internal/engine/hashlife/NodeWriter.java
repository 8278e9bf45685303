package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Arena.LEAF_WORDS;
import static dev.lifekit.internal.engine.hashlife.Arena.branchStart;
import static dev.lifekit.internal.engine.hashlife.Arena.leafStart;
import static dev.lifekit.internal.engine.hashlife.Arena.page;
import static dev.lifekit.internal.quadtree.Nodes.EMPTY;

import java.util.Arrays;

/**
 * Finds nodes by their contents for one thread, and adds those that are new. A new node is written to the thread's own lease
 * and then entered in the index with one compare-and-set. A thread that loses that race wipes its copy and looks again.
 */
final class NodeWriter {
    private final Arena arena;
    private final NodeIndex index;
    private final int threads;
    private final Shelf.Lease branches = new Shelf.Lease();
    private final Shelf.Lease leaves = new Shelf.Lease();

    NodeWriter(Arena arena, NodeIndex index, int threads) {
        this.arena = arena;
        this.index = index;
        this.threads = threads;
    }

    /** Sets room aside for so many new branches, or returns false. Nothing may be added without that. */
    boolean reserveBranches(int count) {
        return arena.branches.ensure(branches, count, threads);
    }

    boolean reserveLeaves(int count) {
        return arena.leaves.ensure(leaves, count, threads);
    }

    int branch(long north, long south) {
        return (north | south) == 0 ? EMPTY : branch(north, south, index.home(NodeIndex.hash(north, south)));
    }

    int branch(long north, long south, int home) {
        int check = NodeIndex.check(NodeIndex.hash(north, south));
        for (int bucket = home; ; bucket = index.after(bucket)) {
            for (long left = index.candidates(bucket, check); left != 0; left &= left - 1) {
                int place = NodeIndex.firstPlace(left);
                int node = index.handle(bucket, place);
                if (node == EMPTY) {
                    int added = branches.next++;
                    write(added, north, south);
                    if (index.enter(bucket, place, added, check)) {
                        return added;
                    }
                    write(added, 0, 0);
                    branches.next--;
                    node = index.handle(bucket, place);
                }
                if (node > 0 && arena.north(node) == north && arena.south(node) == south) {
                    return node;
                }
            }
        }
    }

    private void write(int branch, long north, long south) {
        long[] page = page(arena.branches.pages(), branch);
        page[branchStart(branch)] = north;
        page[branchStart(branch) + 1] = south;
    }

    /** Returns the leaf of the four words from {@code at}. */
    int leaf(long[] words, int at) {
        if ((words[at] | words[at + 1] | words[at + 2] | words[at + 3]) == 0) {
            return EMPTY;
        }
        long hash = NodeIndex.hash(words, at);
        int check = NodeIndex.check(hash);
        for (int bucket = index.home(hash); ; bucket = index.after(bucket)) {
            for (long left = index.candidates(bucket, check); left != 0; left &= left - 1) {
                int place = NodeIndex.firstPlace(left);
                int node = index.handle(bucket, place);
                if (node == EMPTY) {
                    int added = leaves.next++;
                    long[] page = page(arena.leaves.pages(), added);
                    int start = leafStart(added);
                    System.arraycopy(words, at, page, start, LEAF_WORDS);
                    if (index.enter(bucket, place, -added, check)) {
                        return -added;
                    }
                    Arrays.fill(page, start, start + LEAF_WORDS, 0);
                    leaves.next--;
                    node = index.handle(bucket, place);
                }
                if (node < 0 && holds(node, words, at)) {
                    return node;
                }
            }
        }
    }

    /** Whether a leaf has the four words from {@code at}. */
    boolean holds(int leaf, long[] words, int at) {
        long[] page = page(arena.leaves.pages(), -leaf);
        int start = leafStart(-leaf);
        return ((page[start] ^ words[at])
                        | (page[start + 1] ^ words[at + 1])
                        | (page[start + 2] ^ words[at + 2])
                        | (page[start + 3] ^ words[at + 3]))
                == 0;
    }
}
