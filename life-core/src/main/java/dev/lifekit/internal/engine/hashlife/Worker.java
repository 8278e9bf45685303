package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Arena.LEAF_WORDS;
import static dev.lifekit.internal.engine.hashlife.Arena.high;
import static dev.lifekit.internal.engine.hashlife.Arena.low;
import static dev.lifekit.internal.engine.hashlife.Arena.page;
import static dev.lifekit.internal.engine.hashlife.Arena.pair;
import static dev.lifekit.internal.engine.hashlife.Bundle.PARTS;
import static dev.lifekit.internal.quadtree.Nodes.EMPTY;

import dev.lifekit.internal.engine.hashlife.Bundle.Stage;

/**
 * The stages of Gosper's recursion, each done to a whole bundle at once. Its squares do not depend on each other, so all their
 * searches wait for memory together.
 *
 * <pre>
 *   four leaves:     step the cells
 *   at full speed:   SPLIT, nine results, GROUP, four results, JOIN
 *   slower:          SPLIT, nine results, GROUP takes four centres, JOIN
 * </pre>
 */
final class Worker {
    /** The most that one square adds in a round: five squares, and an annex for each part. */
    static final int BRANCHES_PER_SQUARE = 5 + PARTS;

    static final int LEAVES_PER_SQUARE = 4;

    /** The working space for each square of a bundle. */
    static final int BYTES_PER_SQUARE = 5 * BranchSearches.BYTES_PER_SEARCH
            + 4 * LeafSearches.BYTES_PER_SEARCH
            + PARTS * Prefetcher.BYTES_PER_PLACE
            + BaseCase.SQUARE_WORDS * Long.BYTES;

    /** With fewer squares than this, the processor looks far enough ahead without a pass that only reads. */
    private static final int FEWEST_FETCHED = 9;

    private final Arena arena;
    private final LeafFormat format;
    private final Memos memos;
    private final Jump jump;
    private final BaseCase baseCase;
    private final BranchSearches branches;
    private final LeafSearches leaves;
    private final Prefetcher prefetcher;
    private final long[] cells;

    Worker(NodeStore store, NodeWriter writer, Memos memos, Jump jump, BaseCase baseCase, int batch) {
        arena = store.arena();
        format = store.format();
        this.memos = memos;
        this.jump = jump;
        this.baseCase = baseCase;
        branches = new BranchSearches(store, writer, 5 * batch);
        leaves = new LeafSearches(store, writer, 4 * batch);
        prefetcher = new Prefetcher(PARTS * batch);
        cells = new long[BaseCase.SQUARE_WORDS * batch];
    }

