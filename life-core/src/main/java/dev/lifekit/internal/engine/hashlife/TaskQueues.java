package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Tasks.NEXT;
import static dev.lifekit.internal.engine.hashlife.Tasks.NONE;
import static dev.lifekit.internal.engine.hashlife.Tasks.QUEUE;

import java.util.Arrays;

/**
 * One thread's tasks that can go on now, sorted by what each does next. Lower queues are served first: tasks that have begun,
 * and then new ones from the smallest square up. That finishes work before it starts more, so few tasks are under way.
 */
final class TaskQueues {
    static final int JOIN = 0;
    static final int GROUP = 1;
    static final int CENTRE = 2;
    static final int CENTRE_LEAVES = 3;
    static final int STEP_CELLS = 4;

    /** This queue and all the later ones, a queue for each level. The highest levels share the last. */
    static final int SPLIT = 5;

    static final int LAST = Long.SIZE - 1;

    private final int[] heads = new int[LAST + 1];
    private long occupied;
    private int size;

    int size() {
        return size;
    }

    void add(int[] tasks, int task) {
        int queue = tasks[task + QUEUE];
        tasks[task + NEXT] = heads[queue];
        heads[queue] = task;
        occupied |= 1L << queue;
        size++;
    }

    void addAll(int[] tasks, int list) {
        while (list != NONE) {
            int next = tasks[list + NEXT];
            add(tasks, list);
            list = next;
        }
    }

    /** The first queue that has a task, or 64. */
    int first() {
        return Long.numberOfTrailingZeros(occupied);
    }

    /** Moves tasks from a queue to {@code batch[from]} and on, stopping before {@code limit}. Returns where they end. */
    int take(int[] tasks, int queue, int[] batch, int from, int limit) {
        int task = heads[queue];
        if (task == NONE) {
            return from;
        }
        int end = from;
        for (; task != NONE && end < limit; task = tasks[task + NEXT]) {
            batch[end++] = task;
        }
        heads[queue] = task;
        occupied &= ~((1L - Arena.oneUnlessZero(task)) << queue);
        size -= end - from;
        return end;
    }

    /** Removes {@code count} tasks as a list, the largest squares first, since those keep another thread busy longest. */
    int giveAway(int[] tasks, int count) {
        int list = NONE;
        for (int i = 0; i < count; i++) {
            int queue = LAST - Long.numberOfLeadingZeros(occupied);
            int task = heads[queue];
            heads[queue] = tasks[task + NEXT];
            occupied &= ~((1L - Arena.oneUnlessZero(heads[queue])) << queue);
            tasks[task + NEXT] = list;
            list = task;
        }
        size -= count;
        return list;
    }

    void clear() {
        Arrays.fill(heads, NONE);
        occupied = 0;
        size = 0;
    }
}
