package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;

import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Hashing;
import dev.lifekit.internal.support.Heap;
import java.util.Arrays;

/**
 * A hash table of the handles in an arena. Any number of threads may search it and add to it, without locks.
 *
 * <pre>
 *   bucket:  | six handles, filled in order | six checks of 10 bits, in two ints |      half a cache line
 * </pre>
 *
 * <p>A check is more of a node's hash. All six are compared at once, so a search has no branch to mispredict and seldom reads
 * a node that it does not want. A full bucket overflows into the next. A handle is entered before its check, so a check of 0
 * means that the handle must be looked at. A large table is split by hash into shards, so that it grows in short steps.
 */
final class NodeIndex {
    static final int HANDLES = 6;

    /** The table is at most three quarters full. */
    static final double BYTES_PER_NODE = 32 / (HANDLES * 0.75);

    private static final int BUCKET = 8;
    private static final int SHARD_BITS = 24;
    private static final int OFFSET_MASK = (1 << SHARD_BITS) - 1;
    private static final int MOST_SHARDS = 1 << (Integer.SIZE - 1 - SHARD_BITS);

    /** Large arrays start 16 bytes into a cache line, so buckets start this many ints later. */
    private static final int LEAD_IN = 4;

    // A shard takes some tens of milliseconds at most to allocate, and a part of the heap that is easy to find in one
    // piece.
    private static final long LARGEST_SHARD = (long) Integer.BYTES << SHARD_BITS;
    private static final long SMALLEST_SHARD = Math.min(8 << 20, Long.highestOneBit(Heap.SIZE / 32));
    private static final int FEWEST_SHARDS = 32;

    private static final int CHECK_BITS = 10;
    private static final int CHECK_TOP = 1 << (CHECK_BITS - 1);
    private static final long EACH_CHECK = 0x0004_0100_4010_0401L;
    private static final long CHECK_TOPS = EACH_CHECK * CHECK_TOP;
    static final long MIXER = 0xD6E8FEB86659FD93L;
    private static final int[][] NO_SHARDS = {};
    private static final int[] NO_INTS = {};

    private final Budget memory;
    private final Sharing sharing;
    private final int fullBuckets;
    private int[][] shards = NO_SHARDS;
    private int[] first = NO_INTS;
    private int buckets; // in each shard

    NodeIndex(Budget memory, Sharing sharing) {
        this.memory = memory;
        this.sharing = sharing;
        long share = Long.highestOneBit(Math.min(memory.limit(), Heap.SIZE) / FEWEST_SHARDS);
        // Two buckets are left out, for the array's header and the lead-in.
        fullBuckets = (int) (Math.max(SMALLEST_SHARD, Math.min(LARGEST_SHARD, share)) / (Integer.BYTES * BUCKET)) - 2;
    }

    static long hash(long north, long south) {
        long mixed = north * Hashing.GOLDEN + Long.rotateLeft(south * MIXER, 29);
        return (mixed ^ (mixed >>> 32)) * MIXER;
    }

    static long hash(long[] words, int at) {
        long second = words[at + 1];
        long third = words[at + 2];
        return hash(
                hash(words[at], second) ^ third, Long.reverseBytes(words[at + 3]) + (third >>> 32) + (second >>> 32));
    }

    /** The first bucket for a hash, as a shard's number and an offset in it. */
    int home(long hash) {
        if (shards.length == 1) {
            return LEAD_IN + BUCKET * (int) (((hash >>> 32) * buckets) >>> 32);
        }
        long scaled = (hash >>> 32) * shards.length;
        int bucket = (int) (((scaled & 0xFFFFFFFFL) * buckets) >>> 32);
        return ((int) (scaled >>> 32) << SHARD_BITS) + LEAD_IN + BUCKET * bucket;
    }

    /** Most stores never have a second shard, and going round the table of them makes a search slower. */
    private int[] shard(int bucket) {
        return shards.length == 1 ? first : shards[bucket >>> SHARD_BITS];
    }

    int after(int bucket) {
        int offset = bucket & OFFSET_MASK;
        return offset == LEAD_IN + BUCKET * (buckets - 1) ? bucket - offset + LEAD_IN : bucket + BUCKET;
    }

    /** Brings some buckets of a list into the cache, as a {@link Prefetcher} does. The sum must be kept. */
    int fetch(int[] homes, int from, int to) {
        int read = 0;
        if (shards.length == 1) {
            int[] only = first;
            for (int i = from; i < to; i++) {
                read += only[homes[i]];
            }
        } else {
            for (int i = from; i < to; i++) {
                read += shards[homes[i] >>> SHARD_BITS][homes[i] & OFFSET_MASK];
            }
        }
        return read;
    }

