package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.engine.Team;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** Updates of words that threads may race for. They are atomic while helpers are at work, and plain and cheaper otherwise. */
final class Sharing {
    private boolean on;

    /** Kept apart so that a program with one thread never pays for setting the handles up. */
    private static final class Atomic {
        static final VarHandle INTS = MethodHandles.arrayElementVarHandle(int[].class);
        static final VarHandle LONGS = MethodHandles.arrayElementVarHandle(long[].class);
    }

    /** Does as {@link Team#share} does, with atomic updates for as long as that takes. */
    void share(Team team, Team.Job job, Runnable callersPart) {
        on = true;
        try {
            team.share(job, callersPart);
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

    /** Reads a handle whose node will be read only after {@link #catchUp}. A fence orders an opaque load, but not a plain one. */
    int peek(int[] array, int at) {
        return on ? (int) Atomic.INTS.getOpaque(array, at) : array[at];
    }

    long get(long[] array, int at) {
        return on ? (long) Atomic.LONGS.getAcquire(array, at) : array[at];
    }

    /** Writes over what this thread has just read, and returns false if another thread was first. */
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

    /** Makes visible all that was written before the handles that this thread has {@linkplain #peek read} so far. */
    void catchUp() {
        if (on) {
            VarHandle.acquireFence();
        }
    }
}
