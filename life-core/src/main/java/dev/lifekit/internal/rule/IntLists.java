package dev.lifekit.internal.rule;

import dev.lifekit.internal.support.Hashing;
import java.util.Arrays;

/**
 * A hash table of lists of ints. Each distinct list gets the next number, starting from 0. The caller can also store
 * one int value with each list.
 */
public final class IntLists {
    public static final int NO_VALUE = -1;

    /**
     * The cost of one look-up, in the operations that {@link TabulationLimits} counts. It is more than 1 because a
     * look-up usually misses the processor's cache.
     */
    private static final int OPERATIONS_PER_LOOK_UP = 8;

    private final TabulationLimits limits;
    private int[] items = new int[0];
    private int[] starts = new int[1]; // list i occupies the items from starts[i] up to starts[i + 1]
    private int[] values = new int[0];
    private int[] slots = new int[0]; // open addressing; a list's number plus one, or 0 for a free slot
    private int size;

    public IntLists(TabulationLimits limits) {
        this.limits = limits;
    }

    public int size() {
        return size;
    }

    public int length(int list) {
        return starts[list + 1] - starts[list];
    }

    public int get(int list, int index) {
        return items[starts[list] + index];
    }

    /** Tells whether a list, which must be in ascending order, holds {@code item}. */
    public boolean sortedListContains(int list, int item) {
        return Arrays.binarySearch(items, starts[list], starts[list + 1], item) >= 0;
    }

    public int[] toArray(int list) {
        return Arrays.copyOfRange(items, starts[list], starts[list + 1]);
    }

    /** Returns the value that {@link #keep} stored with the list that has this number, or {@link #NO_VALUE}. */
    public int value(int list) {
        return values[list];
    }

    /** Stores {@code value} with the list that has this number, and returns {@code value}. */
    public int keep(int list, int value) {
        values[list] = value;
        return value;
    }

    public int intern(int... list) {
        return intern(list, list.length);
    }

    /**
     * Returns the number that identifies the list made of the first {@code length} elements of the array. A new list
     * gets the next number.
     */
    public int intern(int[] list, int length) {
        limits.countOperations(OPERATIONS_PER_LOOK_UP + length);
        if (2 * size >= slots.length) {
            rehash();
        }
        int slot = slotOf(list, 0, length);
        if (slots[slot] == 0) {
            items = atLeast(items, starts[size] + length);
            starts = atLeast(starts, size + 2);
            values = atLeast(values, size + 1);
            System.arraycopy(list, 0, items, starts[size], length);
            starts[size + 1] = starts[size] + length;
            values[size] = NO_VALUE;
            slots[slot] = ++size;
        }
        return slots[slot] - 1;
    }

    /** Subtracts this table's memory from the total in {@link TabulationLimits}. The table must not be used again. */
    public void release() {
        limits.countBytes(-(long) Integer.BYTES * (items.length + starts.length - 1 + values.length + slots.length));
    }

    private int slotOf(int[] array, int from, int to) {
        long hash = 0;
        for (int i = from; i < to; i++) {
            hash = (hash + array[i] + 1) * Hashing.GOLDEN;
        }
        int slot = (int) Hashing.fold(0, hash) & (slots.length - 1);
        while (slots[slot] != 0 && !holds(slots[slot] - 1, array, from, to)) {
            limits.countOperations(1);
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private boolean holds(int list, int[] array, int from, int to) {
        boolean same = length(list) == to - from;
        for (int i = from; same && i < to; i++) {
            same = array[i] == get(list, i - from);
        }
        return same;
    }

    private void rehash() {
        int length = Math.max(16, 2 * slots.length);
        limits.countBytes((long) Integer.BYTES * (length - slots.length));
        slots = new int[length];
        for (int list = 0; list < size; list++) {
            slots[slotOf(items, starts[list], starts[list + 1])] = list + 1;
        }
    }

    private int[] atLeast(int[] array, int length) {
        if (length <= array.length) {
            return array;
        }
        int grown = length + length / 2 + 8;
        limits.countBytes((long) Integer.BYTES * (grown - array.length));
        return Arrays.copyOf(array, grown);
    }
}
