package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;

import dev.lifekit.internal.support.Hashing;
import dev.lifekit.internal.support.Memory;
import java.util.Arrays;
import java.util.function.BooleanSupplier;

/**
 * Finds a node of an arena by its contents, and adds it if it is new. The arena must have room.
 *
 * <p>It is an open-addressed table of handles. The bits that a handle does not need hold more of its hash, so a search
 * seldom reads a node that it does not want: a new node costs one cache miss, and a known one two. A large
 * table is split by hash into shards, so that it too grows in short steps.
 */
final class NodeIndex {
    /** One slot for every two words keeps the table at most two thirds full. */
    static final int WORDS_PER_SLOT = 2;

    private static final int BATCH = 256;
    private static final int SHARD_SLOTS = 2 * Arena.PAGE_WORDS;
    private static final int SHARD_BITS = Integer.SIZE - Integer.numberOfLeadingZeros(SHARD_SLOTS);
    private static final int SLOT_MASK = (1 << SHARD_BITS) - 1;
    private static final long MIXER = 0xD6E8FEB86659FD93L;

    private final Arena arena;
    private final long[] batch = new long[BATCH];
    private final int[] batchHomes = new int[BATCH];
    private int[][] shards = {{}};
    private int checkMask; // the low bits of a slot; the handle is above them
    private int checkBits;

    // How far a rebuild has come.
    private boolean complete;
    private int clearedShards;
    private int enteredBranches;
    private int enteredLeaves;

    @SuppressWarnings("UnusedVariable") // written so that the JIT keeps the reads that warm the cache
    private int warmed;

    NodeIndex(Arena arena) {
        this.arena = arena;
    }

    static long hash(long upper, long lower) {
        long mixed = upper * Hashing.GOLDEN + Long.rotateLeft(lower * MIXER, 29);
        return (mixed ^ (mixed >>> 32)) * MIXER;
    }

    private static long hash(long word0, long word1, long word2, long word3) {
        return hash(hash(word0, word1) ^ word2, Long.reverseBytes(word3) + (word2 >>> 32) + (word1 >>> 32));
    }

    /** Finds the branch that probably has each hash, or else the empty square, without reading any node. */
    void guess(long[] hashes, int count, int[] guesses) {
        fetchHomes(hashes, count, guesses);
        for (int i = 0; i < count; i++) {
            int check = check(hashes[i]);
            int[] slots = shards[guesses[i] >>> SHARD_BITS];
            int slot = guesses[i] & SLOT_MASK;
            int entry;
            while ((entry = slots[slot]) != 0 && (entry & checkMask) != check) {
                slot = after(slot, slots);
            }
            guesses[i] = Math.max(EMPTY, entry >> checkBits);
        }
    }

    /** Finds the shard and slot of each hash and reads it. The shorter the loop that reads, the more misses overlap. */
    private void fetchHomes(long[] hashes, int count, int[] homes) {
        int[][] all = shards;
        for (int i = 0; i < count; i++) {
            homes[i] = (shardNumber(hashes[i]) << SHARD_BITS) | home(hashes[i], all[0]);
        }
        int read = 0;
        for (int i = 0; i < count; i++) {
            read += all[homes[i] >>> SHARD_BITS][homes[i] & SLOT_MASK];
        }
        warmed = read;
    }

    int branch(long upper, long lower) {
        if ((upper | lower) == 0) {
            return EMPTY;
        }
        long hash = hash(upper, lower);
        int check = check(hash);
        int[] slots = shards[shardNumber(hash)];
        int slot = home(hash, slots);
        for (int entry; (entry = slots[slot]) != 0; slot = after(slot, slots)) {
            int node = entry >> checkBits;
            if ((entry & checkMask) == check && node > 0 && arena.north(node) == upper && arena.south(node) == lower) {
                return node;
            }
        }
        int added = arena.addBranch(upper, lower);
        slots[slot] = (added << checkBits) | check;
        return added;
    }

