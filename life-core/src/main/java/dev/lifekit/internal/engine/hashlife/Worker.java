package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Arena.LEAF_WORDS;
import static dev.lifekit.internal.engine.hashlife.Arena.MEMO;
import static dev.lifekit.internal.engine.hashlife.Arena.branchStart;
import static dev.lifekit.internal.engine.hashlife.Arena.high;
import static dev.lifekit.internal.engine.hashlife.Arena.low;
import static dev.lifekit.internal.engine.hashlife.Arena.page;
import static dev.lifekit.internal.engine.hashlife.Arena.pair;
import static dev.lifekit.internal.engine.hashlife.TaskQueues.CENTRE;
import static dev.lifekit.internal.engine.hashlife.TaskQueues.CENTRE_LEAVES;
import static dev.lifekit.internal.engine.hashlife.TaskQueues.GROUP;
import static dev.lifekit.internal.engine.hashlife.TaskQueues.JOIN;
import static dev.lifekit.internal.engine.hashlife.TaskQueues.STEP_CELLS;
import static dev.lifekit.internal.engine.hashlife.Tasks.LEVEL;
import static dev.lifekit.internal.engine.hashlife.Tasks.PARTS;
import static dev.lifekit.internal.engine.hashlife.Tasks.PARTS_LABEL;
import static dev.lifekit.internal.engine.hashlife.Tasks.QUEUE;
import static dev.lifekit.internal.engine.hashlife.Tasks.WAITING;

/**
 * Gosper's recursion for one thread, turned into <em>rounds</em>. A round takes a batch of tasks of any levels, and moves each
 * on by one stage. They do not depend on each other, so all their searches wait for memory together.
 *
 * <pre>
 *   four leaves:     STEP_CELLS
 *   at full speed:   SPLIT, nine results, GROUP, four results, JOIN
 *   slower:          SPLIT, nine results, CENTRE or CENTRE_LEAVES, JOIN
 * </pre>
 */
final class Worker {
    /** The most that one task adds in a round: five squares, and an annex for each part. */
    static final int BRANCHES_PER_TASK = 5 + PARTS;

    static final int LEAVES_PER_TASK = 4;

    /** The working space for each task of a batch. */
    static final int BYTES_PER_TASK = 5 * BranchSearches.BYTES_PER_SEARCH
            + 4 * LeafSearches.BYTES_PER_SEARCH
            + PARTS * Prefetcher.BYTES_PER_PLACE
            + 170;

    /** With fewer new tasks than this, the processor looks far enough ahead without a pass that only reads. */
    private static final int FEWEST_FETCHED = 9;

    private final Arena arena;
    private final Sharing sharing;
    private final Tasks pool;
    private final LeafFormat format;
    private final TaskQueues queues;
    private final Memos memos;
    private final Jump jump;
    private final BaseCase baseCase;
    private final BranchSearches branches;
    private final LeafSearches leaves;
    private final Prefetcher prefetcher;
    private final int[] batch;
    private final int[] waitingParts;
    private final long[] squares;
    private int waitingCount;

    Worker(NodeStore store, Seat seat, Jump jump, BaseCase baseCase, int batchSize) {
        arena = store.arena();
        sharing = store.sharing();
        pool = store.tasks();
        format = store.format();
        queues = seat.queues;
        memos = seat.memos;
        this.jump = jump;
        this.baseCase = baseCase;
        branches = new BranchSearches(store, seat.writer, 5 * batchSize);
        leaves = new LeafSearches(store, seat.writer, 4 * batchSize);
        prefetcher = new Prefetcher(PARTS * batchSize);
        batch = new int[batchSize];
        waitingParts = new int[PARTS * batchSize];
        squares = new long[4 * LEAF_WORDS * batchSize];
    }

