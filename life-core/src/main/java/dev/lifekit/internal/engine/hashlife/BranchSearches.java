package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Arena.MEMO;
import static dev.lifekit.internal.engine.hashlife.Arena.high;
import static dev.lifekit.internal.engine.hashlife.Arena.low;
import static dev.lifekit.internal.engine.hashlife.Arena.oneUnlessZero;
import static dev.lifekit.internal.engine.hashlife.Arena.page;

/**
 * Branches to be found or added together. A search waits for memory twice, for its bucket and then for its node. Here each
 * of those is a pass over all the searches that does nothing but read, so that their waits overlap.
 *
 * <p>Each search fills in a part of a task: the first searches with the branch itself, and the later ones with its result.
 */
final class BranchSearches {
    static final int BYTES_PER_SEARCH = 3 * Long.BYTES + 3 * Integer.BYTES + Prefetcher.BYTES_PER_PLACE;

    /** Few buckets overflow, so with fewer doubtful searches than this there is seldom more than one to fetch. */
    private static final int FEWEST_DOUBTS_FETCHED = 8;

    private final Arena arena;
    private final NodeIndex index;
    private final Sharing sharing;
    private final NodeWriter writer;
    private final long[] keys; // for each search its north, its south and its part
    private final int[] homes;
    private final int[] guesses;
    private final int[] doubts;
    private final Prefetcher prefetcher;

    BranchSearches(NodeStore store, NodeWriter writer, int most) {
        arena = store.arena();
        index = store.index();
        sharing = store.sharing();
        this.writer = writer;
        keys = new long[3 * most];
        homes = new int[most];
        guesses = new int[most];
        doubts = new int[most];
        prefetcher = new Prefetcher(most);
    }

    /** Adds a search to the {@code count} that there are, and returns the new count. The part must hold the empty square. */
    int add(int count, long top, long bottom, int part) {
        long[] added = keys;
        int at = 3 * count;
        added[at + 2] = part;
        added[at] = top;
        added[at + 1] = bottom;
        return count + oneUnlessZero(top | bottom); // an empty square needs no search
    }

    /** Guesses the branch of each search, and brings it into the cache. */
    void guess(int count) {
        hash(count);
        index.fetch(prefetcher, count);
        for (int i = 0; i < count; i++) {
            int guess = index.guess(homes[i], guesses[i]);
            guesses[i] = guess & ~(guess >> 31); // a leaf is a wrong guess
            prefetcher.listBranch(i, guesses[i]);
        }
        sharing.catchUp();
        prefetcher.fetch(arena.branches, count);
    }

    private void hash(int count) {
        for (int i = 0; i < count; i++) {
            long hash = NodeIndex.hash(keys[3 * i], keys[3 * i + 1]);
            homes[i] = index.home(hash);
            guesses[i] = NodeIndex.check(hash);
            NodeIndex.list(prefetcher, i, homes[i]);
        }
    }

    /** Fills in the branches of the searches before {@code end}. */
    void answerWithBranches(int end, int[] tasks) {
        for (int i = 0; i < end; i++) {
            tasks[(int) keys[3 * i + 2]] = branch(i);
        }
    }

    /**
     * Fills in the results that are known for the other searches. A part whose result is not gets the branch, and is marked as
     * waiting and listed.
     *
     * @return the new length of the list
     */
    int answerWithResults(int from, int end, int[] tasks, int[] waiting, int listed) {
        int doubtful = takeKnownResults(from, end, tasks);
        if (doubtful >= FEWEST_DOUBTS_FETCHED) {
            fetchOverflows(doubtful);
        }
        for (int i = 0; i < doubtful; i++) {
            int part = (int) keys[3 * doubts[i] + 2];
            tasks[part] = branch(doubts[i]);
            tasks[Tasks.owner(part) + Tasks.WAITING] |= 1 << (part & (Tasks.SIZE - 1));
            waiting[listed + i] = part;
        }
        return listed + doubtful;
    }

    /** A search that finds its bucket full goes on to the next, which is in another cache line half the time. */
    private void fetchOverflows(int doubtful) {
        for (int i = 0; i < doubtful; i++) {
            index.listOverflow(prefetcher, i, homes[doubts[i]]);
        }
        index.fetch(prefetcher, doubtful);
    }

    /** Takes each guess on trust, lists those that are wrong or lack the result, and returns how many those are. */
    private int takeKnownResults(int from, int end, int[] tasks) {
        long[][] pages = arena.branches.pages();
        int doubtful = 0;
        for (int i = from; i < end; i++) {
            long[] page = pages[prefetcher.page(i)];
            int start = prefetcher.offset(i);
            long wrong = (page[start] ^ keys[3 * i]) | (page[start + 1] ^ keys[3 * i + 1]);
            long memo = sharing.get(page, start + MEMO);
            int part = (int) keys[3 * i + 2];
            tasks[part] = low(memo);
            doubts[doubtful] = i;
            doubtful += oneUnlessZero(wrong | (high(memo) ^ tasks[Tasks.owner(part) + Tasks.PARTS_LABEL]));
        }
        return doubtful;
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
