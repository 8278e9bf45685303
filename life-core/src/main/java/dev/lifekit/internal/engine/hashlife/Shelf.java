package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.support.Budget;
import java.util.Arrays;

/**
 * The nodes of one kind, roughly in order of age. They lie in pages of any size, so a shelf grows without copying.
 *
 * <pre>
 *   number:  | page, 12 bits | slot, 19 bits |
 *   page:    | slot 0 | slot 1 | ... | last slot | ... | marks of slots 32 to 63 | marks of slots 0 to 31 |
 * </pre>
 *
 * <p>A slot without a node is all zeros. Number 0 is never given out, so the empty square is read like any other. The marks
 * are the collector's. They are allocated with the page, so that a collection needs no memory.
 */
final class Shelf {
    static final int SLOT_BITS = 19;
    static final int SLOT_MASK = (1 << SLOT_BITS) - 1;
    static final int MOST_PAGES = (1 << (Integer.SIZE - 1 - SLOT_BITS)) - 1;

    /** The slots that share a word of marks. */
    static final int GROUP = 32;

    /** Room for an array's header, so that a page of 2^n bytes fills whole regions of the heap. */
    private static final int HEADER_WORDS = 4;

    /** Consecutive slots that one thread may fill without asking anyone. */
    static final class Lease {
        int next;
        int end;
        private int era;
    }

    final int width;
    private final Budget memory;
    private long[][] pages = new long[8][];
    private int pageCount;
    private int slots;
    private int top = 1; // the first number that has not been leased
    private int slotsBelow; // those of the pages before the top's
    private int era; // leases end when nodes move

    Shelf(int width, Budget memory) {
        this.width = width;
        this.memory = memory;
        addPage(0);
    }

    static int number(int page, int slot) {
        return (page << SLOT_BITS) | slot;
    }

    /** The table of pages. It is replaced only while no helper is at work. */
    long[][] pages() {
        return pages;
    }

    int pageCount() {
        return pageCount;
    }

    int slotsIn(int page) {
        return pages[page].length / (GROUP * width + 1) * GROUP;
    }

    /** The slots that a page of about {@code bytes} has. */
    int slotsFor(long bytes) {
        return (int) Math.max(1, (bytes / Long.BYTES - HEADER_WORDS) / (GROUP * width + 1)) * GROUP;
    }

    long bytesFor(long slotCount) {
        return (slotCount * width + slotCount / GROUP) * Long.BYTES;
    }

    int slots() {
        return slots;
    }

    /** Every node has a lower number than this. */
    int top() {
        return top;
    }

    /** The number so many slots on, or the first of the next page if this one ends before that. */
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

    /** Whether {@link #addPage} would leave the table of pages where it is. */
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

    /** Gives back unused pages until at most {@code spareSlots} are free. */
    @SuppressWarnings("NullAway") // the table is null past its last page
    void trim(int spareSlots) {
        while (pageCount - 1 > top >>> SLOT_BITS && freeSlots() > spareSlots) {
            int dropped = slotsIn(--pageCount);
            slots -= dropped;
            memory.release(bytesFor(dropped));
            pages[pageCount] = null;
        }
    }

    /** Makes sure that a lease has {@code needed} slots left, or returns false. */
    boolean ensure(Lease lease, int needed, int threads) {
        return (lease.era == era && lease.end - lease.next >= needed) || renew(lease, needed, threads);
    }

    /** A long lease wastes little at its end, and a short one leaves room for the other threads. */
    private synchronized boolean renew(Lease lease, int needed, int threads) {
        int first = lease.era == era && lease.end == top ? lease.next : top;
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
        lease.next = first;
        lease.end = top;
        lease.era = era;
        return true;
    }

    /** Notes that the nodes have been moved to below {@code newTop}, and the other slots cleared. */
    void truncate(int newTop) {
        top = newTop;
        slotsBelow = 0;
        for (int page = 0; page < top >>> SLOT_BITS; page++) {
            slotsBelow += slotsIn(page);
        }
        era++;
    }
}