    /** Does the same for the bucket after one that is full. */
    int fetchOverflow(int bucket) {
        int[] shard = shard(bucket);
        int at = bucket & OFFSET_MASK;
        return shard[Math.min(at + BUCKET * Arena.oneUnlessZero(shard[at + HANDLES - 1]), shard.length - 1)];
    }

    /**
     * Returns the node that probably has this check, or the empty square, without reading any node. Call {@link
     * Sharing#catchUp} before reading that one.
     */
    int guess(int bucket, int check) {
        int[] shard = shard(bucket);
        int at = bucket & OFFSET_MASK;
        long matches = matches(checks(shard, at), check);
        return sharing.peek(shard, at + firstPlace(matches)) & -Arena.oneUnlessZero(matches);
    }

    /** Returns a bit for each place of a bucket that may hold a node with this check, or may be free. */
    long candidates(int bucket, int check) {
        long checks = checks(shard(bucket), bucket & OFFSET_MASK);
        sharing.catchUp();
        return matches(checks, check) | (~checks & CHECK_TOPS);
    }

    /** The place that the lowest bit of {@link #candidates} stands for. */
    static int firstPlace(long candidates) {
        return (Long.numberOfTrailingZeros(candidates) * 13) >> 7; // divides by 10
    }

    int handle(int bucket, int place) {
        return sharing.get(shard(bucket), (bucket & OFFSET_MASK) + place);
    }

    /** Enters a node in a place that was just seen to be free. Returns false if another thread has taken it. */
    boolean enter(int bucket, int place, int node, int check) {
        int[] shard = shard(bucket);
        int at = bucket & OFFSET_MASK;
        if (!sharing.replace(shard, at + place, EMPTY, node)) {
            return false;
        }
        int half = (place + 1) >> 2;
        sharing.add(shard, at + HANDLES + half, check << (CHECK_BITS * (place - 3 * half)));
        return true;
    }

    /** Enters a node that is known to be absent. */
    void enter(int home, int node, int check) {
        for (int bucket = home; ; bucket = after(bucket)) {
            long free = ~checks(shard(bucket), bucket & OFFSET_MASK) & CHECK_TOPS;
            for (; free != 0; free &= free - 1) {
                if (enter(bucket, firstPlace(free), node, check)) {
                    return;
                }
            }
        }
    }

    private static long checks(int[] shard, int at) {
        return shard[at + HANDLES] | ((long) shard[at + HANDLES + 1] << (3 * CHECK_BITS));
    }

    static int check(long hash) {
        return ((int) (hash >>> 20) & (CHECK_TOP - 1)) | CHECK_TOP;
    }

    /** Sets the top bit of each check that equals this one. A borrow may set later ones too, which does no harm. */
    private static long matches(long checks, int check) {
        long differences = checks ^ (check * EACH_CHECK);
        return (differences - EACH_CHECK) & ~differences & CHECK_TOPS;
    }

    /** How many nodes fit. */
    long capacity() {
        return (long) shards.length * buckets * HANDLES * 3 / 4;
    }

    long bytes() {
        return shards.length * shardBytes(buckets);
    }

    /** The bytes that {@link #growTowards} would end with. */
    long bytesFor(long nodes) {
        long needed = bucketsFor(nodes);
        return needed <= fullBuckets
                ? shardBytes((int) needed)
                : ((needed - 1) / fullBuckets + 1) * shardBytes(fullBuckets);
    }

    /** One shard is faster than several, so the index does not stride past that size. */
    long nextStop(long nodes) {
        return buckets < fullBuckets ? Math.min(nodes, (long) fullBuckets * HANDLES * 3 / 4) : nodes;
    }

    long greatestCapacity() {
        return (long) MOST_SHARDS * fullBuckets * HANDLES * 3 / 4;
    }

    /** Allocates one shard on the way to a capacity of {@code nodes}. Everything must then be cleared and entered again. */
    void growTowards(long nodes) {
        int larger = (int) Math.min(bucketsFor(nodes), fullBuckets);
        int kept = buckets == fullBuckets ? shards.length : 0;
        shards = memory.replace(kept == 0 ? bytes() : 0, shardBytes(larger), () -> {
            int[][] grown = Arrays.copyOf(shards, kept + 1);
            grown[kept] = new int[LEAD_IN + BUCKET * larger];
            return grown;
        });
        first = shards[0];
        buckets = larger;
    }

    int shardCount() {
        return shards.length;
    }

    void clear(int shard) {
        Arrays.fill(shards[shard], 0);
    }

    /** Gives back all its memory. */
    void drop() {
        memory.release(bytes());
        shards = NO_SHARDS;
        first = NO_INTS;
        buckets = 0;
    }

    private static long bucketsFor(long nodes) {
        return (4 * nodes + 3 * HANDLES - 1) / (3 * HANDLES);
    }

    private static long shardBytes(int bucketCount) {
        return (long) Integer.BYTES * (LEAD_IN + BUCKET * bucketCount);
    }
}
