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
 * Holds the engine's {@link CellTree} in such a way that the JVM can reclaim the remembered results when the program
 * needs memory.
 *
 * <p>After each change, the new squares of the pattern are copied to a {@link TreeBackup}. The tree and its store are
 * then held only by a soft reference. If the JVM clears that reference, a new store is made from the backup. A store
 * that is small, or that holds little besides the pattern, would free little memory, so it has no backup and is held
 * strongly.
 */
final class SoftTreeHolder {
    /**
     * A store of at most this size is always held by a strong reference. Letting the JVM reclaim it would free too
     * little to be worth a backup copy of the pattern.
     */
    private static final long NEGLIGIBLE_BYTES = Math.min(Heap.SIZE / 256, 16 << 20);

    /**
     * The pattern is copied to a backup so that the JVM may reclaim the node store. That saves little memory if the
     * backup is itself large. So a new backup is abandoned if it needs more than 1 / LEAST_SAVING as many nodes as the
     * store has branches.
     */
    private static final int LEAST_SAVING = 8;

    /**
     * The most nodes to copy to the pattern's backup when time is short: after an edit, an interrupt, or a step that
     * has a deadline. Copying them takes half a millisecond. The next call of {@link #release} continues the backup.
     */
    private static final int HURRIED_NODES = 4096;

    /**
     * Keeps failed backups of the pattern from wasting much time. After a backup that was allowed n nodes fails, no
     * other is tried until n * WORK_PER_WASTED_NODE units of work have been done. A unit is one change to the tree, or
     * one square going through one of the {@link Stages}.
     */
    private static final int WORK_PER_WASTED_NODE = 16;

    /** Everything that the JVM may reclaim through the soft reference. */
    private static final class Cache {
        final CellTree tree;
        final SoftReference<Cache> soft = new SoftReference<>(this);

        @Nullable
        TreeBackup backup;

        long backupBytes;

        Cache(CellTree tree) {
            this.tree = tree;
        }
    }

    private final Setup setup;
    private final Budget memory;
    private final BaseCases baseCases;
    private @Nullable Cache held;
    private @Nullable SoftReference<Cache> soft;
    private long changes;
    private long nextTry;

    // A copy of the pattern, from which the tree is rebuilt if the JVM reclaims it. The field is null while the tree is
    // held by a strong reference.
    private @Nullable Arena copy;
    private int copyRoot = Nodes.EMPTY;
    private int copyLevel = Nodes.MIN_ROOT_LEVEL;

    SoftTreeHolder(Setup setup, BaseCases baseCases) {
        this.setup = setup;
        this.baseCases = baseCases;
        memory = setup.memory();
        copy = new Arena(memory);
        acquire();
    }

    /** Returns the tree, for reading only. */
    CellTree tree() {
        return cache().tree;
    }

    /**
     * Returns the tree so that the caller can change it. The JVM cannot reclaim the tree until {@link #release} is
     * called.
     */
    CellTree acquire() {
        held = cache();
        soft = null;
        copy = null;
        return held.tree;
    }

    private Cache cache() {
        Cache cache = held != null ? held : soft != null ? soft.get() : null;
        if (cache == null) {
            Arena cells = keepOnlyTheBackup();
            cache = memory.scratch(() -> new Cache(new CellTree(setup, baseCases, cells, copyRoot, copyLevel)));
            held = cache;
            copy = null;
        }
        return cache;
    }

    private Arena keepOnlyTheBackup() {
        Arena cells = Objects.requireNonNull(copy);
        soft = null;
        nextTry = 0;
        memory.release(memory.held() - cells.bytes());
        return cells;
    }

    /**
     * Ends a change to the tree. If a backup copy of the pattern is worthwhile and can be finished now, only a soft
     * reference to the tree is kept, so that the JVM may reclaim it.
     */
    void release(boolean inAHurry) {
        Cache cache = held;
        if (cache == null
                || memory.held() <= NEGLIGIBLE_BYTES
                || !cache.tree.store().isReadable()) {
            return;
        }
        long progress = ++changes + cache.tree.scheduler().stagesRun();
        int mostNodes = cache.tree.store().arena().branches.usedSlots() / LEAST_SAVING;
        if (progress >= nextTry && !tryToBackUp(cache, mostNodes, inAHurry)) {
            dropBackup(cache);
            nextTry = progress + (long) WORK_PER_WASTED_NODE * mostNodes;
        }
    }

    /**
     * Brings the backup copy of the pattern up to date, or copies only a few more nodes if time is short. Returns false
     * if the backup is too large or does not fit in memory.
     */
    private boolean tryToBackUp(Cache cache, int mostNodes, boolean inAHurry) {
        NodeStore store = cache.tree.store();
        if (cache.backup != null && cache.backup.isStale(store)) {
            dropBackup(cache);
        }
        long before = memory.held();
        try {
            TreeBackup backup = cache.backup != null ? cache.backup : new TreeBackup(store, memory);
            cache.backup = backup;
            long most = backup.hasCopiedATree() ? 3L * mostNodes : mostNodes;
            int root =
                    backup.copyTree(cache.tree.root(), inAHurry ? Math.min(most, backup.size() + HURRIED_NODES) : most);
            if (root == TreeBackup.UNFINISHED) {
                return backup.size() < most;
            }
            copy = backup.target();
            copyRoot = root;
            copyLevel = cache.tree.level();
            soft = cache.soft;
            held = null;
            return true;
        } catch (LimitExceededException | OutOfMemoryError | StackOverflowError noRoom) {
            return false;
        } finally {
            cache.backupBytes += memory.held() - before;
        }
    }

    private void dropBackup(Cache cache) {
        memory.release(cache.backupBytes);
        cache.backupBytes = 0;
        cache.backup = null;
    }

    /** Frees everything except the present pattern, without allocating. */
    void shed() {
        if (held == null) {
            keepOnlyTheBackup();
        } else {
            dropBackup(held);
            held.tree.shed();
        }
    }
}
