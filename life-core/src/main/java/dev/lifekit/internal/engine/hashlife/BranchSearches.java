package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Arena.MEMO;
import static dev.lifekit.internal.engine.hashlife.Arena.high;
import static dev.lifekit.internal.engine.hashlife.Arena.low;
import static dev.lifekit.internal.engine.hashlife.Arena.pair;
import static dev.lifekit.internal.support.Branchless.oneUnlessZero;

/**
 * Looks up many branches at once in the hash table of nodes ({@link NodeIndex}), and adds those that are new. One
 * search has two cache misses: first for its bucket, and then for its node. Here one loop reads all the buckets and
 * another reads all the nodes, so the processor waits for many misses at the same time.
 *
 * <p>Each search fills in one subsquare of a {@link Bundle}, with either the branch or the branch's result.
 */
final class BranchSearches {
    static final int BYTES_PER_SEARCH = 3 * Long.BYTES + 2 * Integer.BYTES + Prefetcher.BYTES_PER_PLACE;

    /**
     * The most searches that are prefetched together. With more, the first data would leave the L1 cache before it is
     * used.
     */
    private static final int MOST_FETCHED = 192;

    private final Arena arena;
    private final NodeIndex index;
    private final Sharing sharing;
    private final NodeWriter writer;

    /**
     * The queue of branches to look up. Each takes three longs: the handles of its north quadrants; those of its south
     * quadrants; and the index in {@link Bundle#subsquares} for the answer, paired with {@link NodeIndex#tag}.
     */
    private final long[] keys;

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

    /**
     * Queues a search for the branch whose north quadrants are the two handles in {@code top}, and whose south
     * quadrants are those in {@code bottom}. Returns the new length of the queue, which was {@code count}.
     *
     * <p>The answer will go to index {@code subsquare} of the caller's array of answers. A search for the empty square
     * is not queued, so the caller must store the empty handle at that index beforehand.
     */
    int add(int count, long top, long bottom, int subsquare) {
        long hash = NodeIndex.hash(top, bottom);
        long[] added = keys;
        int at = 3 * count;
        added[at + 2] = pair(subsquare, NodeIndex.tag(hash));
        added[at] = top;
        added[at + 1] = bottom;
        homes[count] = index.home(hash);
        return count + (int) oneUnlessZero(top | bottom); // an empty square needs no search
    }

    /**
     * Runs the queued searches, and stores the branch that each finds in {@code subsquares}, at the index that was
     * given to {@link #add}.
     */
    void answerWithBranches(int count, int[] subsquares) {
        guess(0, count);
        for (int i = 0; i < count; i++) {
            subsquares[subsquare(i)] = branch(i);
        }
    }

    /**
     * Looks up the branches that were passed to {@link #add}, and writes their results to {@link Bundle#subsquares}.
     * Where a result is not known yet, it writes the branch itself, and lists that array index in
     * {@link Bundle#waiting}.
     *
     * @param label identifies the size of jump whose results are wanted
     * @param listed the length of the waiting list so far
     * @return the new length of the waiting list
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
        int end = takeKnownResults(from, to, label, bundle.subsquares, waiting, listed);
        for (int i = listed; i < end; i++) {
            int search = waiting[i];
            waiting[i] = subsquare(search);
            bundle.subsquares[subsquare(search)] = branch(search);
        }
        return end;
    }

    /**
     * Guesses the handle of each branch that is queued to be looked up, and prefetches that node. A guess may be wrong,
     * because the hash table keeps only a few bits of each node's hash.
     */
    private void guess(int from, int to) {
        prefetcher.keep(index.fetch(homes, from, to));
        for (int i = from; i < to; i++) {
            int guess = index.guess(homes[i], high(keys[3 * i + 2]));
            // index.guess() matches only a few bits of the hash, so it may return the handle of a leaf, which is
            // negative. Only branches are wanted here, so replace a negative handle with 0.
            guesses[i] = guess & ~(guess >> 31);
            prefetcher.listBranch(i, guesses[i]);
        }
        sharing.acquireFence();
        prefetcher.fetch(arena.branches, from, to);
    }

    /**
     * The fast path for the queued searches {@code from} to {@code to - 1}. Each has already guessed a branch from a
     * few bits of its hash. If the guess is right and that branch has a result for this jump, the result is written to
     * {@code subsquares}. Otherwise the search's index in the queue is appended to {@code misses}.
     *
     * @param end the length of {@code misses} so far
     * @return the new length of {@code misses}
     */
    private int takeKnownResults(int from, int to, int label, int[] subsquares, int[] misses, int end) {
        long[][] pages = arena.branches.pages();
        for (int i = from; i < to; i++) {
            long[] page = pages[prefetcher.page(i)];
            int start = prefetcher.offset(i);
            long wrong = (page[start] ^ keys[3 * i]) | (page[start + 1] ^ keys[3 * i + 1]);
            long memo = sharing.get(page, start + MEMO);
            subsquares[subsquare(i)] = low(memo);
            misses[end] = i;
            end += (int) oneUnlessZero(wrong | (high(memo) ^ label));
        }
        return end;
    }

    private int subsquare(int search) {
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
