package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.engine.Helpers;
import dev.lifekit.internal.support.Platform.Atomic;

/**
 * Reads and writes array elements that several threads may use. While helpers are at work, the accesses are atomic.
 * Otherwise they are plain, which is faster.
 */
final class Sharing {
    private boolean on;

    /** Calls {@link Helpers#share}. Until that returns, this object reads and writes array elements atomically. */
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
        return on ? Atomic.getAcquire(array, at) : array[at];
    }

    /**
     * Reads a handle without a memory fence. The caller must call {@link #acquireFence} before it reads that node. The
     * read uses {@code VarHandle}'s opaque mode, because a fence does not order a plain read.
     */
    int peek(int[] array, int at) {
        return on ? Atomic.getOpaque(array, at) : array[at];
    }

    long get(long[] array, int at) {
        return on ? Atomic.getAcquire(array, at) : array[at];
    }

    /** Replaces the value that this thread has just read. Returns false if another thread changed it first. */
    boolean replace(int[] array, int at, int read, int value) {
        if (on) {
            return Atomic.compareAndSet(array, at, read, value);
        }
        array[at] = value;
        return true;
    }

    boolean replace(long[] array, int at, long read, long value) {
        if (on) {
            return Atomic.compareAndSet(array, at, read, value);
        }
        array[at] = value;
        return true;
    }

    void set(long[] array, int at, long value) {
        if (on) {
            Atomic.setRelease(array, at, value);
        } else {
            array[at] = value;
        }
    }

    void add(int[] array, int at, int amount) {
        if (on) {
            Atomic.getAndAdd(array, at, amount);
        } else {
            array[at] += amount;
        }
    }

    /** Makes sure that this thread sees the contents of every node whose handle it has read with {@link #peek}. */
    void acquireFence() {
        if (on) {
            Atomic.acquireFence();
        }
    }
}
