package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Arena.ANNEX;
import static dev.lifekit.internal.engine.hashlife.Arena.MEMO;
import static dev.lifekit.internal.engine.hashlife.Arena.branchStart;
import static dev.lifekit.internal.engine.hashlife.Arena.high;
import static dev.lifekit.internal.engine.hashlife.Arena.low;
import static dev.lifekit.internal.engine.hashlife.Arena.page;
import static dev.lifekit.internal.engine.hashlife.Arena.pair;
import static dev.lifekit.internal.engine.hashlife.Tasks.LEVEL;
import static dev.lifekit.internal.engine.hashlife.Tasks.NEXT;
import static dev.lifekit.internal.engine.hashlife.Tasks.NONE;
import static dev.lifekit.internal.engine.hashlife.Tasks.QUEUE;
import static dev.lifekit.internal.engine.hashlife.Tasks.TARGET;
import static dev.lifekit.internal.engine.hashlife.Tasks.WAITING;
import static dev.lifekit.internal.quadtree.Nodes.EMPTY;

/**
 * Gets results to the tasks that need them, for one thread, which never waits. It all goes through a branch's memo:
 *
 * <pre>
 *   0                                  Nobody has asked. The first to ask claims it, and queues a new task.
 *   CLAIMED | the last part to ask     Whoever asks adds a part to the list, and turns to other work.
 *   label   | result                   The task has filled in each part of the list. Whoever fills in the
 *                                      last part of a task queues that task again.
 * </pre>
 *
 * <p>A branch that is asked for a result with another label gets an annex for it, so the jumps of a repeated step do not evict one
 * another. An annex takes a search to reach, so a result that is found there is copied to the branch's own memo. Only the first
 * result of a branch can be lost in that way, and it is given an annex if it is wanted again.
 */
final class Memos {
    static final int CLAIMED = -1;

    private final Arena arena;
    private final Sharing sharing;
    private final Tasks pool;
    private final NodeWriter writer;
    private final TaskQueues queues;
    private final Jump jump;
    private final int baseLevel;
    private int unused = NONE;
    private int unusedCount;

    Memos(NodeStore store, NodeWriter writer, TaskQueues queues, Jump jump) {
        arena = store.arena();
        sharing = store.sharing();
        pool = store.tasks();
        baseLevel = store.format().level() + 1;
        this.writer = writer;
        this.queues = queues;
        this.jump = jump;
    }

    static void unclaim(Arena arena, int branch) {
        long[] page = page(arena.branches.pages(), branch);
        if (high(page[branchStart(branch) + MEMO]) == CLAIMED) {
            page[branchStart(branch) + MEMO] = 0;
        }
    }

    /** Sets so many tasks aside for new claims, or returns false. A thread that ends more than it starts returns some. */
    boolean reserveTasks(int count, int mostKept) {
        if (unusedCount < count) {
            int wanted = count + count / 2 - unusedCount;
            int list = pool.lend(wanted, unused);
            if (list == NONE) {
                return false;
            }
            unused = list;
            unusedCount += wanted;
        } else if (unusedCount > mostKept && sharing.isOn()) {
            unused = pool.takeBack(unusedCount / 2, unused);
            unusedCount -= unusedCount / 2;
        }
        return true;
    }

    /** To be called after {@link Tasks#cancel}. */
    void forgetTasks() {
        unused = NONE;
        unusedCount = 0;
    }

    /** Sees to it that a waiting part gets its result. From now on its task may pass to any thread. */
    void request(int[] tasks, int part) {
        int square = tasks[part];
        int level = tasks[Tasks.owner(part) + LEVEL] - 1;
        int label = jump.labelAt(level);
        int target = square;
        while (true) {
            long[] page = page(arena.branches.pages(), target);
            int at = branchStart(target) + MEMO;
            long memo = sharing.get(page, at);
            if (high(memo) <= 0) {
                tasks[part] = low(memo);
                if (sharing.replace(page, at, memo, pair(part, CLAIMED))) {
                    if (memo == 0) {
                        begin(tasks, square, level, target);
                    }
                    return;
                }
            } else if (high(memo) == label) {
                if (target != square) {
                    sharing.getAndSet(page(arena.branches.pages(), square), branchStart(square) + MEMO, memo);
                }
                fillIn(tasks, part, low(memo));
                return;
            } else {
                target = writer.branch(pair(square, EMPTY), pair(ANNEX, label));
            }
        }
    }

    /** A new task has the square's quadrants as its corner parts. */
    private void begin(int[] tasks, int square, int level, int target) {
        int task = unused;
        unused = tasks[task + NEXT];
        unusedCount--;
        long north = arena.north(square);
        long south = arena.south(square);
        tasks[task] = low(north);
        tasks[task + 1] = EMPTY;
        tasks[task + 2] = high(north);
        tasks[task + 3] = EMPTY;
        tasks[task + 4] = EMPTY;
        tasks[task + 5] = EMPTY;
        tasks[task + 6] = low(south);
        tasks[task + 7] = EMPTY;
        tasks[task + 8] = high(south);
        tasks[task + TARGET] = target;
        tasks[task + LEVEL] = level;
        tasks[task + QUEUE] = Math.min(TaskQueues.STEP_CELLS + level - baseLevel, TaskQueues.LAST);
        queues.add(tasks, task);
    }

    /** Remembers the result of a task, hands it to all who wait for it, and ends the task. */
    void finish(int[] tasks, int task, int result) {
        int target = tasks[task + TARGET];
        long memo = pair(result, jump.labelAt(tasks[task + LEVEL]));
        int part = low(sharing.getAndSet(page(arena.branches.pages(), target), branchStart(target) + MEMO, memo));
        tasks[task + TARGET] = EMPTY;
        tasks[task + NEXT] = unused;
        unused = task;
        unusedCount++;
        do {
            int next = tasks[part];
            fillIn(tasks, part, result);
            part = next;
        } while (part != NONE);
    }

    private void fillIn(int[] tasks, int part, int result) {
        int task = Tasks.owner(part);
        tasks[part] = result;
        if (sharing.addAndGet(tasks, task + WAITING, -1 << (part - task)) == 0) {
            queues.add(tasks, task);
        }
    }
}
