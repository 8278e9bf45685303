package dev.lifekit.internal.hashlife;

import static dev.lifekit.internal.hashlife.Arena.pair;

import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.support.Memory;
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

    /** What {@link #hasRoom} promises: enough for five branches or four leaves, the most that a jump adds at once. */
    private static final int HEADROOM = 4 * Arena.LEAF_WORDS;

    private static final int FIRST_CAPACITY = 1 << 10;
    private static final int MOST_CAPACITY = Integer.MAX_VALUE - 8;

    /** A word of the arena, its share of the index, and its share of a collector's bits. */
    private static final double BYTES_PER_WORD = Long.BYTES + (double) Integer.BYTES / NodeIndex.WORDS_PER_SLOT + 0.125;

    private final Arena arena = new Arena();
    private final NodeIndex index = new NodeIndex(arena);
    private final long memoryLimit;
    private int mostCapacity;
    private int[] roots = {};
    private @Nullable Collector unfinished;
    private long collections;

    NodeStore(long memoryLimit) {
        this.memoryLimit = memoryLimit;
        // The last growth doubles the arena, and holds the old one while it copies.
        double peakBytesPerWord = Math.max(BYTES_PER_WORD, 1.5 * Long.BYTES);
        long bytes = Math.min(memoryLimit, Runtime.getRuntime().maxMemory());
        mostCapacity = (int) Math.min(MOST_CAPACITY, bytes / peakBytesPerWord);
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
            if (!grow()) {
                throw Abandoned.forLackOfRoom();
            }
        }
        index.rebuild(NEVER_STOP);
    }

    boolean hasRoom() {
        return arena.freeWords() >= HEADROOM;
    }

    /** Grows or collects. Throws {@link Abandoned} if the roots leave so little free that collections would take over. */
    void makeRoom(BooleanSupplier stop) {
        if (!grow()) {
            collect(chooseSurvivors(stop));
        }
        finishUpkeep(stop);
        if (!hasRoom()) {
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

    /** Capacities are the greatest one halved some number of times, so that the last doubling lands on it. */
    private boolean grow() {
        int capacity = mostCapacity;
        while (capacity / 2 > Math.max(arena.capacity(), FIRST_CAPACITY)) {
            capacity /= 2;
        }
        if (capacity <= arena.capacity()) {
            return false;
        }
        index.release();
        try {
            arena.grow(capacity);
            return true;
        } catch (LimitExceededException heapIsFull) {
            mostCapacity = arena.capacity(); // others have the rest of the heap, so make do
            return false;
        }
    }
}