    int leaf(long word0, long word1, long word2, long word3) {
        if ((word0 | word1 | word2 | word3) == 0) {
            return EMPTY;
        }
        long hash = hash(word0, word1, word2, word3);
        int check = check(hash);
        int[] slots = shards[shardNumber(hash)];
        int slot = home(hash, slots);
        for (int entry; (entry = slots[slot]) != 0; slot = after(slot, slots)) {
            int node = entry >> checkBits;
            if ((entry & checkMask) == check
                    && node < 0
                    && arena.word(node, 0) == word0
                    && arena.word(node, 1) == word1
                    && arena.word(node, 2) == word2
                    && arena.word(node, 3) == word3) {
                return node;
            }
        }
        int added = arena.addLeaf(word0, word1, word2, word3);
        slots[slot] = (added << checkBits) | check;
        return added;
    }

    /** Notes that handles have changed. Nothing can be found until {@link #rebuild} has finished. */
    void invalidate() {
        complete = false;
        clearedShards = 0;
        enteredBranches = 0;
        enteredLeaves = 0;
    }

    /** The capacity of the largest arena that this can index. */
    long coveredWords() {
        return (long) WORDS_PER_SLOT * shards.length * shards[0].length;
    }

    /** Grows to cover an arena of {@code words}, and invalidates. If it throws, it may have grown less. */
    void grow(int words, BooleanSupplier stop) {
        invalidate();
        int slots = Math.min(SHARD_SLOTS, (words + 1) / WORDS_PER_SLOT);
        if (shards[0].length < slots) {
            shards[0] = Memory.ints(slots);
        }
        while (coveredWords() < words) {
            Abandoned.check(stop);
            int[] shard = Memory.ints(SHARD_SLOTS);
            shards = Arrays.copyOf(shards, shards.length + 1);
            shards[shards.length - 1] = shard;
        }
    }

    /** Makes the index whole. If asked to stop it throws {@link Abandoned}, and the next call goes on from there. */
    void rebuild(BooleanSupplier stop) {
        if (complete) {
            return;
        }
        checkBits = Integer.numberOfLeadingZeros((int) (coveredWords() / Arena.BRANCH_WORDS)) - 1;
        checkMask = (1 << checkBits) - 1;
        for (; clearedShards < shards.length; clearedShards++) {
            Abandoned.check(stop);
            Arrays.fill(shards[clearedShards], 0);
        }
        while (enteredBranches < arena.branches()) {
            Abandoned.check(stop);
            enteredBranches += enter(enteredBranches + 1, 1, arena.branches() - enteredBranches);
        }
        while (enteredLeaves < arena.leaves()) {
            Abandoned.check(stop);
            enteredLeaves += enter(-enteredLeaves - 1, -1, arena.leaves() - enteredLeaves);
        }
        complete = true;
    }

    /** Enters a batch of consecutive nodes, and returns how many. */
    private int enter(int first, int direction, int available) {
        int count = Math.min(BATCH, available);
        for (int i = 0; i < count; i++) {
            int node = first + direction * i;
            batch[i] = node > 0
                    ? hash(arena.north(node), arena.south(node))
                    : hash(arena.word(node, 0), arena.word(node, 1), arena.word(node, 2), arena.word(node, 3));
        }
        fetchHomes(batch, count, batchHomes);
        for (int i = 0; i < count; i++) {
            int[] slots = shards[batchHomes[i] >>> SHARD_BITS];
            int slot = batchHomes[i] & SLOT_MASK;
            while (slots[slot] != 0) {
                slot = after(slot, slots);
            }
            slots[slot] = ((first + direction * i) << checkBits) | check(batch[i]);
        }
        return count;
    }

    private int shardNumber(long hash) {
        return (int) (((hash >>> 32) * shards.length) >>> 32);
    }

    /** Scales what is left of the hash's high half once it has chosen a shard. */
    private int home(long hash, int[] slots) {
        return (int) ((Integer.toUnsignedLong((int) (hash >>> 32) * shards.length) * slots.length) >>> 32);
    }

    private int check(long hash) {
        return (int) (hash >>> 16) & checkMask;
    }

    private static int after(int slot, int[] slots) {
        return slot + 1 == slots.length ? 0 : slot + 1;
    }
}
