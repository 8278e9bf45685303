package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;
import static dev.lifekit.internal.support.Branchless.oneUnlessZero;

import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Hashing;
import dev.lifekit.internal.support.Heap;
import java.util.Arrays;

/**
 * A hash table that finds the handle of a node from its contents. Any number of threads may search it and add to it,
 * without locks.
 *
 * <pre>
 *   bucket:  | six handles, filled in order | six tags of 10 bits, in two ints |      half a cache line
 * </pre>
 *
 * <p>A <em>tag</em> is a few more bits of a node's hash. All six tags are compared at once, so a search has no "if" to
 * mispredict and seldom reads the wrong node. A full bucket overflows into the next. A handle is written before its
 * tag, so a place whose tag is 0 may be free or may just have been taken, and its handle must be read to find out. A
 * large table is split by hash into <em>shards</em>, so that it can grow by one moderate allocation at a time.
 */
final class NodeIndex {
    static final int HANDLES = 6;

    /** The least memory that the table needs for each node, given that it is at most three quarters full. */
    static final double BYTES_PER_NODE = 32 / (HANDLES * 0.75);

    private static final int BUCKET = 8;
    private static final int SHARD_BITS = 24;
    private static final int OFFSET_MASK = (1 << SHARD_BITS) - 1;
    private static final int MOST_SHARDS = 1 << (Integer.SIZE - 1 - SHARD_BITS);

    /**
     * The number of unused ints at the start of each array of the hash table. The data of a large array starts 16 bytes
     * into a cache line, so without this gap some buckets would lie across two lines.
     */
    private static final int LEAD_IN = 4;

    // The limits on the size of a shard, which is one of the arrays that the hash table is split into. A shard must be
    // quick to allocate (some tens of milliseconds at most), and small enough for the heap to have that much room in
    // one piece.
    private static final long LARGEST_SHARD = (long) Integer.BYTES << SHARD_BITS;
    private static final long SMALLEST_SHARD = Math.min(8 << 20, Long.highestOneBit(Heap.SIZE / 32));
    private static final int FEWEST_SHARDS = 32;

    private static final int TAG_BITS = 10;
    private static final int TAG_TOP = 1 << (TAG_BITS - 1);
    private static final long EACH_TAG = 0x0004_0100_4010_0401L;
    private static final long TAG_TOPS = EACH_TAG * TAG_TOP;
    static final long MIXER = 0xD6E8FEB86659FD93L;
    private static final int[][] NO_SHARDS = {};
    private static final int[] NO_INTS = {};

    private final Budget memory;
    private final Sharing sharing;
    private final int fullBuckets;
    private int[][] shards = NO_SHARDS;
    private int[] first = NO_INTS;

    /** The number of buckets in each shard, which is one of the arrays that the hash table is split into. */
    private int buckets;

