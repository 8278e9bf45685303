package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Arena.LEAF_WORDS;
import static dev.lifekit.internal.quadtree.Nodes.EMPTY;

/** Leaves to be found or added together, in passes like those of {@link BranchSearches}. */
final class LeafSearches {
    static final int BYTES_PER_SEARCH = LEAF_WORDS * Long.BYTES + 2 * Integer.BYTES + Prefetcher.BYTES_PER_PLACE;

    /** The leaves that are wanted, one after another. */
    final long[] words;

    private final Arena arena;
    private final NodeIndex index;
    private final Sharing sharing;
    private final NodeWriter writer;
    private final int[] checks;
    private final int[] found;
    private final Prefetcher prefetcher;

    LeafSearches(NodeStore store, NodeWriter writer, int most) {
        arena = store.arena();
        index = store.index();
        sharing = store.sharing();
        this.writer = writer;
        words = new long[LEAF_WORDS * most];
        checks = new int[most];
        found = new int[most];
        prefetcher = new Prefetcher(most);
    }

    /** Returns the handles of the first {@code count} leaves, in an array that the next call reuses. */
    int[] find(int count) {
        for (int i = 0; i < count; i++) {
            long hash = NodeIndex.hash(words, LEAF_WORDS * i);
            checks[i] = NodeIndex.check(hash);
            found[i] = index.home(hash);
        }
        prefetcher.keep(index.fetch(found, 0, count));
        for (int i = 0; i < count; i++) {
            found[i] = Math.min(EMPTY, index.guess(found[i], checks[i]));
            prefetcher.list(i, arena.leaves, found[i]);
        }
        sharing.catchUp();
        prefetcher.fetch(arena.leaves, 0, count);
        for (int i = 0; i < count; i++) {
            if (!writer.holds(found[i], words, LEAF_WORDS * i)) {
                found[i] = writer.leaf(words, LEAF_WORDS * i);
            }
        }
        return found;
    }
}
