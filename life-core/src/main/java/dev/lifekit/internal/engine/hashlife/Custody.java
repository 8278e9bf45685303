package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.quadtree.Nodes;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Heap;
import java.lang.ref.SoftReference;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Holds an engine's plane so that what it only remembers gives way to the rest of the program.
 *
 * <p>After each change, the new squares of the cells are copied to a {@link Mirror}, and the store is then held only softly. If
 * the JVM runs short it takes the store, and the copy becomes the store. A store that is small, or is mostly the cells
 * themselves, has little to give and is simply kept.
 */
final class Custody {
    /** A store this small is in nobody's way. */
    private static final long NEGLIGIBLE_BYTES = Math.min(Heap.SIZE / 256, 16 << 20);

    /** A first copy is given up if it reaches this part of the store's nodes. */
    private static final int LEAST_SAVING = 8;

    /** A caller in a hurry copies at most this many nodes, in half a millisecond, and the next goes on from there. */
    private static final int HURRIED_NODES = 4096;

    /** After a copy is given up, this many changes or stages of squares must pass for each node that it wasted. */
    private static final int PATIENCE = 16;

    /** All that the JVM may take. */
    private static final class Cache {
        final Plane plane;
        final SoftReference<Cache> soft = new SoftReference<>(this);

        @Nullable
        Mirror mirror;

        long mirrorBytes;

        Cache(Plane plane) {
            this.plane = plane;
        }
    }

    private final Setup setup;
    private final Budget memory;
    private final BaseCases baseCases;
    private @Nullable Cache held;
    private @Nullable SoftReference<Cache> soft;
    private long changes;
    private long nextTry;

    // The cells, while no cache is held.
    private @Nullable Arena copy;
    private int copyRoot = Nodes.EMPTY;
    private int copyLevel = Nodes.MIN_ROOT_LEVEL;

    Custody(Setup setup, BaseCases baseCases) {
        this.setup = setup;
        this.baseCases = baseCases;
        memory = setup.memory();
        copy = new Arena(memory);
        acquire();
    }

    /** Returns the plane, to be read. */
    Plane plane() {
        return cache().plane;
    }

    /** Returns the plane, to be changed. It is held strongly until {@link #release}. */
    Plane acquire() {
        held = cache();
        soft = null;
        copy = null;
        return held.plane;
    }

    private Cache cache() {
        Cache cache = held != null ? held : soft != null ? soft.get() : null;
        if (cache == null) {
            Arena cells = keepOnlyTheCopy();
            cache = memory.scratch(() -> new Cache(new Plane(setup, baseCases, cells, copyRoot, copyLevel)));
            held = cache;
            copy = null;
        }
        return cache;
    }

    private Arena keepOnlyTheCopy() {
        Arena cells = Objects.requireNonNull(copy);
        soft = null;
        nextTry = 0;
        memory.release(memory.held() - cells.bytes());
        return cells;
    }

    /** Holds the store softly, if it is worth a copy of the cells and there is time to finish one. */
    void release(boolean inAHurry) {
        Cache cache = held;
        if (cache == null
                || memory.held() <= NEGLIGIBLE_BYTES
                || !cache.plane.store().isReadable()) {
            return;
        }
        long progress = ++changes + cache.plane.scheduler().stagesRun();
        int mostNodes = cache.plane.store().arena().branches.usedSlots() / LEAST_SAVING;
        if (progress >= nextTry && !tryToCopy(cache, mostNodes, inAHurry)) {
            dropMirror(cache);
            nextTry = progress + (long) PATIENCE * mostNodes;
        }
    }

    /** Returns false if the copy must be given up. */
    private boolean tryToCopy(Cache cache, int mostNodes, boolean inAHurry) {
        NodeStore store = cache.plane.store();
        if (cache.mirror != null && cache.mirror.isStale(store)) {
            dropMirror(cache);
        }
        long before = memory.held();
        try {
            Mirror mirror = cache.mirror != null ? cache.mirror : new Mirror(store, memory);
            cache.mirror = mirror;
            long most = mirror.hasCopiedATree() ? 3L * mostNodes : mostNodes;
            int root = mirror.copyTree(
                    cache.plane.root(), inAHurry ? Math.min(most, mirror.size() + HURRIED_NODES) : most);
            if (root == Mirror.UNFINISHED) {
                return mirror.size() < most;
            }
            copy = mirror.target();
            copyRoot = root;
            copyLevel = cache.plane.level();
            soft = cache.soft;
            held = null;
            return true;
        } catch (LimitExceededException | OutOfMemoryError | StackOverflowError noRoom) {
            return false;
        } finally {
            cache.mirrorBytes += memory.held() - before;
        }
    }

    private void dropMirror(Cache cache) {
        memory.release(cache.mirrorBytes);
        cache.mirrorBytes = 0;
        cache.mirror = null;
    }

    /** Lets go of all but the cells, without allocating. */
    void shed() {
        if (held == null) {
            keepOnlyTheCopy();
        } else {
            dropMirror(held);
            held.plane.shed();
        }
    }
}
