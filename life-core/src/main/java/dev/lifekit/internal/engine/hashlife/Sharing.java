package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.engine.Helpers;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * Reads and writes array elements that several threads may use. While helpers are at work, the accesses are atomic.
 * Otherwise they are plain, which is faster.
 */
final class Sharing {
    private boolean on;

    /**
     * The VarHandles are in a class of their own, so that a program with one thread never spends time creating them.
     */
    private static final class Atomic {
        static final VarHandle INTS = MethodHandles.arrayElementVarHandle(int[].class);
        static final VarHandle LONGS = MethodHandles.arrayElementVarHandle(long[].class);
    }

    /** Calls {@link Helpers#share}, and makes all accesses atomic until it returns. */
    void share(Helpers helpers, Helpers.Job job, Runnable callersPart) {
        on = true;
        try {
            helpers.share(job, callersPart);
        } finally {
            on = false;
        }
    }

    boolean isOn() {
        return on;
    }

    int get(int[] array, int at) {
        return on ? (int) Atomic.INTS.getAcquire(array, at) : array[at];
    }

    /**
     * Reads a handle without a memory fence. The caller must call {@link #acquireFence} before it reads that node. The
     * read uses {@code VarHandle}'s opaque mode, because a fence does not order a plain read.
     */
    int peek(int[] array, int at) {
        return on ? (int) Atomic.INTS.getOpaque(array, at) : array[at];
    }

    long get(long[] array, int at) {
        return on ? (long) Atomic.LONGS.getAcquire(array, at) : array[at];
    }

    /** Replaces the value that this thread has just read. Returns false if another thread changed it first. */
    boolean replace(int[] array, int at, int read, int value) {
        if (on) {
            return Atomic.INTS.compareAndSet(array, at, read, value);
        }
        array[at] = value;
        return true;
    }

    boolean replace(long[] array, int at, long read, long value) {
        if (on) {
            return Atomic.LONGS.compareAndSet(array, at, read, value);
        }
        array[at] = value;
        return true;
    }

    void set(long[] array, int at, long value) {
        if (on) {
            Atomic.LONGS.setRelease(array, at, value);
        } else {
            array[at] = value;
        }
    }

    void add(int[] array, int at, int amount) {
        if (on) {
            Atomic.INTS.getAndAdd(array, at, amount);
        } else {
            array[at] += amount;
        }
    }

    /** Makes sure that this thread sees the contents of every node whose handle it has read with {@link #peek}. */
    void acquireFence() {
        if (on) {
            VarHandle.acquireFence();
        }
    }
}
