package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Arena.pair;

import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.support.Account;
import dev.lifekit.internal.support.Memory;
import java.lang.ref.Reference;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps each distinct square once, within a memory limit: first by growing, and then by collecting garbage.
 *
 * <p>A collection changes handles. It happens only in {@link #makeRoom} and {@link #collectEverything}, and whatever is to
 * outlive those calls must be in {@link #roots()}, and be read from there again.
 *
 * <p>On a large store that upkeep takes seconds, so it can be told to stop. It then throws {@link Abandoned} and leaves the
 * rest to {@link #finishUpkeep}.
 */
final class NodeStore {
    static final BooleanSupplier NEVER_STOP = () -> false;

    /** Enough for five branches or four leaves, the most that a jump adds for one square at once. */
    private static final int HEADROOM = 4 * Arena.LEAF_WORDS;

    private static final int FIRST_CAPACITY = 1 << 10;

    /** Below this, an index that is too large costs less than rebuilding it twice. */
    private static final int SMALL_CAPACITY = 8 * Arena.PAGE_WORDS;

    private static final int MOST_CAPACITY = Integer.MAX_VALUE - 8;

    /** The store leaves one part in this many of the heap free, for its collector and for the rest of the program. */
    private static final int SPARED_HEAP = 32;

    /** A word of the arena, its share of the index, and its share of a collector's bits. */
    private static final double BYTES_PER_WORD = Long.BYTES + (double) Integer.BYTES / NodeIndex.WORDS_PER_SLOT + 0.125;

    private final Arena arena = new Arena();
    private final NodeIndex index = new NodeIndex(arena);
    private final Account memory;
    private final long memoryLimit;
    private int mostCapacity;
    private int[] roots = {};
    private @Nullable Collector unfinished;
    private long collections;

    NodeStore(Account memory) {
        this.memory = memory;
        memoryLimit = memory.limit();
        long bytes = Math.min(memoryLimit, Runtime.getRuntime().maxMemory());
        int words = (int) Math.min(MOST_CAPACITY, bytes / BYTES_PER_WORD);
        mostCapacity = words < Arena.PAGE_WORDS ? words : words - words % Arena.PAGE_WORDS;
    }

    int mostWords() {
        return mostCapacity;
    }

    /** The nodes, which can be read after {@link #finishCompaction}. */
    Arena arena() {
        return arena;
    }

    /** Adds nodes without looking for room, for those who have asked {@link #hasRoom}. */
    NodeIndex index() {
        return index;
    }

    int[] roots() {
        return roots;
    }

    void reserveRoots(int count) {
        if (roots.length < count) {
            roots = Arrays.copyOf(roots, count);
        }
    }

    boolean isReadable() {
        return unfinished == null;
    }

    long collections() {
        return collections;
    }

    /** Returns a branch, growing if need be. It never collects, and throws {@link Abandoned} instead. */
    int branch(int nw, int ne, int sw, int se) {
        requireRoom();
        return index.branch(pair(nw, ne), pair(sw, se));
    }

    /** Returns a leaf, on the terms of {@link #branch}. */
    int leaf(long word0, long word1, long word2, long word3) {
        requireRoom();
        return index.leaf(word0, word1, word2, word3);
    }

    private void requireRoom() {
        while (arena.freeWords() < Arena.LEAF_WORDS) {
            if (!grow(NEVER_STOP)) {
                throw Abandoned.forLackOfRoom();
            }
        }
        index.rebuild(NEVER_STOP);
    }

    boolean hasRoom(int squares) {
        return arena.freeWords() >= HEADROOM * squares;
    }

    /** Grows or collects. Throws {@link Abandoned} if the roots leave so little free that collections would take over. */
    void makeRoom(int squares, BooleanSupplier stop) {
        boolean grown = true;
        while (grown && !hasRoom(squares)) {
            grown = grow(stop);
        }
        if (!grown) {
            collect(chooseSurvivors(stop));
        }
        finishUpkeep(stop);
        if (!hasRoom(squares)) {
            throw Abandoned.forLackOfRoom();
        }
    }

    /** Forgets all that the roots do not reach. */
    void collectEverything() {
        collect(new Collector(arena, roots, 0, NEVER_STOP));
        finishCompaction(NEVER_STOP);
    }

    void finishUpkeep(BooleanSupplier stop) {
        finishCompaction(stop);
        index.rebuild(stop);
    }

    void finishCompaction(BooleanSupplier stop) {
        if (unfinished != null) {
            unfinished.compact(stop);
            unfinished = null;
        }
    }

    /** The refusal for a pattern that does not fit. */
    LimitExceededException full() {
        long heap = Runtime.getRuntime().maxMemory();
        return new LimitExceededException("HashLife needs more room for this pattern than "
                + (memoryLimit < heap
                        ? "the memory limit of " + Memory.describe((double) memoryLimit)
                        : "the limit of this " + Memory.describe((double) heap) + " heap")
                + " gives it");
    }

    /** Recent work is the likeliest to be wanted again, so as much of it is kept as leaves a good part free. */
    private Collector chooseSurvivors(BooleanSupplier stop) {
        for (int share = 3; share <= 12; share *= 4) {
            Collector generous = new Collector(arena, roots, arena.branches() / share, stop);
            if (generous.keptWords() <= arena.capacity() * 0.7) {
                return generous;
            }
        }
        Collector strict = new Collector(arena, roots, 0, stop);
        if (strict.keptWords() > arena.capacity() * 0.875) {
            throw Abandoned.forLackOfRoom();
        }
        return strict;
    }

    private void collect(Collector collector) {
        for (int i = 0; i < roots.length; i++) {
            roots[i] = collector.moved(roots[i]);
        }
        index.invalidate();
        unfinished = collector;
        collections++;
    }

    /** The arena doubles up to a page, and then adds pages. The index is rebuilt when it grows, so it takes long strides. */
    private boolean grow(BooleanSupplier stop) {
        long now = arena.capacity();
        long wanted = now < Arena.PAGE_WORDS
                ? Math.min(Math.max(2 * now, FIRST_CAPACITY), Arena.PAGE_WORDS)
                : now + Arena.PAGE_WORDS;
        long affordable = now + (long) (memory.available() / BYTES_PER_WORD);
        int capacity =
                (int) Math.min(wanted, now < Arena.PAGE_WORDS ? Math.min(affordable, mostCapacity) : mostCapacity);
        if (capacity <= now || capacity > affordable) {
            return false;
        }
        try {
            if (index.coveredWords() < capacity) {
                long covered = (now < SMALL_CAPACITY ? 4 : 2) * now;
                index.grow((int) Math.min(Math.max(capacity, covered), mostCapacity), stop);
            }
            if (capacity > Arena.PAGE_WORDS) {
                requireSpareHeap();
            }
            memory.make((long) ((capacity - now) * BYTES_PER_WORD), () -> {
                arena.grow(capacity);
                return arena;
            });
            return true;
        } catch (LimitExceededException heapIsFull) {
            return false; // others have the rest of the heap, so make do
        }
    }

    /** A heap that looks full may only be full of garbage, and nothing but an allocation tells. */
    @SuppressWarnings("ReachabilityFenceUsage") // the fence only keeps the JIT from dropping the allocation
    private static void requireSpareHeap() {
        Runtime runtime = Runtime.getRuntime();
        long words = runtime.maxMemory() / SPARED_HEAP / Long.BYTES + Arena.PAGE_WORDS;
        if (runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory() < words * Long.BYTES) {
            Reference.reachabilityFence(Memory.resized(new long[0], words));
        }
    }
}
