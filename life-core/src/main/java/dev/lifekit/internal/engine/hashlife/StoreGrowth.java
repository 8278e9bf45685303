package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Heap;
import dev.lifekit.internal.support.Stop;
import org.jspecify.annotations.Nullable;

/**
 * Enlarges a store as far as the memory limit and the heap allow. The index always has room for every slot of the arena. A
 * refusal is not remembered as a limit: a later shortage asks again, since others may have let memory go.
 */
final class StoreGrowth {
    /** A page of this size is allocated in a few milliseconds, and the JVM's collector never copies it. */
    static final long LARGEST_PAGE = 8 << 20;

    private static final long SMALLEST_PAGE = 1 << 10;
    private static final long USUAL_FIRST_PAGE = 16 << 10;

    /** A page is at most this part of all but the smallest limits, so that whole pages can pass from one shelf to the other. */
    private static final int FEWEST_PAGES = 32;

    /** After the heap has refused, at most this many shortages are met by collecting alone. */
    private static final int LONGEST_WAIT = 16;

    private final Budget memory;
    private final Arena arena;
    private final NodeIndex index;
    private final Reindexing reindexing;
    private final long mostBytes;
    private final long largestPage;
    private @Nullable LimitExceededException refusal;
    private int wait;
    private int waited;

    StoreGrowth(Budget memory, Arena arena, NodeIndex index, Reindexing reindexing) {
        this.memory = memory;
        this.arena = arena;
        this.index = index;
        this.reindexing = reindexing;
        mostBytes = Math.min(memory.limit(), Heap.SIZE);
        long share = Math.max(mostBytes / FEWEST_PAGES, Math.min(mostBytes / 6, USUAL_FIRST_PAGE));
        largestPage = Math.max(SMALLEST_PAGE, Math.min(LARGEST_PAGE, Long.highestOneBit(share)));
    }

    long mostBytes() {
        return mostBytes;
    }

    /** Finding out that the heap is still full costs the JVM a full collection, so each such refusal doubles the wait. */
    boolean isWorthAsking() {
        return waited++ >= wait;
    }

    /** Ends any wait, since the program may have freed memory between two steps. */
    void askAgain() {
        wait = 0;
    }

    /** Adds a page of at least {@code needed} slots, or returns false. It may leave the index to be filled again. */
    boolean addPage(Shelf shelf, int needed, Stop stop) {
        refusal = null;
        long bytes = pageBytes(shelf);
        while (shelf.slotsFor(bytes) < needed) {
            bytes *= 2;
        }
        while (cost(shelf, bytes) > available()) {
            bytes /= 2;
            if (bytes < Math.max(SMALLEST_PAGE, largestPage / 16) || shelf.slotsFor(bytes) < needed) {
                return false;
            }
        }
        long slots = (long) arena.slots() + shelf.slotsFor(bytes);
        if (shelf.pageCount() == Shelf.MOST_PAGES || slots > index.greatestCapacity()) {
            refusal = new LimitExceededException("HashLife has reached its limit of " + slots + " squares");
            return false;
        }
        long pageBytes = bytes;
        return (index.capacity() >= slots || growIndex(indexTarget(slots, bytes), stop) || index.capacity() >= slots)
                && attempt(() -> shelf.addPage(pageBytes));
    }

    /** Adds a page while helpers are at work, if one will soon be needed and nothing would have to move for it. */
    void addPageAhead(Shelf shelf) {
        long bytes = pageBytes(shelf);
        if (refusal == null
                && shelf.freeSlots() < shelf.slotsFor(bytes) / 4
                && shelf.hasPlaceForPage()
                && shelf.pageCount() < Shelf.MOST_PAGES
                && index.capacity() >= (long) arena.slots() + shelf.slotsFor(bytes)
                && bytes <= available()) {
            attempt(() -> shelf.addPage(bytes));
        }
    }

    /** Grows the index to {@code nodes}, or as near as it can, and returns whether it got there. */
    boolean growIndex(long nodes, Stop stop) {
        while (index.capacity() < nodes) {
            stop.check();
            reindexing.restart();
            if (!attempt(() -> index.growTowards(nodes))) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether an allocation went through. No code of the user's may run in it, or its exceptions would be lost. */
    boolean attempt(Runnable allocation) {
        try {
            allocation.run();
            refusal = null;
            wait = 0;
            return true;
        } catch (LimitExceededException refused) {
            refusal = refused;
            wait = refused.isHeapFull() ? Math.min(2 * wait + 1, LONGEST_WAIT) : 0;
            waited = 0;
            return false;
        }
    }

    /** The exception for a pattern that does not fit. It names the limit that last stopped the store from growing. */
    LimitExceededException refusal() {
        return refusal != null
                ? refusal
                : new LimitExceededException("HashLife needs more room for this pattern than the memory limit of "
                        + Heap.describe((double) memory.limit()) + " gives it");
    }

    /** A large store leaves a little of its limit for bundles, helpers and the {@link Mirror}. */
    private long available() {
        return memory.availableToCache() - (largestPage > USUAL_FIRST_PAGE ? mostBytes / FEWEST_PAGES : 0);
    }

    /** Doubles a small shelf. */
    private long pageBytes(Shelf shelf) {
        return Math.min(largestPage, Math.max(USUAL_FIRST_PAGE, Long.highestOneBit(shelf.bytesFor(shelf.slots()))));
    }

    private long cost(Shelf shelf, long pageBytes) {
        long slots = (long) arena.slots() + shelf.slotsFor(pageBytes);
        return pageBytes + Math.max(0, index.bytesFor(slots) - index.bytes());
    }

    /** Filling the index takes time, so it grows in long strides, but not past what the limit could ever fill. */
    private long indexTarget(long slots, long pageBytes) {
        long stride = index.nextStop(index.capacity() * strideOfIndex());
        long spare = available() + index.bytes() - pageBytes;
        double bytesPerNode = Arena.BRANCH_WORDS * Long.BYTES + NodeIndex.BYTES_PER_NODE;
        long reachable = slots + (long) ((spare - index.bytesFor(slots)) / bytesPerNode);
        long target = Math.min(Math.min(stride, reachable), index.greatestCapacity());
        return target > slots && index.bytesFor(target) <= spare ? target : slots;
    }

    /** The larger the index, the more it matters that it is not left half empty. */
    private int strideOfIndex() {
        if (4 * index.bytes() > mostBytes / FEWEST_PAGES) {
            return 2;
        }
        return index.bytes() <= largestPage ? 4 : index.bytes() <= 2 * largestPage ? 3 : 2;
    }
}
