package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;

import dev.lifekit.internal.support.Account;
import dev.lifekit.internal.support.Memory;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * The squares whose results are being found. Each has a <em>task</em>: sixteen ints in one array that all threads share, named
 * by the index of the first.
 *
 * <p>The first nine ints are the task's <em>parts</em>, in reading order. A part is a square, and later that square's result.
 * While it waits for the result it holds a link instead, to the next part that waits for the same one.
 */
final class Tasks {
    static final int SIZE = 16;
    static final int PARTS = 9;

    /** The node whose memo is to get the result, or the empty square in a task that is not in use. */
    static final int TARGET = 9;

    /** A bit for each part that is waiting. */
    static final int WAITING = 10;

    /** The queue of {@link TaskQueues} that the task joins when no part is waiting. */
    static final int QUEUE = 11;

    /** The next task in the same queue or list. */
    static final int NEXT = 12;

    static final int LEVEL = 13;

    /** The label of the results that its parts want. */
    static final int PARTS_LABEL = 14;

    /** Ends a list of tasks or parts. */
    static final int NONE = 0;

    /** The one part of task 0, which asks for the result of a whole jump. */
    static final int ANSWER = 1;

    /** This much stands in for a call stack, and does not count towards the limit. It lets a small store hold a deep tree. */
    private static final int UNCOUNTED_BYTES = 64 << 10;

    private static final int[] NO_INTS = {};

    private final Account memory;
    private int[] ints = NO_INTS;
    private int used = SIZE; // the tasks from here on have never been lent
    private int returned = NONE;
    private int returnedCount;

    Tasks(Account memory) {
        this.memory = memory;
    }

    /** The array. It is replaced only while no helper is at work. */
    int[] ints() {
        return ints;
    }

    static int owner(int part) {
        return part & -SIZE;
    }

    /** Puts {@code count} unused tasks in front of a list and returns its new head, or NONE if there are too few. */
    synchronized int lend(int count, int list) {
        if (returnedCount + (ints.length - used) / SIZE < count) {
            return NONE;
        }
        for (int i = 0; i < count; i++) {
            int task = returned;
            if (task == NONE) {
                task = used;
                used += SIZE;
            } else {
                returned = ints[task + NEXT];
                returnedCount--;
            }
            ints[task + NEXT] = list;
            list = task;
        }
        return list;
    }

    /** Takes the first {@code count} of a list of unused tasks, and returns the rest. */
    synchronized int takeBack(int count, int list) {
        for (int i = 0; i < count; i++) {
            int task = list;
            list = ints[task + NEXT];
            ints[task + NEXT] = returned;
            returned = task;
        }
        returnedCount += count;
        return list;
    }

    /** Whether there is no array, and so no task. */
    boolean isDropped() {
        return ints.length == 0;
    }

    private static long charge(long length) {
        return Math.max(0, length * Integer.BYTES - UNCOUNTED_BYTES);
    }

    /** Grows by half, or throws {@code LimitExceededException}. */
    void grow() {
        long length = Math.max(16 * SIZE, (long) ints.length + (ints.length / 2 & -SIZE));
        ints = memory.replace(charge(ints.length), charge(length), () -> {
            int[] larger = Memory.ints(length);
            System.arraycopy(ints, 0, larger, 0, ints.length);
            return larger;
        });
    }

    /** Shows a collector every handle, and stores what it returns. */
    void replaceHandles(IntUnaryOperator change) {
        for (int task = 0; task < Math.min(used, ints.length); task += SIZE) {
            if (task == 0 || ints[task + TARGET] != EMPTY) {
                ints[task + TARGET] = change.applyAsInt(ints[task + TARGET]);
                for (int part = 0; part < PARTS; part++) {
                    if ((ints[task + WAITING] & (1 << part)) == 0) {
                        ints[task + part] = change.applyAsInt(ints[task + part]);
                    }
                }
            }
        }
    }

    /** Drops the tasks of an abandoned jump, and their claims. Every list of tasks is void afterwards. */
    void cancel(Arena arena) {
        int end = Math.min(used, ints.length);
        for (int task = SIZE; task < end; task += SIZE) {
            Memos.unclaim(arena, ints[task + TARGET]);
        }
        Arrays.fill(ints, 0, end, 0);
        used = SIZE;
        returned = NONE;
        returnedCount = 0;
    }

    /** Gives back the array, after {@link #cancel}. */
    void drop() {
        memory.release(charge(ints.length));
        ints = NO_INTS;
    }
}
