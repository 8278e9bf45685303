package dev.lifekit.internal.support;

import java.util.Arrays;

/**
 * Gives the numbers 0, 1, 2... to distinct tuples in the order in which they are added. A tuple is two or four longs,
 * and needs no object. Callers keep whatever belongs to a tuple in arrays of their own, under its number.
 */
public final class TupleIndex {
    public static final int ABSENT = -1;

    private final int width;
    private final Budget budget;
    private final PagedLongs tuples;

    /**
     * The hash table, with open addressing. A free slot is 0. Any other has a tuple's number plus one in the bits of
     * {@link #numberMask}, and part of that tuple's hash in the remaining bits. Comparing those bits first avoids most
     * reads of other tuples, each of which would miss the processor's cache.
     */
    private int[] slots;

    private int numberMask;
    private int size;
    private int rehashAt;

    private TupleIndex(int width, long expected, Budget budget) {
        this.width = width;
        this.budget = budget;
        tuples = new PagedLongs(budget);
        // The hash table is sized to be two thirds full with the expected number of tuples, which saves memory. If more
        // are added, it grows, and from then on is kept at most half full.
        slots = budget.ints(Math.max(expected * 3 / 2, 8));
        numberMask = maskFor(slots.length);
        rehashAt = (int) Math.max(expected, 4);
    }

    public static TupleIndex ofPairs(Budget budget) {
        return ofPairs(0, budget);
    }

    public static TupleIndex ofPairs(long expected, Budget budget) {
        return new TupleIndex(2, expected, budget);
    }

    public static TupleIndex ofQuadruples(long expected, Budget budget) {
        return new TupleIndex(4, expected, budget);
    }

    public int size() {
        return size;
    }

    public long get(int number, int part) {
        return tuples.get(number * width + part);
    }

    /** Returns the position of the tuple (a, b) in the order of adding, or {@link #ABSENT} if it was never added. */
    public int find(long a, long b) {
        return (slots[slotOf(hash(a, b, 0, 0), a, b, 0, 0)] & numberMask) - 1;
    }

    /** Adds the tuple (a, b) if it is new, and returns its index: 0 for the first tuple added, then 1, and so on. */
    public int intern(long a, long b) {
        return intern(a, b, 0, 0);
    }

    public int intern(long a, long b, long c, long d) {
        long hash = hash(a, b, c, d);
        int slot = slotOf(hash, a, b, c, d);
        if (slots[slot] != 0) {
            return (slots[slot] & numberMask) - 1;
        }
        if (size >= rehashAt) {
            rehash();
            slot = slotOf(hash, a, b, c, d);
        }
        tuples.reserve((size + 1L) * width);
        long[] page = tuples.page(size * width);
        int at = PagedLongs.offset(size * width);
        page[at] = a;
        page[at + 1] = b;
        if (width == 4) {
            page[at + 2] = c;
            page[at + 3] = d;
        }
        slots[slot] = entry(hash, size++);
        return size - 1;
    }

    public void clear() {
        if (size > 0) {
            Arrays.fill(slots, 0);
            size = 0;
        }
    }

    /**
     * Returns the longs of all tuples, in the order of the tuples' numbers. It is not a copy, so add no tuples
     * afterwards.
     */
    public PagedLongs tuples() {
        return tuples;
    }

    private int slotOf(long hash, long a, long b, long c, long d) {
        int slot = home(hash);
        for (int entry; (entry = slots[slot]) != 0; slot = after(slot)) {
            if (((entry ^ (int) hash) & ~numberMask) == 0 && holds(((entry & numberMask) - 1) * width, a, b, c, d)) {
                break;
            }
        }
        return slot;
    }

    private long hash(long a, long b, long c, long d) {
        // Each long is hashed separately and the hashes are added, so the processor can compute them in parallel.
        long hash = Hashing.fold(0, a) + Hashing.fold(1, b);
        return width == 4 ? hash + Hashing.fold(2, c) + Hashing.fold(3, d) : hash;
    }

    private int home(long hash) {
        return (int) (((hash >>> Integer.SIZE) * slots.length) >>> Integer.SIZE);
    }

    private int entry(long hash, int number) {
        return ((int) hash & ~numberMask) | (number + 1);
    }

    private static int maskFor(int slotCount) {
        return -1 >>> Integer.numberOfLeadingZeros(slotCount);
    }

    private int after(int slot) {
        return slot + 1 == slots.length ? 0 : slot + 1;
    }

    private boolean holds(int start, long a, long b, long c, long d) {
        long[] page = tuples.page(start);
        int at = PagedLongs.offset(start);
        return page[at] == a && page[at + 1] == b && (width == 2 || (page[at + 2] == c && page[at + 3] == d));
    }

    private void rehash() {
        slots = budget.ints(2L * slots.length);
        budget.release((long) slots.length / 2 * Integer.BYTES);
        numberMask = maskFor(slots.length);
        rehashAt = slots.length / 2;
        for (int i = 0; i < size; i++) {
            long hash = hash(get(i, 0), get(i, 1), width == 4 ? get(i, 2) : 0, width == 4 ? get(i, 3) : 0);
            int slot = home(hash);
            while (slots[slot] != 0) { // find a free slot; no need to look for an equal tuple, as all are distinct
                slot = after(slot);
            }
            slots[slot] = entry(hash, i);
        }
    }
}
