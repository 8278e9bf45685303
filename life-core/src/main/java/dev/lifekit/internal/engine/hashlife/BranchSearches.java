package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Arena.MEMO;
import static dev.lifekit.internal.engine.hashlife.Arena.high;
import static dev.lifekit.internal.engine.hashlife.Arena.low;
import static dev.lifekit.internal.engine.hashlife.Arena.oneUnlessZero;
import static dev.lifekit.internal.engine.hashlife.Arena.pair;

/**
 * Branches to be found or added together. A search waits for memory twice, for its bucket and then for its node. Here each
 * of those is a pass over all the searches that does nothing but read, so that their waits overlap.
 *
 * <p>Each search fills in a part of a bundle, with the branch itself or with its result.
 */
final class BranchSearches {
    static final int BYTES_PER_SEARCH = 3 * Long.BYTES + 2 * Integer.BYTES + Prefetcher.BYTES_PER_PLACE;

    /** Few buckets overflow, so with fewer doubtful searches than this there is seldom more than one to fetch. */
    private static final int FEWEST_DOUBTS_FETCHED = 8;

    /** What this many searches fetch is still in the first-level cache when it is used. */
    private static final int MOST_FETCHED = 192;

    private final Arena arena;
    private final NodeIndex index;
    private final Sharing sharing;
    private final NodeWriter writer;
    private final long[] keys; // for each search its north, its south, and its part beside its check
    private final int[] homes;
    private final int[] guesses;
    private final Prefetcher prefetcher;

    BranchSearches(NodeStore store, NodeWriter writer, int most) {
        arena = store.arena();
        index = store.index();
        sharing = store.sharing();
        this.writer = writer;
        keys = new long[3 * most];
        homes = new int[most];
        guesses = new int[most];
        prefetcher = new Prefetcher(most);
    }

    /** Adds a search to the {@code count} that there are, and returns the new count. The part must hold the empty square. */
    int add(int count, long top, long bottom, int part) {
        long hash = NodeIndex.hash(top, bottom);
        long[] added = keys;
        int at = 3 * count;
        added[at + 2] = pair(part, NodeIndex.check(hash));
        added[at] = top;
        added[at + 1] = bottom;
        homes[count] = index.home(hash);
        return count + oneUnlessZero(top | bottom); // an empty square needs no search
    }

    /** Fills in the branch of each search. */
    void answerWithBranches(int count, int[] parts) {
        guess(0, count);
        for (int i = 0; i < count; i++) {
            parts[part(i)] = branch(i);
        }
    }

    /**
     * Fills in the results with this label that are known. Any other part gets its branch, and is added to the {@code listed}
     * that are waiting.
     *
     * @return the new length of the list
     */
    int answerWithResults(int count, int label, Bundle bundle, int listed) {
        for (int from = 0; from < count; from += MOST_FETCHED) {
            listed = answerWithResults(from, Math.min(count, from + MOST_FETCHED), label, bundle, listed);
        }
        return listed;
    }

    private int answerWithResults(int from, int to, int label, Bundle bundle, int listed) {
        guess(from, to);
        int[] waiting = bundle.waiting;
        int end = takeKnownResults(from, to, label, bundle.parts, waiting, listed);
        if (end - listed >= FEWEST_DOUBTS_FETCHED) {
            fetchOverflows(waiting, listed, end);
        }
        for (int i = listed; i < end; i++) {
            int search = waiting[i];
            waiting[i] = part(search);
            bundle.parts[part(search)] = branch(search);
        }
        return end;
    }

    /** Guesses the branch of each search, and brings it into the cache. */
    private void guess(int from, int to) {
        prefetcher.keep(index.fetch(homes, from, to));
        for (int i = from; i < to; i++) {
            int guess = index.guess(homes[i], high(keys[3 * i + 2]));
            guesses[i] = guess & ~(guess >> 31); // a leaf is a wrong guess
            prefetcher.listBranch(i, guesses[i]);
        }
        sharing.catchUp();
        prefetcher.fetch(arena.branches, from, to);
    }

    /** Takes each guess on trust, lists the searches whose guesses are wrong or lack the result, and returns where they end. */
    private int takeKnownResults(int from, int to, int label, int[] parts, int[] doubts, int end) {
        long[][] pages = arena.branches.pages();
        for (int i = from; i < to; i++) {
            long[] page = pages[prefetcher.page(i)];
            int start = prefetcher.offset(i);
            long wrong = (page[start] ^ keys[3 * i]) | (page[start + 1] ^ keys[3 * i + 1]);
            long memo = sharing.get(page, start + MEMO);
            parts[part(i)] = low(memo);
            doubts[end] = i;
            end += oneUnlessZero(wrong | (high(memo) ^ label));
        }
        return end;
    }

    /** A search that finds its bucket full goes on to the next, which is in another cache line half the time. */
    private void fetchOverflows(int[] doubts, int from, int to) {
        int read = 0;
        for (int i = from; i < to; i++) {
            read += index.fetchOverflow(homes[doubts[i]]);
        }
        prefetcher.keep(read);
    }

    private int part(int search) {
        return low(keys[3 * search + 2]);
    }

    private int branch(int search) {
        int guess = guesses[search];
        long north = keys[3 * search];
        long south = keys[3 * search + 1];
        return ((arena.north(guess) ^ north) | (arena.south(guess) ^ south)) == 0
                ? guess
                : writer.branch(north, south, homes[search]);
    }
}