    NodeIndex(Budget memory, Sharing sharing) {
        this.memory = memory;
        this.sharing = sharing;
        long share = Long.highestOneBit(Math.min(memory.limit(), Heap.SIZE) / FEWEST_SHARDS);
        // Subtracting two buckets leaves room for the array's header and padding (LEAD_IN), so that the whole array
        // fits in 2^n bytes.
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

    /**
     * Returns the bucket where the search for a hash starts. The high bits of the returned int choose one of the hash
     * table's arrays, and its low bits are an offset in that array.
     */
    int home(long hash) {
        if (shards.length == 1) {
            return LEAD_IN + BUCKET * (int) (((hash >>> 32) * buckets) >>> 32);
        }
        long scaled = (hash >>> 32) * shards.length;
        int bucket = (int) (((scaled & 0xFFFFFFFFL) * buckets) >>> 32);
        return ((int) (scaled >>> 32) << SHARD_BITS) + LEAD_IN + BUCKET * bucket;
    }

    /**
     * Returns the array of the hash table that holds a bucket. Most tables have only one array, which is read directly
     * from the field {@link #first}. That shortcut, here and in the other searches, makes HashLife nearly 10% faster.
     */
    private int[] shard(int bucket) {
        return shards.length == 1 ? first : shards[bucket >>> SHARD_BITS];
    }

    int after(int bucket) {
        int offset = bucket & OFFSET_MASK;
        return offset == LEAD_IN + BUCKET * (buckets - 1) ? bucket - offset + LEAD_IN : bucket + BUCKET;
    }

    /**
     * Prefetches the buckets {@code homes[from]} to {@code homes[to - 1]} by reading them. The caller must store the
     * returned sum in a field, or the JIT will remove the reads. See {@link Prefetcher}.
     */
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

    /**
     * Returns the first node in a bucket that has this tag (a few bits of its hash), or the empty square if there is
     * none. It reads no node, so the answer may be wrong. Call {@link Sharing#acquireFence} before reading the node.
     */
    int guess(int bucket, int tag) {
        int[] shard = shard(bucket);
        int at = bucket & OFFSET_MASK;
        long matches = matches(tags(shard, at), tag);
        return sharing.peek(shard, at + firstPlace(matches)) & -(int) oneUnlessZero(matches);
    }

    /**
     * Returns a mask with a bit for each of a bucket's six places that may be free, or may hold a node with this tag. A
     * tag is a few bits of a node's hash.
     */
    long candidates(int bucket, int tag) {
        long tags = tags(shard(bucket), bucket & OFFSET_MASK);
        sharing.acquireFence();
        return matches(tags, tag) | (~tags & TAG_TOPS);
    }

    /** Converts the lowest set bit of a value from {@link #candidates} to a place in the bucket, from 0 to 5. */
    static int firstPlace(long candidates) {
        // Each of a bucket's six places has 10 bits in candidates, so divide the bit position by 10.
        // For n below 64, (n * 13) >> 7 equals n / 10.
        return (Long.numberOfTrailingZeros(candidates) * 13) >> 7;
    }

    int handle(int bucket, int place) {
        return sharing.get(shard(bucket), (bucket & OFFSET_MASK) + place);
    }

    /**
     * Stores a node in a place of a bucket that was just seen to be free. Returns false if another thread has taken
     * that place.
     */
    boolean enter(int bucket, int place, int node, int tag) {
        int[] shard = shard(bucket);
        int at = bucket & OFFSET_MASK;
        if (!sharing.replace(shard, at + place, EMPTY, node)) {
            return false;
        }
        int half = (place + 1) >> 2;
        sharing.add(shard, at + HANDLES + half, tag << (TAG_BITS * (place - 3 * half)));
        return true;
    }

    /** Adds a node that is known not to be in the table, at the first free place from bucket {@code home} on. */
    void enter(int home, int node, int tag) {
        for (int bucket = home; ; bucket = after(bucket)) {
            long free = ~tags(shard(bucket), bucket & OFFSET_MASK) & TAG_TOPS;
            for (; free != 0; free &= free - 1) {
                if (enter(bucket, firstPlace(free), node, tag)) {
                    return;
                }
            }
        }
    }

    private static long tags(int[] shard, int at) {
        return shard[at + HANDLES] | ((long) shard[at + HANDLES + 1] << (3 * TAG_BITS));
    }

    static int tag(long hash) {
        return ((int) (hash >>> 20) & (TAG_TOP - 1)) | TAG_TOP;
    }

    /**
     * Compares {@code tag}, a few bits of a hash, with all six 10-bit fields of {@code tags} at once, and sets the top
     * bit of each field that matches. Fields above a true match may be false matches, which is harmless because a
     * search also compares the nodes themselves.
     */
    private static long matches(long tags, int tag) {
        long differences = tags ^ (tag * EACH_TAG);
        return (differences - EACH_TAG) & ~differences & TAG_TOPS;
    }

    /** The number of nodes that the table can hold before it must grow. */
    long capacity() {
        return (long) shards.length * buckets * HANDLES * 3 / 4;
    }

    long bytes() {
        return shards.length * shardBytes(buckets);
    }

    /** The size in bytes that the index would have after growing to hold {@code nodes}. */
    long bytesFor(long nodes) {
        long needed = bucketsFor(nodes);
        return needed <= fullBuckets
                ? shardBytes((int) needed)
                : ((needed - 1) / fullBuckets + 1) * shardBytes(fullBuckets);
    }

    /**
     * Returns the capacity to grow to, given that {@code nodes} is wanted. While the hash table is one array that can
     * still grow, the answer is at most what one array can hold, because one array is faster than several.
     */
    long limitToFirstShard(long nodes) {
        return buckets < fullBuckets ? Math.min(nodes, (long) fullBuckets * HANDLES * 3 / 4) : nodes;
    }

    long greatestCapacity() {
        return (long) MOST_SHARDS * fullBuckets * HANDLES * 3 / 4;
    }

    /**
     * Grows the table towards a capacity of {@code nodes}, by allocating one array. This changes the bucket of every
     * hash, so the caller must then clear the index and enter all nodes again.
     */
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

    /** Releases all the memory of the table. */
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