    /** Moves at most {@code limit} tasks on. Room must have been set aside for them. */
    void round(int limit) {
        int[] tasks = pool.ints();
        int joins = queues.take(tasks, JOIN, batch, 0, limit);
        int groups = queues.take(tasks, GROUP, batch, joins, limit);
        int centres = queues.take(tasks, CENTRE, batch, groups, limit);
        int leafCentres = queues.take(tasks, CENTRE_LEAVES, batch, centres, limit);
        int bases = queues.take(tasks, STEP_CELLS, batch, leafCentres, limit);
        int splits = bases;
        while (splits < limit && queues.size() > 0) {
            splits = queues.take(tasks, queues.first(), batch, splits, limit);
        }
        if (splits - bases >= FEWEST_FETCHED) {
            fetchCornersAndTargets(tasks, bases, splits, joins);
        }

        waitingCount = 0;
        int forBranches = join(tasks, joins);
        if (groups < leafCentres) {
            forBranches = centreInFour(tasks, groups, centres, forBranches);
            centreInFourLeaves(tasks, centres, leafCentres);
        }
        int searches = splitInNine(tasks, bases, splits, groupInFour(tasks, joins, groups, forBranches));
        branches.guess(searches);
        branches.answerWithBranches(forBranches, tasks);
        int waiting = branches.answerWithResults(forBranches, searches, tasks, waitingParts, waitingCount);
        if (leafCentres < bases) {
            stepCells(tasks, leafCentres, bases);
        }
        for (int i = 0; i < joins; i++) {
            memos.finish(tasks, batch[i], tasks[batch[i]]);
        }
        queueUnlessWaiting(tasks, joins, leafCentres);
        queueUnlessWaiting(tasks, bases, splits);
        for (int i = 0; i < waiting; i++) {
            memos.request(tasks, waitingParts[i]);
        }
    }

    /** Fetches the corner parts of new tasks, and the targets of the first {@code ending}, which may have begun long ago. */
    private void fetchCornersAndTargets(int[] tasks, int from, int to, int ending) {
        int listed = 0;
        for (int i = from; i < to; i++) {
            prefetcher.listBranch(listed++, tasks[batch[i]]);
            prefetcher.listBranch(listed++, tasks[batch[i] + 2]);
            prefetcher.listBranch(listed++, tasks[batch[i] + 6]);
            prefetcher.listBranch(listed++, tasks[batch[i] + 8]);
        }
        for (int i = 0; i < ending; i++) {
            prefetcher.listBranch(listed++, tasks[batch[i] + Tasks.TARGET]);
        }
        prefetcher.fetch(arena.branches, listed);
    }

    /** Asks for the results of the four corner parts, and of the five squares between them. */
    private int splitInNine(int[] tasks, int from, int to, int searches) {
        for (int i = from; i < to; i++) {
            int task = batch[i];
            int level = tasks[task + LEVEL];
            int label = jump.labelAt(level - 1);
            tasks[task + PARTS_LABEL] = label;
            tasks[task + QUEUE] =
                    jump.isFullSpeedAt(level) ? GROUP : level - 2 == format.level() ? CENTRE_LEAVES : CENTRE;
            int nw = tasks[task];
            int ne = tasks[task + 2];
            int sw = tasks[task + 6];
            int se = tasks[task + 8];
            long lower = between(arena.north(sw), arena.north(se));
            searches = branches.add(searches, lower, between(arena.south(sw), arena.south(se)), task + 7);
            searches = branches.add(searches, arena.south(ne), arena.north(se), task + 5);
            long upper = between(arena.south(nw), arena.south(ne));
            searches = branches.add(searches, upper, lower, task + 4);
            searches = branches.add(searches, arena.south(nw), arena.north(sw), task + 3);
            searches = branches.add(searches, between(arena.north(nw), arena.north(ne)), upper, task + 1);
            tasks[task + WAITING] = takeResult(tasks, task, nw, label)
                    | (takeResult(tasks, task + 2, ne, label) << 2)
                    | (takeResult(tasks, task + 6, sw, label) << 6)
                    | (takeResult(tasks, task + 8, se, label) << 8);
        }
        return searches;
    }

    /** Replaces a corner part with its result, or lists it as waiting and returns 1. */
    private int takeResult(int[] tasks, int part, int square, int label) {
        long memo = sharing.get(page(arena.branches.pages(), square), branchStart(square) + MEMO);
        int lacking = Arena.oneUnlessZero((long) square * (high(memo) - label));
        tasks[part] = low(memo) ^ ((low(memo) ^ square) & -lacking);
        waitingParts[waitingCount] = part;
        waitingCount += lacking;
        return lacking;
    }

