package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Arena.LEAF_WORDS;
import static dev.lifekit.internal.engine.hashlife.Arena.branchStart;
import static dev.lifekit.internal.engine.hashlife.Arena.leafStart;
import static dev.lifekit.internal.engine.hashlife.Arena.page;
import static dev.lifekit.internal.quadtree.Nodes.EMPTY;

import java.util.Arrays;

/**
 * Finds nodes by their contents for one thread, and adds those that are new. A new node is first written to space that
 * this thread has reserved, and then entered in the hash table ({@link NodeIndex}) with one compare-and-set. If another
 * thread takes that place in the table first, this thread erases its copy and continues the search.
 */
final class NodeWriter {
    private final Arena arena;
    private final NodeIndex index;
    private final int threads;
    private final NodePool.Reservation branches = new NodePool.Reservation();
    private final NodePool.Reservation leaves = new NodePool.Reservation();

    NodeWriter(Arena arena, NodeIndex index, int threads) {
        this.arena = arena;
        this.index = index;
        this.threads = threads;
    }

    /**
     * Reserves space for {@code count} new branches, or returns false if there is none. A node may be added only after
     * its space is reserved.
     */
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
        int tag = NodeIndex.tag(NodeIndex.hash(north, south));
        for (int bucket = home; ; bucket = index.after(bucket)) {
            for (long left = index.candidates(bucket, tag); left != 0; left &= left - 1) {
                int place = NodeIndex.firstPlace(left);
                int node = index.handle(bucket, place);
                if (node == EMPTY) {
                    int added = branches.next++;
                    write(added, north, south);
                    if (index.enter(bucket, place, added, tag)) {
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

    /** Finds or adds the leaf whose four words start at {@code words[at]}. */
    int leaf(long[] words, int at) {
        if ((words[at] | words[at + 1] | words[at + 2] | words[at + 3]) == 0) {
            return EMPTY;
        }
        long hash = NodeIndex.hash(words, at);
        int tag = NodeIndex.tag(hash);
        for (int bucket = index.home(hash); ; bucket = index.after(bucket)) {
            for (long left = index.candidates(bucket, tag); left != 0; left &= left - 1) {
                int place = NodeIndex.firstPlace(left);
                int node = index.handle(bucket, place);
                if (node == EMPTY) {
                    int added = leaves.next++;
                    long[] page = page(arena.leaves.pages(), added);
                    int start = leafStart(added);
                    System.arraycopy(words, at, page, start, LEAF_WORDS);
                    if (index.enter(bucket, place, -added, tag)) {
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

    /** Whether a leaf equals the four words that start at {@code words[at]}. */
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
