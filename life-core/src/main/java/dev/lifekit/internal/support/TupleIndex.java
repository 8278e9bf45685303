package dev.lifekit.internal.support;

import dev.lifekit.LimitExceededException;
import java.util.Arrays;

/**
 * Numbers distinct tuples of two or four longs 0, 1, 2... in order of arrival, without an object for each. Callers keep
 * whatever belongs to a tuple in arrays of their own, under its number.
 */
public final class TupleIndex {
    public static final int ABSENT = -1;

    private final int width;
    private long[] tuples;
    private int[] slots; // open addressing; a tuple's number plus one, or 0 for a free slot
    private int size;

    private TupleIndex(int width, long expected) {
        this.width = width;
        tuples = Memory.resized(new long[0], width * Math.max(expected, 4));
        slots = Memory.ints(Long.highestOneBit(Math.max(expected, 4) * 2 - 1) * 2);
    }

    public static TupleIndex ofPairs() {
        return ofPairs(0);
    }

    public static TupleIndex ofPairs(long expected) {
        return new TupleIndex(2, expected);
    }

    public static TupleIndex ofQuadruples(long expected) {
        return new TupleIndex(4, expected);
    }

    public int size() {
        return size;
    }

    public long get(int number, int part) {
        return tuples[number * width + part];
    }

    /** Returns the number of a pair, or {@link #ABSENT}. */
    public int find(long a, long b) {
        return slots[slotOf(a, b, 0, 0)] - 1;
    }

    /** Returns the number of a pair, giving it the next one if it is new. */
    public int intern(long a, long b) {
        return intern(a, b, 0, 0);
    }

    public int intern(long a, long b, long c, long d) {
        int slot = slotOf(a, b, c, d);
        if (slots[slot] != 0) {
            return slots[slot] - 1;
        }
        if (size >= slots.length / 2) {
            rehash();
            slot = slotOf(a, b, c, d);
        }
        tuples = Memory.atLeast(tuples, (size + 1L) * width);
        int at = size * width;
        tuples[at] = a;
        tuples[at + 1] = b;
        if (width == 4) {
            tuples[at + 2] = c;
            tuples[at + 3] = d;
        }
        slots[slot] = ++size;
        return size - 1;
    }

    public void clear() {
        if (size > 0) {
            Arrays.fill(slots, 0);
            size = 0;
        }
    }

    /** Returns the tuples end to end. The array may be this index's own, so add nothing afterwards. */
    public long[] toArray() {
        int length = size * width;
        try {
            return length >= tuples.length - tuples.length / 8 ? tuples : Memory.resized(tuples, length);
        } catch (LimitExceededException noRoomToTrim) {
            return tuples;
        }
    }

    private int slotOf(long a, long b, long c, long d) {
        long hash = Hashing.fold(Hashing.fold(0, a), b);
        if (width == 4) {
            hash = Hashing.fold(Hashing.fold(hash, c), d);
        }
        int mask = slots.length - 1;
        int slot = (int) hash & mask;
        while (slots[slot] != 0 && !holds((slots[slot] - 1) * width, a, b, c, d)) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private boolean holds(int at, long a, long b, long c, long d) {
        return tuples[at] == a && tuples[at + 1] == b && (width == 2 || (tuples[at + 2] == c && tuples[at + 3] == d));
    }

    private void rehash() {
        slots = Memory.ints(2L * slots.length);
        for (int i = 0; i < size; i++) {
            slots[slotOf(get(i, 0), get(i, 1), width == 4 ? get(i, 2) : 0, width == 4 ? get(i, 3) : 0)] = i + 1;
        }
    }
}
