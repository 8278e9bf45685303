package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Heap;
import dev.lifekit.internal.support.Stop;
import org.jspecify.annotations.Nullable;

/**
 * Enlarges a store as far as the memory limit and the heap allow. The hash table ({@link NodeIndex}) always has room
 * for as many nodes as the store can hold. If memory is refused, this class asks again later, because other code may
 * have freed some by then.
 */
final class StoreGrowth {
    /**
     * The size in bytes of the largest page, which is one array of nodes. Such an array is allocated in a few
     * milliseconds, and is large enough that the JVM's collector never copies it.
     */
    static final long LARGEST_PAGE = 8 << 20;

    private static final long SMALLEST_PAGE = 1 << 10;
    private static final long USUAL_FIRST_PAGE = 16 << 10;

    /**
     * A page, which is one array of nodes, takes at most 1 / FEWEST_PAGES of the memory limit, unless the limit is very
     * small. Memory moves between branches and leaves only in whole pages, so they must not be too large.
     */
    private static final int FEWEST_PAGES = 32;

    /**
     * After the heap has refused it memory, a full store collects garbage instead of trying to grow. It tries to grow
     * again after it has been full at most this many times.
     */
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

    /**
     * Whether to ask for more memory now. Asking when the heap is full causes a full JVM garbage collection. So after
     * the heap refuses, this returns false for a number of calls, which about doubles with each further refusal.
     */
    boolean isWorthAsking() {
        return waited++ >= wait;
    }

    /**
     * Lets the store try to grow again at once, even if the heap has recently refused it memory. It is called at the
     * start of a step, because the program may have freed memory since the last step.
     */
    void askAgain() {
        wait = 0;
    }

    /**
     * Adds to a pool an array with space for at least {@code needed} nodes, or returns false. If the hash table of
     * nodes had to grow, the caller must then fill it again with {@link Reindexing}.
     */
    boolean addPage(NodePool pool, int needed, Stop stop) {
        refusal = null;
        long bytes = pageBytes(pool);
        while (pool.slotsFor(bytes) < needed) {
            bytes *= 2;
        }
        while (cost(pool, bytes) > available()) {
            bytes /= 2;
            if (bytes < Math.max(SMALLEST_PAGE, largestPage / 16) || pool.slotsFor(bytes) < needed) {
                return false;
            }
        }
        long slots = (long) arena.slots() + pool.slotsFor(bytes);
        if (pool.pageCount() == NodePool.MOST_PAGES || slots > index.greatestCapacity()) {
            refusal = new LimitExceededException("HashLife has reached its limit of " + slots + " squares");
            return false;
        }
        long pageBytes = bytes;
        return (index.capacity() >= slots || growIndex(indexTarget(slots, bytes), stop) || index.capacity() >= slots)
                && attempt(() -> pool.addPage(pageBytes));
    }

    /**
     * Adds an array of nodes to a pool that is nearly full, while helpers are at work. It does nothing if the hash
     * table or the pool's list of arrays would have to grow, since helpers are reading those.
     */
    void addPageAhead(NodePool pool) {
        long bytes = pageBytes(pool);
        if (refusal == null
                && pool.freeSlots() < pool.slotsFor(bytes) / 4
                && pool.hasPlaceForPage()
                && pool.pageCount() < NodePool.MOST_PAGES
                && index.capacity() >= (long) arena.slots() + pool.slotsFor(bytes)
                && bytes <= available()) {
            attempt(() -> pool.addPage(bytes));
        }
    }

    /**
     * Grows the hash table to a capacity of {@code nodes}, or as near as it can, and returns whether it reached that
     * capacity.
     */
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

    /**
     * Runs an allocation, and returns whether it succeeded. The allocation must not call the user's code, because a
     * {@link LimitExceededException} from there would be mistaken for a lack of memory.
     */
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

    /**
     * The bytes by which the store may still grow. A large store leaves a little of its limit for bundles, helpers and
     * the {@link TreeBackup}.
     */
    private long available() {
        return memory.availableToCache() - (largestPage > USUAL_FIRST_PAGE ? mostBytes / FEWEST_PAGES : 0);
    }

    /**
     * The size in bytes of the next array of nodes to add to a pool. It is about the size of the whole pool so far, but
     * no more than {@link #largestPage}.
     */
    private long pageBytes(NodePool pool) {
        return Math.min(largestPage, Math.max(USUAL_FIRST_PAGE, Long.highestOneBit(pool.bytesFor(pool.slots()))));
    }

    private long cost(NodePool pool, long pageBytes) {
        long slots = (long) arena.slots() + pool.slotsFor(pageBytes);
        return pageBytes + Math.max(0, index.bytesFor(slots) - index.bytes());
    }

    /**
     * Chooses the next capacity of the hash table of nodes. All nodes must be entered again whenever the table grows,
     * so it aims to grow by a factor of two or more. The capacity never exceeds the number of nodes that fit in the
     * memory limit.
     */
    private long indexTarget(long slots, long pageBytes) {
        long multiplied = index.limitToFirstShard(index.capacity() * growthFactor());
        long spare = available() + index.bytes() - pageBytes;
        double bytesPerNode = Arena.BRANCH_WORDS * Long.BYTES + NodeIndex.BYTES_PER_NODE;
        long reachable = slots + (long) ((spare - index.bytesFor(slots)) / bytesPerNode);
        long target = Math.min(Math.min(multiplied, reachable), index.greatestCapacity());
        return target > slots && index.bytesFor(target) <= spare ? target : slots;
    }

    /**
     * The factor by which the hash table of nodes grows. It is smaller for a large table, where unused buckets waste
     * more memory.
     */
    private int growthFactor() {
        if (4 * index.bytes() > mostBytes / FEWEST_PAGES) {
            return 2;
        }
        return index.bytes() <= largestPage ? 4 : index.bytes() <= 2 * largestPage ? 3 : 2;
    }
}
