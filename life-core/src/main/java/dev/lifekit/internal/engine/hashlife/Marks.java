package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.NodePool.GROUP;
import static dev.lifekit.internal.engine.hashlife.NodePool.SLOT_BITS;
import static dev.lifekit.internal.engine.hashlife.NodePool.SLOT_MASK;

import java.util.Arrays;

/**
 * Records which nodes of a {@link NodePool} survive a garbage collection, and where they will move. Each group of 32
 * consecutive nodes has one long at the end of the array that holds them. Its low half has a bit for each survivor, and
 * its high half is the new number of the group's first survivor.
 */
final class Marks {
    private final NodePool pool;
    private int newTop;

    Marks(NodePool pool) {
        this.pool = pool;
    }

    void clear() {
        for (int page = 0; page < pool.pageCount(); page++) {
            long[] words = pool.pages()[page];
            Arrays.fill(words, pool.slotsIn(page) * pool.width, words.length, 0);
        }
        // The empty square always survives, so that it keeps the number 0.
        add(0);
    }

    void add(int number) {
        long[] page = Arena.page(pool.pages(), number);
        page[wordIn(page, number)] |= 1L << (number % GROUP);
    }

    boolean contains(int number) {
        return (bits(number) & (1 << number)) != 0;
    }

    /**
     * Returns a bit for each node in the group of 32 consecutive nodes that includes this one. A set bit means that the
     * node survives the garbage collection.
     */
    int bits(int number) {
        long[] page = Arena.page(pool.pages(), number);
        return Arena.low(page[wordIn(page, number)]);
    }

    /**
     * Gives the surviving nodes their new numbers once all are marked, and returns how many survive. The survivors from
     * one group of 32 consecutive nodes always go to the same array of the pool.
     */
    int plan() {
        int count = 0;
        newTop = 0;
        for (int group = 0; group < pool.top(); group = pool.after(group, GROUP)) {
            int survivors = Integer.bitCount(bits(group));
            if ((newTop & SLOT_MASK) + survivors > pool.slotsIn(newTop >>> SLOT_BITS)) {
                newTop = NodePool.number((newTop >>> SLOT_BITS) + 1, 0);
            }
            long[] page = Arena.page(pool.pages(), group);
            page[wordIn(page, group)] = Arena.pair(bits(group), newTop);
            newTop += survivors;
            count += survivors;
        }
        return count;
    }

    /** The number that a surviving node will have after the garbage collection. */
    int moved(int number) {
        long[] page = Arena.page(pool.pages(), number);
        long word = page[wordIn(page, number)];
        return Arena.high(word) + Integer.bitCount(Arena.low(word) & ((1 << number) - 1));
    }

    int newTop() {
        return newTop;
    }

    private static int wordIn(long[] page, int number) {
        return page.length - 1 - (number & SLOT_MASK) / GROUP;
    }
}
