package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Arena.LEAF_WORDS;
import static dev.lifekit.internal.engine.hashlife.Arena.high;
import static dev.lifekit.internal.engine.hashlife.Arena.low;
import static dev.lifekit.internal.engine.hashlife.Arena.page;
import static dev.lifekit.internal.engine.hashlife.Arena.pair;
import static dev.lifekit.internal.engine.hashlife.Bundle.SUBSQUARES;
import static dev.lifekit.internal.quadtree.Nodes.EMPTY;
import static dev.lifekit.internal.support.Branchless.oneUnlessZero;

import dev.lifekit.internal.engine.hashlife.Bundle.Stage;

/**
 * The stages of HashLife's recursion, each done to a whole bundle at once. The squares of a bundle do not depend on
 * each other, so the processor can wait for their cache misses at the same time. A square of four leaves is stepped
 * directly, and a larger one goes through three stages:
 *
 * <ol>
 *   <li>SPLIT cuts it into nine overlapping subsquares, and asks for their results.
 *   <li>GROUP joins those results into four squares, and asks for their results in turn. If the nine have already
 *       advanced by the whole jump, it just takes the centres of the four.
 *   <li>JOIN joins the four answers into the square's result.
 * </ol>
 *
 * <p>In a jump that uses {@link Streams}, large squares first go through the stage SHIFT, which may find their results
 * at once. In such a jump any node may be an overlay, which holds two squares of ships, one for each direction, instead
 * of four quadrants. So {@link Overlays#open} is called on a node before its quadrants are read, and
 * {@link Overlays#close} on each result.
 */
final class Stages {
    /**
     * The most branches that one square adds to the store in one stage of the recursion. HashLife cuts the square into
     * nine overlapping subsquares, of which five may be new. Each of the nine may also need an extra branch to hold its
     * result, if it already holds a result for another size of jump.
     */
    static final int BRANCHES_PER_SQUARE = 5 + SUBSQUARES;

    static final int LEAVES_PER_SQUARE = 4;

    /**
     * A jump that uses {@link Streams} reserves this many times the usual space for new nodes, because it also converts
     * between ordinary nodes and {@link Overlays}. The worst case is {@link #centreInFour}, which may add 61 branches
     * for one square: 5 to convert each of its 9 inputs, 1 to make each of its 4 outputs, and 3 to convert each output.
     */
    static final int OVERLAY_FACTOR = 5;

    /** The bytes of working space that each square of a bundle needs. */
    static final int BYTES_PER_SQUARE = 5 * BranchSearches.BYTES_PER_SEARCH
            + 4 * LeafSearches.BYTES_PER_SEARCH
            + SUBSQUARES * Prefetcher.BYTES_PER_PLACE
            + BaseCase.SQUARE_WORDS * Long.BYTES;

    private final Arena arena;
    private final LeafFormat format;
    private final Memos memos;
    private final Jump jump;
    private final BaseCase baseCase;
    private final Streams streams;
    private final Overlays overlays;
    private final BranchSearches branches;
    private final LeafSearches leaves;
    private final Prefetcher prefetcher;
    private final long[] cells;

    Stages(NodeStore store, NodeWriter writer, Memos memos, Jump jump, BaseCase baseCase, Streams streams, int batch) {
        arena = store.arena();
        format = store.format();
        this.memos = memos;
        this.jump = jump;
        this.baseCase = baseCase;
        this.streams = streams;
        overlays = streams.overlays;
        branches = new BranchSearches(store, writer, 5 * batch);
        leaves = new LeafSearches(store, writer, 4 * batch);
        prefetcher = new Prefetcher(SUBSQUARES * batch);
        cells = new long[BaseCase.SQUARE_WORDS * batch];
    }

    /**
     * Does the next stage of a bundle, and returns true if it was the last, so that the results of its squares are now
     * stored. The caller must have reserved space for the new nodes.
     */
    boolean advance(Bundle bundle, int level) {
        if (level == format.level() + 1) {
            stepCells(bundle, level);
            return true;
        }
        if (bundle.stage == Stage.JOIN || bundle.size == 0) {
            join(bundle, jump.labelAt(level));
            return true;
        }
        if (bundle.stage == Stage.SPLIT) {
            bundle.stage = Stage.GROUP;
            splitInNine(bundle, jump.labelAt(level - 1));
            return false;
        }
        bundle.stage = Stage.JOIN;
        if (jump.isFullSpeedAt(level)) {
            groupInFour(bundle, jump.labelAt(level - 1));
        } else if (level - 2 == format.level()) {
            centreInFourLeaves(bundle);
        } else {
            centreInFour(bundle);
        }
        return false;
    }

