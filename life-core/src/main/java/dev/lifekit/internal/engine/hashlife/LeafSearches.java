package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Arena.LEAF_WORDS;
import static dev.lifekit.internal.quadtree.Nodes.EMPTY;

/**
 * Looks up many leaves at once in the hash table of nodes ({@link NodeIndex}), and adds those that are new. Doing them
 * together lets the processor wait for their cache misses at the same time.
 */
final class LeafSearches {
    static final int BYTES_PER_SEARCH = LEAF_WORDS * Long.BYTES + 2 * Integer.BYTES + Prefetcher.BYTES_PER_PLACE;

    /** The caller writes the leaves to look up here, four words each. */
    final long[] words;

    private final Arena arena;
    private final NodeIndex index;
    private final Sharing sharing;
    private final NodeWriter writer;
    private final int[] tags;
    private final int[] found;
    private final Prefetcher prefetcher;

    LeafSearches(NodeStore store, NodeWriter writer, int most) {
        arena = store.arena();
        index = store.index();
        sharing = store.sharing();
        this.writer = writer;
        words = new long[LEAF_WORDS * most];
        tags = new int[most];
        found = new int[most];
        prefetcher = new Prefetcher(most);
    }

    /**
     * Finds or adds the first {@code count} leaves in {@link #words}. Returns their handles, in an array that the next
     * call reuses.
     */
    int[] find(int count) {
        for (int i = 0; i < count; i++) {
            long hash = NodeIndex.hash(words, LEAF_WORDS * i);
            tags[i] = NodeIndex.tag(hash);
            found[i] = index.home(hash);
        }
        prefetcher.keep(index.fetch(found, 0, count));
        for (int i = 0; i < count; i++) {
            found[i] = Math.min(EMPTY, index.guess(found[i], tags[i]));
            prefetcher.list(i, arena.leaves, found[i]);
        }
        sharing.acquireFence();
        prefetcher.fetch(arena.leaves, 0, count);
        for (int i = 0; i < count; i++) {
            if (!writer.holds(found[i], words, LEAF_WORDS * i)) {
                found[i] = writer.leaf(words, LEAF_WORDS * i);
            }
        }
        return found;
    }
}