    /** Does the next stage, and returns whether the results are now in the memos. Room must have been set aside for it. */
    boolean advance(Bundle bundle, int level) {
        if (level == format.level() + 1) {
            stepCells(bundle, level);
            return true;
        }
        if (bundle.stage == Stage.JOIN) {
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

    /** Asks for the results of the four quadrants, which are the corner parts, and of the five squares between them. */
    private void splitInNine(Bundle bundle, int label) {
        if (bundle.size >= FEWEST_FETCHED) {
            fetchQuadrants(bundle, arena.branches);
        }
        int[] parts = bundle.parts;
        int searches = 0;
        int waiting = 0;
        for (int i = 0; i < bundle.size; i++) {
            int square = arena.squareOf(bundle.targets[i]);
            int nw = low(arena.north(square));
            int ne = high(arena.north(square));
            int sw = low(arena.south(square));
            int se = high(arena.south(square));
            int first = PARTS * i;
            long upper = between(arena.south(nw), arena.south(ne));
            long lower = between(arena.north(sw), arena.north(se));
            searches = branches.add(searches, between(arena.north(nw), arena.north(ne)), upper, first + 1);
            searches = branches.add(searches, arena.south(nw), arena.north(sw), first + 3);
            searches = branches.add(searches, upper, lower, first + 4);
            searches = branches.add(searches, arena.south(ne), arena.north(se), first + 5);
            searches = branches.add(searches, lower, between(arena.south(sw), arena.south(se)), first + 7);
            parts[first + 1] = parts[first + 3] = parts[first + 4] = parts[first + 5] = parts[first + 7] = EMPTY;
            waiting = takeResult(bundle, first, nw, label, waiting);
            waiting = takeResult(bundle, first + 2, ne, label, waiting);
            waiting = takeResult(bundle, first + 6, sw, label, waiting);
            waiting = takeResult(bundle, first + 8, se, label, waiting);
        }
        bundle.await(branches.answerWithResults(searches, label, bundle, waiting));
    }

    /** Leaves the places of the quadrants in the prefetcher. */
    private void fetchQuadrants(Bundle bundle, Shelf shelf) {
        for (int i = 0; i < bundle.size; i++) {
            int square = arena.squareOf(bundle.targets[i]);
            long north = arena.north(square);
            long south = arena.south(square);
            prefetcher.list(4 * i, shelf, low(north));
            prefetcher.list(4 * i + 1, shelf, high(north));
            prefetcher.list(4 * i + 2, shelf, low(south));
            prefetcher.list(4 * i + 3, shelf, high(south));
        }
        prefetcher.fetch(shelf, 0, 4 * bundle.size);
    }

    /** Gives a part the result of a square, or the square itself and a place in the waiting list. Returns that list's length. */
    private int takeResult(Bundle bundle, int part, int square, int label, int waiting) {
        long memo = memos.memo(square);
        int lacking = Arena.oneUnlessZero((long) square * ((long) high(memo) - label));
        bundle.parts[part] = low(memo) ^ ((low(memo) ^ square) & -lacking);
        bundle.waiting[waiting] = part;
        return waiting + lacking;
    }

    /** Asks for the results of the four overlapping squares that the nine parts make, in place of the first four. */
    private void groupInFour(Bundle bundle, int label) {
        int[] parts = bundle.parts;
        int searches = 0;
        for (int i = 0; i < bundle.size; i++) {
            int first = PARTS * i;
            long middleWest = row(parts, first + 3);
            long middleEast = row(parts, first + 4);
            searches = branches.add(searches, row(parts, first), middleWest, first);
            searches = branches.add(searches, row(parts, first + 1), middleEast, first + 1);
            searches = branches.add(searches, middleWest, row(parts, first + 6), first + 2);
            searches = branches.add(searches, middleEast, row(parts, first + 7), first + 3);
            parts[first] = parts[first + 1] = parts[first + 2] = parts[first + 3] = EMPTY;
        }
        bundle.await(branches.answerWithResults(searches, label, bundle, 0));
    }

    /** Finds the centres of those squares instead. */
    private void centreInFour(Bundle bundle) {
        int[] parts = bundle.parts;
        for (int i = 0; i < PARTS * bundle.size; i++) {
            prefetcher.listBranch(i, parts[i]);
        }
        prefetcher.fetch(arena.branches, 0, PARTS * bundle.size);
        int searches = 0;
        for (int first = 0; first < PARTS * bundle.size; first += PARTS) {
            for (int q = 0; q < 4; q++) {
                int corner = first + q + (q >> 1);
                long north = between(arena.south(parts[corner]), arena.south(parts[corner + 1]));
                long south = between(arena.north(parts[corner + 3]), arena.north(parts[corner + 4]));
                searches = branches.add(searches, north, south, first + q);
                parts[first + q] = EMPTY;
            }
        }
        branches.answerWithBranches(searches, parts);
    }

    private void centreInFourLeaves(Bundle bundle) {
        int[] parts = bundle.parts;
        int count = 0;
        for (int i = 0; i < bundle.size; i++) {
            for (int q = 0; q < 4; q++) {
                int corner = PARTS * i + q + (q >> 1);
                for (int half = 0; half < 2; half++) {
                    int west = parts[corner + 3 * half];
                    int east = parts[corner + 3 * half + 1];
                    int word = 2 - 2 * half;
                    leaves.words[count++] = format.between(arena.word(west, word), arena.word(east, word));
                    leaves.words[count++] = format.between(arena.word(west, word + 1), arena.word(east, word + 1));
                }
            }
        }
        int[] found = leaves.find(count / LEAF_WORDS);
        for (int i = 0; i < bundle.size; i++) {
            System.arraycopy(found, 4 * i, parts, PARTS * i, 4);
        }
    }

    /** The square that the first four parts make is the result. */
    private void join(Bundle bundle, int label) {
        int[] parts = bundle.parts;
        int searches = 0;
        for (int i = 0; i < bundle.size; i++) {
            int first = PARTS * i;
            searches = branches.add(searches, row(parts, first), row(parts, first + 2), first);
        }
        branches.answerWithBranches(searches, parts);
        for (int i = 0; i < bundle.size; i++) {
            memos.remember(bundle.targets[i], label, parts[PARTS * i]);
        }
    }

    private void stepCells(Bundle bundle, int level) {
        fetchQuadrants(bundle, arena.leaves);
        long[][] pages = arena.leaves.pages();
        for (int i = 0; i < 4 * bundle.size; i++) {
            long[] page = pages[prefetcher.page(i)];
            int start = prefetcher.offset(i);
            cells[LEAF_WORDS * i] = page[start];
            cells[LEAF_WORDS * i + 1] = page[start + 1];
            cells[LEAF_WORDS * i + 2] = page[start + 2];
            cells[LEAF_WORDS * i + 3] = page[start + 3];
        }
        baseCase.step(cells, bundle.size, 1 << jump.exponentAt(level), jump.phase(), leaves.words);
        int[] found = leaves.find(bundle.size);
        for (int i = 0; i < bundle.size; i++) {
            memos.remember(bundle.targets[i], jump.labelAt(level), found[i]);
        }
    }

    private static long row(int[] parts, int at) {
        return pair(parts[at], parts[at + 1]);
    }

    /** The middle two of four squares in a row. */
    private static long between(long west, long east) {
        return pair(high(west), low(east));
    }
}
