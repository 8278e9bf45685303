package dev.lifekit.web.jdk.util.concurrent.atomic;

import dev.lifekit.web.core.support.Platform.Atomic;

/** The methods of the JDK's AtomicIntegerArray that life-core uses, since TeaVM lacks that class. */
public final class AtomicIntegerArray {
    private final int[] values;

    public AtomicIntegerArray(int length) {
        values = new int[length];
    }

    public int get(int index) {
        return values[index];
    }

    public void set(int index, int value) {
        values[index] = value;
    }

    public boolean compareAndSet(int index, int expected, int value) {
        return Atomic.compareAndSet(values, index, expected, value);
    }

    public int getAndAdd(int index, int amount) {
        return Atomic.getAndAdd(values, index, amount);
    }
}