    /** Asks for the results of the four overlapping squares that the nine parts make, in place of the first four. */
    private int groupInFour(int[] tasks, int from, int to, int searches) {
        for (int i = from; i < to; i++) {
            int task = batch[i];
            tasks[task + QUEUE] = JOIN;
            long middleWest = row(tasks, task + 3);
            searches = branches.add(searches, row(tasks, task), middleWest, task);
            searches = branches.add(searches, middleWest, row(tasks, task + 6), task + 2);
            long middleEast = row(tasks, task + 4);
            searches = branches.add(searches, row(tasks, task + 1), middleEast, task + 1);
            searches = branches.add(searches, middleEast, row(tasks, task + 7), task + 3);
            tasks[task] = 0;
            tasks[task + 1] = 0;
            tasks[task + 2] = 0;
            tasks[task + 3] = 0;
        }
        return searches;
    }

    /** Asks for the centres of those squares instead. */
    private int centreInFour(int[] tasks, int from, int to, int searches) {
        for (int i = from; i < to; i++) {
            for (int part = 0; part < PARTS; part++) {
                prefetcher.listBranch(PARTS * (i - from) + part, tasks[batch[i] + part]);
            }
        }
        prefetcher.fetch(arena.branches, PARTS * (to - from));
        for (int i = from; i < to; i++) {
            int task = batch[i];
            for (int q = 0; q < 4; q++) {
                int corner = task + q + (q >> 1);
                long north = between(arena.south(tasks[corner]), arena.south(tasks[corner + 1]));
                long south = between(arena.north(tasks[corner + 3]), arena.north(tasks[corner + 4]));
                searches = branches.add(searches, north, south, task + q);
                tasks[task + q] = 0;
            }
            tasks[task + QUEUE] = JOIN;
        }
        return searches;
    }

    private void centreInFourLeaves(int[] tasks, int from, int to) {
        int count = 0;
        for (int i = from; i < to; i++) {
            for (int q = 0; q < 4; q++) {
                int corner = batch[i] + q + (q >> 1);
                for (int half = 0; half < 2; half++) {
                    int west = tasks[corner + 3 * half];
                    int east = tasks[corner + 3 * half + 1];
                    int word = 2 - 2 * half;
                    leaves.words[count++] = format.between(arena.word(west, word), arena.word(east, word));
                    leaves.words[count++] = format.between(arena.word(west, word + 1), arena.word(east, word + 1));
                }
            }
        }
        int[] found = leaves.find(count / LEAF_WORDS);
        for (int i = from; i < to; i++) {
            System.arraycopy(found, 4 * (i - from), tasks, batch[i], 4);
            tasks[batch[i] + QUEUE] = JOIN;
        }
    }

    /** Asks for the square that the first four parts make, which is the task's result, in place of the first. */
    private int join(int[] tasks, int to) {
        int searches = 0;
        for (int i = 0; i < to; i++) {
            searches = branches.add(searches, row(tasks, batch[i]), row(tasks, batch[i] + 2), batch[i]);
        }
        return searches;
    }

    private void stepCells(int[] tasks, int from, int to) {
        int listed = 0;
        for (int i = from; i < to; i++) {
            prefetcher.listLeaf(listed++, tasks[batch[i]]);
            prefetcher.listLeaf(listed++, tasks[batch[i] + 2]);
            prefetcher.listLeaf(listed++, tasks[batch[i] + 6]);
            prefetcher.listLeaf(listed++, tasks[batch[i] + 8]);
        }
        prefetcher.fetch(arena.leaves, listed);
        long[][] pages = arena.leaves.pages();
        for (int i = 0; i < listed; i++) {
            long[] page = pages[prefetcher.page(i)];
            int start = prefetcher.offset(i);
            squares[LEAF_WORDS * i] = page[start];
            squares[LEAF_WORDS * i + 1] = page[start + 1];
            squares[LEAF_WORDS * i + 2] = page[start + 2];
            squares[LEAF_WORDS * i + 3] = page[start + 3];
        }
        baseCase.step(squares, to - from, 1 << jump.exponentAt(format.level() + 1), jump.phase(), leaves.words);
        int[] found = leaves.find(to - from);
        for (int i = from; i < to; i++) {
            memos.finish(tasks, batch[i], found[i - from]);
        }
    }

    private void queueUnlessWaiting(int[] tasks, int from, int to) {
        for (int i = from; i < to; i++) {
            if (tasks[batch[i] + WAITING] == 0) {
                queues.add(tasks, batch[i]);
            }
        }
    }

    private static long row(int[] tasks, int at) {
        return pair(tasks[at], tasks[at + 1]);
    }

    /** The middle two of four squares in a row. */
    private static long between(long west, long east) {
        return pair(high(west), low(east));
    }
}