    /**
     * Finds the nine subsquares of each square: its four quadrants, and the five squares between them. Those whose
     * results are not yet known are listed in {@link Bundle#waiting}.
     */
    private void splitInNine(Bundle bundle, int label) {
        int[] subsquares = bundle.subsquares;
        int searches = 0;
        int waiting = 0;
        for (int i = 0; i < bundle.size; i++) {
            int square = arena.squareOf(bundle.targets[i]);
            long north = opened(arena.north(square));
            long south = opened(arena.south(square));
            int nw = low(north);
            int ne = high(north);
            int sw = low(south);
            int se = high(south);
            int first = SUBSQUARES * i;
            long upper = between(arena.south(nw), arena.south(ne));
            long lower = between(arena.north(sw), arena.north(se));
            searches = branches.add(searches, between(arena.north(nw), arena.north(ne)), upper, first + 1);
            searches = branches.add(searches, arena.south(nw), arena.north(sw), first + 3);
            searches = branches.add(searches, upper, lower, first + 4);
            searches = branches.add(searches, arena.south(ne), arena.north(se), first + 5);
            searches = branches.add(searches, lower, between(arena.south(sw), arena.south(se)), first + 7);
            subsquares[first + 1] = subsquares[first + 3] =
                    subsquares[first + 4] = subsquares[first + 5] = subsquares[first + 7] = EMPTY;
            waiting = takeResult(bundle, first, nw, label, waiting);
            waiting = takeResult(bundle, first + 2, ne, label, waiting);
            waiting = takeResult(bundle, first + 6, sw, label, waiting);
            waiting = takeResult(bundle, first + 8, se, label, waiting);
        }
        bundle.await(branches.answerWithResults(searches, label, bundle, waiting));
    }

    private long opened(long quadrants) {
        return jump.hasOverlays() ? overlays.openBoth(quadrants) : quadrants;
    }

    /**
     * Prefetches the leaves of a bundle whose squares are 2x2 leaves. The caller can then get their addresses from
     * {@link #prefetcher}.
     */
    private void fetchLeaves(Bundle bundle) {
        for (int i = 0; i < bundle.size; i++) {
            int square = arena.squareOf(bundle.targets[i]);
            long north = opened(arena.north(square));
            long south = opened(arena.south(square));
            prefetcher.list(4 * i, arena.leaves, low(north));
            prefetcher.list(4 * i + 1, arena.leaves, high(north));
            prefetcher.list(4 * i + 2, arena.leaves, low(south));
            prefetcher.list(4 * i + 3, arena.leaves, high(south));
        }
        prefetcher.fetch(arena.leaves, 0, 4 * bundle.size);
    }

    /**
     * Sets {@code bundle.subsquares[subsquare]} to the result of {@code square}, if that is known. Otherwise it stores
     * {@code square} itself there, and appends the index to {@code bundle.waiting}. Returns the new length of that
     * list.
     */
    private int takeResult(Bundle bundle, int subsquare, int square, int label, int waiting) {
        long memo = memos.memo(square);
        int lacking = (int) oneUnlessZero((long) square * ((long) high(memo) - label));
        bundle.subsquares[subsquare] = low(memo) ^ ((low(memo) ^ square) & -lacking);
        bundle.waiting[waiting] = subsquare;
        return waiting + lacking;
    }

    /**
     * For each square of a bundle, joins the results of its nine subsquares into four overlapping squares, and asks for
     * the results of those four. They go in the first four of the square's nine entries in {@link Bundle#subsquares}.
     */
    private void groupInFour(Bundle bundle, int label) {
        int[] subsquares = bundle.subsquares;
        int searches = 0;
        for (int i = 0; i < bundle.size; i++) {
            int first = SUBSQUARES * i;
            long middleWest = row(subsquares, first + 3);
            long middleEast = row(subsquares, first + 4);
            searches = branches.add(searches, row(subsquares, first), middleWest, first);
            searches = branches.add(searches, row(subsquares, first + 1), middleEast, first + 1);
            searches = branches.add(searches, middleWest, row(subsquares, first + 6), first + 2);
            searches = branches.add(searches, middleEast, row(subsquares, first + 7), first + 3);
            subsquares[first] = subsquares[first + 1] = subsquares[first + 2] = subsquares[first + 3] = EMPTY;
        }
        bundle.await(branches.answerWithResults(searches, label, bundle, 0));
    }

