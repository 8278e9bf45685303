package dev.lifekit.internal.hashlife;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;

import dev.lifekit.internal.support.Hashing;
import dev.lifekit.internal.support.Memory;
import java.util.Arrays;
import java.util.function.BooleanSupplier;

/**
 * Finds a node of an arena by its contents, and adds it if it is new. The arena must have room.
 *
 * <p>It is an open-addressed table of handles. The bits that a handle does not need hold more of its hash, so a search
 * seldom reads a node that it does not want: a new node costs one cache miss, and a known one two.
 */
final class NodeIndex {
    /** One slot for every two words keeps the table at most two thirds full. */
    static final int WORDS_PER_SLOT = 2;

    private static final int BATCH = 256;
    private static final int SLOTS_PER_CLEARING = 1 << 20;
    private static final long MIXER = 0xD6E8FEB86659FD93L;

    private final Arena arena;
    private final long[] batch = new long[BATCH];
    private int[] slots = {};
    private int checkMask; // the low bits of a slot; the handle is above them
    private int checkBits;

    // How far a rebuild has come.
    private boolean complete;
    private int clearedSlots;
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

    /** Starts to fetch the slot of a branch, so that the cache misses of several searches overlap. */
    void warm(long upper, long lower) {
        warmed += slots[home(hash(upper, lower))];
    }

    int branch(long upper, long lower) {
        if ((upper | lower) == 0) {
            return EMPTY;
        }
        long hash = hash(upper, lower);
        int check = check(hash);
        int slot = home(hash);
        for (int entry; (entry = slots[slot]) != 0; slot = after(slot)) {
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
        int slot = home(hash);
        for (int entry; (entry = slots[slot]) != 0; slot = after(slot)) {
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
        clearedSlots = 0;
        enteredBranches = 0;
        enteredLeaves = 0;
    }

    /** Invalidates, and frees the table so that the arena can use the memory to grow. */
    void release() {
        invalidate();
        slots = new int[0];
    }

    /** Makes the index whole. If asked to stop it throws {@link Abandoned}, and the next call goes on from there. */
    void rebuild(BooleanSupplier stop) {
        if (complete) {
            return;
        }
        if (slots.length == 0) {
            slots = Memory.ints(arena.capacity() / WORDS_PER_SLOT);
            clearedSlots = slots.length;
            checkBits = Integer.numberOfLeadingZeros(arena.capacity() / Arena.BRANCH_WORDS) - 1;
            checkMask = (1 << checkBits) - 1;
        }
        while (clearedSlots < slots.length) {
            Abandoned.check(stop);
            int end = Math.min(slots.length, clearedSlots + SLOTS_PER_CLEARING);
            Arrays.fill(slots, clearedSlots, end, 0);
            clearedSlots = end;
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
        for (int i = 0; i < count; i++) {
            warmed += slots[home(batch[i])];
        }
        for (int i = 0; i < count; i++) {
            int slot = home(batch[i]);
            while (slots[slot] != 0) {
                slot = after(slot);
            }
            slots[slot] = ((first + direction * i) << checkBits) | check(batch[i]);
        }
        return count;
    }

    private int home(long hash) {
        return (int) (((hash >>> 32) * slots.length) >>> 32);
    }

    private int check(long hash) {
        return (int) (hash >>> 16) & checkMask;
    }

    private int after(int slot) {
        return slot + 1 == slots.length ? 0 : slot + 1;
    }
}
