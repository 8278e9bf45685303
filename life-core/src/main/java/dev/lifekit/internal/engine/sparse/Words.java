package dev.lifekit.internal.engine.sparse;

import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.support.Budget;

/**
 * A list of words. A word is a piece of a row: the 62 cells from (x, y) rightwards as bits 1 to 62, where x is a
 * multiple of 62. Bits 0 and 63 are its margin, for copies of the cells on either side. A sorted list is ordered by x,
 * and then by y.
 */
final class Words implements RowVisitor {
    static final int WIDTH = Long.SIZE - 2;
    static final long OWN_CELLS = ((1L << WIDTH) - 1) << 1;

    private static final int LONGS = 3;
    private static final long[] NO_ITEMS = {};

    /**
     * The number of large lists of words that a step may hold at once. So one list may take only the memory limit
     * divided by this number.
     */
    private static final int LISTS = 3;

    /** While sorting, a request to stop is checked for before each merge of more than this number of words. */
    private static final int LONG_RUN = 1 << 10;

    private final Budget memory;
    private long[] items = NO_ITEMS;
    private int size;

    Words(Budget memory) {
        this.memory = memory;
    }

    static long columnOf(long x) {
        return x - Math.floorMod(x, WIDTH);
    }

    int size() {
        return size;
    }

    long x(int index) {
        return items[LONGS * index];
    }

    long y(int index) {
        return items[LONGS * index + 1];
    }

    long cells(int index) {
        return items[LONGS * index + 2];
    }

    void setCells(int index, long cells) {
        items[LONGS * index + 2] = cells;
    }

    void clear() {
        size = 0;
    }

    void requireRoomFor(double words) {
        memory.require("The pattern, in SPARSE lists,", words * LISTS * LONGS * Long.BYTES);
    }

    /**
     * Makes sure that {@code words} more words can be appended. It allocates extra room for later growth only if the
     * memory limit allows.
     */
    void reserve(long words) {
        long needed = LONGS * (size + words);
        if (needed > items.length) {
            requireRoomFor((double) size + words);
            long spare = Math.min(items.length / 2 + 4L * LONGS, memory.available() / Long.BYTES / (2 * LISTS));
            items = memory.resized(items, needed + spare);
        }
    }

    void release() {
        memory.release((long) items.length * Long.BYTES);
        items = NO_ITEMS;
        size = 0;
    }

    void dropEmpty() {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (cells(i) != 0) {
                System.arraycopy(items, LONGS * i, items, LONGS * kept++, LONGS);
            }
        }
        size = kept;
    }

    void append(long x, long y, long cells) {
        int at = LONGS * size;
        if (at + LONGS > items.length) {
            reserve(1);
        }
        items[at] = x;
        items[at + 1] = y;
        items[at + 2] = cells;
        size++;
    }

    /** Appends the cell (x + i, y) for each set bit i of {@code cells}, for any x. The list may then be unsorted. */
    @Override
    public void visit(long x, long y, long cells) {
        while (cells != 0) {
            int dead = Long.numberOfTrailingZeros(cells);
            x += dead;
            cells >>>= dead;
            int shift = Math.floorMod(x, WIDTH) + 1;
            long word = (cells << shift) & OWN_CELLS;
            append(columnOf(x), y, word);
            cells ^= word >>> shift;
        }
    }

    /** Returns the index of a word in a sorted list, or -1. */
    int indexOf(long x, long y) {
        int index = firstFrom(x, y);
        return index < size && x(index) == x && y(index) == y ? index : -1;
    }

    /** Returns the index in a sorted list of the first word at or after the position (x, y). */
    int firstFrom(long x, long y) {
        int low = 0;
        int high = size;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (isBefore(middle, x, y)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Replaces this list's words with the sorted union of two sorted lists. */
    void setToUnion(Words a, Words b) {
        clear();
        appendUnion(a, 0, a.size, b, 0, b.size);
    }

    /**
     * Sorts this list with a merge sort, and joins the words that have the same position. {@code spare} is used as
     * working space.
     */
    void sort(Words spare) {
        while (endOfRun(0) < size) {
            spare.clear();
            for (int start = 0; start < size; ) {
                int middle = endOfRun(start);
                int end = endOfRun(middle);
                if (end - start > LONG_RUN) {
                    memory.checkStop();
                }
                spare.appendUnion(this, start, middle, this, middle, end);
                start = end;
            }
            swapWith(spare);
        }
    }

    void swapWith(Words other) {
        long[] otherItems = other.items;
        int otherSize = other.size;
        other.items = items;
        other.size = size;
        items = otherItems;
        size = otherSize;
    }

    private int endOfRun(int start) {
        int end = Math.min(start + 1, size);
        while (end < size && isBefore(end - 1, x(end), y(end))) {
            end++;
        }
        return end;
    }

    private void appendUnion(Words a, int i, int endA, Words b, int j, int endB) {
        for (; j < endB; j++) {
            long x = b.x(j);
            long y = b.y(j);
            for (; i < endA && a.isBefore(i, x, y); i++) {
                append(a.x(i), a.y(i), a.cells(i));
            }
            boolean inBoth = i < endA && a.x(i) == x && a.y(i) == y;
            append(x, y, b.cells(j) | (inBoth ? a.cells(i++) : 0));
        }
        for (; i < endA; i++) {
            append(a.x(i), a.y(i), a.cells(i));
        }
    }

    private boolean isBefore(int index, long x, long y) {
        return x(index) < x || (x(index) == x && y(index) < y);
    }
}
