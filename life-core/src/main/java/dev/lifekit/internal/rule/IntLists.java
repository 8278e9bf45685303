package dev.lifekit.internal.rule;

import dev.lifekit.internal.support.Hashing;
import java.util.Arrays;

/** Numbers distinct lists of ints 0, 1, 2... in order of arrival, and keeps one int of the caller's with each. */
public final class IntLists {
    public static final int NO_VALUE = -1;

    /** A look-up misses the cache, so it takes as long as this many plain steps. */
    private static final int STEPS_PER_LOOK_UP = 8;

    private final Effort effort;
    private int[] items = new int[0];
    private int[] starts = new int[1]; // list i lies from starts[i] to starts[i + 1]
    private int[] values = new int[0];
    private int[] slots = new int[0]; // open addressing; a list's number plus one, or 0 for a free slot
    private int size;

    public IntLists(Effort effort) {
        this.effort = effort;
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

    public int[] toArray(int list) {
        return Arrays.copyOfRange(items, starts[list], starts[list + 1]);
    }

    /** What was last kept with a list, or {@link #NO_VALUE}. */
    public int value(int list) {
        return values[list];
    }

    /** Keeps {@code value} with a list, and returns it. */
    public int keep(int list, int value) {
        values[list] = value;
        return value;
    }

    public int intern(int... list) {
        return intern(list, list.length);
    }

    /** Returns the number of the list in the first {@code length} places of an array, giving it the next if it is new. */
    public int intern(int[] list, int length) {
        effort.work(STEPS_PER_LOOK_UP + length);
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

    /** Gives this object's memory back to the effort. It must not be used again. */
    public void release() {
        effort.hold(-(long) Integer.BYTES * (items.length + starts.length - 1 + values.length + slots.length));
    }

    private int slotOf(int[] array, int from, int to) {
        long hash = 0;
        for (int i = from; i < to; i++) {
            hash = (hash + array[i] + 1) * Hashing.GOLDEN;
        }
        int slot = (int) Hashing.fold(0, hash) & (slots.length - 1);
        while (slots[slot] != 0 && !holds(slots[slot] - 1, array, from, to)) {
            effort.work(1);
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
        effort.hold((long) Integer.BYTES * (length - slots.length));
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
        effort.hold((long) Integer.BYTES * (grown - array.length));
        return Arrays.copyOf(array, grown);
    }
}
