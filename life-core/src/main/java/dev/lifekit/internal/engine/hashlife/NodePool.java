package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.support.Budget;
import java.util.Arrays;

/**
 * Holds either all the branches or all the leaves, roughly in order of age. They lie in several arrays, called
 * <em>pages</em>, so a pool grows without copying. A <em>slot</em> is the space for one node. A node's number has 12
 * bits for its page, followed by 19 bits for its slot in that page.
 *
 * <p>A slot without a node is all zeros. Number 0 is never given out, so it reads as the empty square with no special
 * case.
 *
 * <p>Each page ends with the garbage collector's {@link Marks}, so that a collection needs no extra memory. They take
 * one long for every 32 slots, and run backwards from the end of the page.
 */
final class NodePool {
    static final int SLOT_BITS = 19;
    static final int SLOT_MASK = (1 << SLOT_BITS) - 1;
    static final int MOST_PAGES = (1 << (Integer.SIZE - 1 - SLOT_BITS)) - 1;

    /** The number of consecutive nodes whose mark bits, which the garbage collector sets, share one long. */
    static final int GROUP = 32;

    /**
     * The longs to allow for the JVM's header of an array. An array of nodes is made this much shorter, so that with
     * its header it takes 2^n bytes and fills whole regions of the heap.
     */
    private static final int HEADER_WORDS = 4;

    /** A range of node numbers that is reserved for one thread, which may write new nodes there without locking. */
    static final class Reservation {
        int next;
        int end;
        private int epoch;
    }

    final int width;
    private final Budget memory;
    private long[][] pages = new long[8][];
    private int pageCount;
    private int slots;

    /** The lowest node number that no thread has reserved yet. */
    private int top = 1;

    /** The total capacity, in nodes, of the arrays that come before the array from which new nodes are now taken. */
    private int slotsBelow;

    /**
     * Counts the garbage collections. A collection moves nodes, so node numbers that were reserved before it may no
     * longer be used.
     */
    private int epoch;

    NodePool(int width, Budget memory) {
        this.width = width;
        this.memory = memory;
        addPage(0);
    }

    static int number(int page, int slot) {
        return (page << SLOT_BITS) | slot;
    }

    /**
     * The arrays that hold the nodes, which are called pages. This outer array is replaced only while no helper is at
     * work.
     */
    long[][] pages() {
        return pages;
    }

    int pageCount() {
        return pageCount;
    }

    int slotsIn(int page) {
        return pages[page].length / (GROUP * width + 1) * GROUP;
    }

    /** The number of nodes that fit in one array (a page) of about {@code bytes}. */
    int slotsFor(long bytes) {
        return (int) Math.max(1, (bytes / Long.BYTES - HEADER_WORDS) / (GROUP * width + 1)) * GROUP;
    }

    long bytesFor(long slotCount) {
        return (slotCount * width + slotCount / GROUP) * Long.BYTES;
    }

    int slots() {
        return slots;
    }

    /** Returns a number that is higher than the number of every node in this pool. */
    int top() {
        return top;
    }

    /**
     * Steps through the node numbers, skipping the unused ones between the pool's arrays. Returns
     * {@code number + distance} if that is in the same array as {@code number}, and otherwise the first number of the
     * next array.
     */
    int after(int number, int distance) {
        int page = number >>> SLOT_BITS;
        return (number & SLOT_MASK) + distance < slotsIn(page) ? number + distance : number(page + 1, 0);
    }

    synchronized int freeSlots() {
        return slots - slotsBelow - (top & SLOT_MASK);
    }

    int usedSlots() {
        return slots - freeSlots();
    }

    /** Whether {@link #addPage} can add an array of nodes without replacing {@link #pages} with a longer copy. */
    boolean hasPlaceForPage() {
        return pageCount < pages.length;
    }

    void addPage(long bytes) {
        if (!hasPlaceForPage()) {
            pages = memory.scratch(() -> Arrays.copyOf(pages, 2 * pageCount));
        }
        long[] page = memory.longs(bytesFor(slotsFor(bytes)) / Long.BYTES);
        synchronized (this) {
            pages[pageCount] = page;
            slots += slotsIn(pageCount++);
        }
    }

    /**
     * Releases unused arrays at the end of the pool, while there is free space for more than {@code spareSlots} nodes.
     */
    @SuppressWarnings("NullAway") // the unused elements of pages[] are null
    void trim(int spareSlots) {
        while (pageCount - 1 > top >>> SLOT_BITS && freeSlots() > spareSlots) {
            int dropped = slotsIn(--pageCount);
            slots -= dropped;
            memory.release(bytesFor(dropped));
            pages[pageCount] = null;
        }
    }

    /**
     * Makes sure that a thread has space reserved for {@code needed} more nodes, by reserving a new range if need be.
     * Returns false if the pool is full.
     */
    boolean ensure(Reservation reservation, int needed, int threads) {
        return (reservation.epoch == epoch && reservation.end - reservation.next >= needed)
                || renew(reservation, needed, threads);
    }

    /**
     * Reserves a new range of node numbers for one thread. The length is a compromise. A few numbers at the end of each
     * range may stay unused, so long ranges waste less. But short ranges leave more room for other threads.
     */
    private synchronized boolean renew(Reservation reservation, int needed, int threads) {
        int first = reservation.epoch == epoch && reservation.end == top ? reservation.next : top;
        int below = slotsBelow;
        while (slotsIn(first >>> SLOT_BITS) - (first & SLOT_MASK) < needed) {
            int page = first >>> SLOT_BITS;
            if (page + 1 == pageCount) {
                return false;
            }
            below += slotsIn(page);
            first = number(page + 1, 0);
        }
        int wanted = Math.max(needed, Math.min(32 * needed, slots / (32 * threads)));
        top = first + Math.min(wanted, slotsIn(first >>> SLOT_BITS) - (first & SLOT_MASK));
        slotsBelow = below;
        reservation.next = first;
        reservation.end = top;
        reservation.epoch = epoch;
        return true;
    }

    /**
     * Ends a garbage collection, which has moved all surviving nodes to numbers below {@code newTop} and cleared the
     * rest of the pool.
     */
    void truncate(int newTop) {
        top = newTop;
        slotsBelow = 0;
        for (int page = 0; page < top >>> SLOT_BITS; page++) {
            slotsBelow += slotsIn(page);
        }
        epoch++;
    }
}