    /**
     * For each square of a bundle, groups the results of its nine subsquares into four overlapping squares, and takes
     * their centres without stepping them. It is used when the nine results have already advanced by the whole jump.
     */
    private void centreInFour(Bundle bundle) {
        int[] subsquares = bundle.subsquares;
        for (int i = 0; i < SUBSQUARES * bundle.size; i++) {
            prefetcher.listBranch(i, subsquares[i]);
        }
        prefetcher.fetch(arena.branches, 0, SUBSQUARES * bundle.size);
        for (int i = 0; jump.hasOverlays() && i < SUBSQUARES * bundle.size; i++) {
            subsquares[i] = overlays.open(subsquares[i]);
        }
        int searches = 0;
        for (int first = 0; first < SUBSQUARES * bundle.size; first += SUBSQUARES) {
            for (int q = 0; q < 4; q++) {
                int corner = first + q + (q >> 1);
                long north = between(arena.south(subsquares[corner]), arena.south(subsquares[corner + 1]));
                long south = between(arena.north(subsquares[corner + 3]), arena.north(subsquares[corner + 4]));
                searches = branches.add(searches, north, south, first + q);
                subsquares[first + q] = EMPTY;
            }
        }
        branches.answerWithBranches(searches, subsquares);
        closeFirst(4, bundle);
    }

    private void closeFirst(int count, Bundle bundle) {
        for (int i = 0; jump.hasOverlays() && i < bundle.size; i++) {
            for (int at = SUBSQUARES * i; at < SUBSQUARES * i + count; at++) {
                bundle.subsquares[at] = overlays.close(bundle.subsquares[at]);
            }
        }
    }

    private void centreInFourLeaves(Bundle bundle) {
        int[] subsquares = bundle.subsquares;
        int count = 0;
        for (int i = 0; i < bundle.size; i++) {
            for (int q = 0; q < 4; q++) {
                int corner = SUBSQUARES * i + q + (q >> 1);
                for (int half = 0; half < 2; half++) {
                    int west = subsquares[corner + 3 * half];
                    int east = subsquares[corner + 3 * half + 1];
                    int word = 2 - 2 * half;
                    leaves.words[count++] = format.between(arena.word(west, word), arena.word(east, word));
                    leaves.words[count++] = format.between(arena.word(west, word + 1), arena.word(east, word + 1));
                }
            }
        }
        int[] found = leaves.find(count / LEAF_WORDS);
        for (int i = 0; i < bundle.size; i++) {
            System.arraycopy(found, 4 * i, subsquares, SUBSQUARES * i, 4);
        }
    }

    /**
     * Makes and stores the result of each square of a bundle, by joining the four quadrants that the previous stage
     * left in {@link Bundle#subsquares}.
     */
    private void join(Bundle bundle, int label) {
        int[] subsquares = bundle.subsquares;
        int searches = 0;
        for (int i = 0; i < bundle.size; i++) {
            int first = SUBSQUARES * i;
            searches = branches.add(searches, row(subsquares, first), row(subsquares, first + 2), first);
        }
        branches.answerWithBranches(searches, subsquares);
        closeFirst(1, bundle);
        for (int i = 0; i < bundle.size; i++) {
            memos.remember(bundle.targets[i], label, subsquares[SUBSQUARES * i]);
        }
    }

    private void stepCells(Bundle bundle, int level) {
        fetchLeaves(bundle);
        long[][] pages = arena.leaves.pages();
        for (int i = 0; i < 4 * bundle.size; i++) {
            long[] page = pages[prefetcher.page(i)];
            int start = prefetcher.offset(i);
            cells[LEAF_WORDS * i] = page[start];
            cells[LEAF_WORDS * i + 1] = page[start + 1];
            cells[LEAF_WORDS * i + 2] = page[start + 2];
            cells[LEAF_WORDS * i + 3] = page[start + 3];
        }
        baseCase.step(cells, bundle.size, jump.generationsAt(level), jump.parity(), leaves.words);
        int[] found = leaves.find(bundle.size);
        for (int i = 0; jump.hasOverlays() && i < bundle.size; i++) {
            found[i] = streams.sort(arena.squareOf(bundle.targets[i]), found[i]);
        }
        for (int i = 0; i < bundle.size; i++) {
            memos.remember(bundle.targets[i], jump.labelAt(level), found[i]);
        }
    }

    private static long row(int[] subsquares, int at) {
        return pair(subsquares[at], subsquares[at + 1]);
    }

    /** Takes two pairs of handles that make a row of four squares, and returns the middle two as a pair. */
    private static long between(long west, long east) {
        return pair(high(west), low(east));
    }
}
