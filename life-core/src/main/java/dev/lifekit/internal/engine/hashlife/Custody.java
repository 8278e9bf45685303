package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.quadtree.Nodes;
import dev.lifekit.internal.support.Account;
import java.lang.ref.SoftReference;
import org.jspecify.annotations.Nullable;

/**
 * Holds an engine's plane so that what it only remembers gives way to the rest of the program.
 *
 * <p>Between changes, a large store is held softly and a bare copy of its cells strongly. If the JVM runs short it takes the
 * store, and the copy becomes the store. A copy is made only when it is cheap beside the work that led to it: each step earns
 * <em>credit</em> by the nodes that it adds, and each copy spends it. So a large pattern that takes many small steps keeps its
 * store, as it is using it.
 */
final class Custody {
    /** A store of less than this part of the heap is in nobody's way. */
    private static final int NEGLIGIBLE_HEAP = 256;

    /** A step may copy one node for every so many that it adds, which costs it a few hundredths more time. */
    private static final int ADDED_PER_COPIED = 12;

    /** Any step may copy this many nodes, which takes about a tenth of a millisecond. */
    private static final int FREE_NODES = 1024;

    /** A copy is pointless unless the store has this many times as many nodes. */
    private static final int LEAST_SAVING = 4;

    private final Setup setup;
    private final Account memory;
    private final BaseCases baseCases;
    private final long negligibleBytes = Runtime.getRuntime().maxMemory() / NEGLIGIBLE_HEAP;
    private Plane firm; // the store itself, or the copy while the store is held softly
    private @Nullable SoftReference<Plane> soft;
    private long copyBytes;
    private long credit;
    private long expectedNodes;
    private int slotsBefore;
    private long collectionsBefore;

    Custody(Setup setup, BaseCases baseCases) {
        this.setup = setup;
        memory = setup.memory();
        this.baseCases = baseCases;
        firm = plane(new Arena(memory), Nodes.EMPTY, Nodes.MIN_ROOT_LEVEL);
    }

    private Plane plane(Arena arena, int root, int level) {
        return memory.scratch(() -> new Plane(setup, baseCases, arena, root, level));
    }

    /** Returns the plane, to be read. */
    Plane plane() {
        Plane kept = soft == null ? null : soft.get();
        if (kept == null) {
            giveUpStore();
        }
        return kept == null ? firm : kept;
    }

    /** Returns the plane, to be changed. It is held strongly until {@link #release}. */
    Plane acquire() {
        Plane plane = plane();
        if (soft != null) {
            firm = plane;
            soft = null;
            memory.release(copyBytes);
        }
        slotsBefore = plane.store().arena().branches.usedSlots();
        collectionsBefore = plane.store().collections();
        return plane;
    }

    /** Earns credit for the nodes added since {@link #acquire}. */
    void countWork() {
        int slots = firm.store().arena().branches.usedSlots();
        long added = firm.store().collections() == collectionsBefore ? slots - slotsBefore : slots;
        credit = Math.min(credit + added, slots);
    }

    /** Holds the store softly, if that is worth a copy. Only steps get a copy free, since edits come by the thousand. */
    void release(boolean stepped) {
        NodeStore store = firm.store();
        long allowed = credit / ADDED_PER_COPIED + (stepped ? FREE_NODES : 0);
        if (memory.held() > negligibleBytes && store.isReadable() && allowed > expectedNodes) {
            copyCells(Math.min(allowed, store.arena().branches.usedSlots() / LEAST_SAVING), stepped);
        } else {
            expectedNodes -= expectedNodes / FREE_NODES; // the pattern may have shrunk
        }
    }

    private void copyCells(long mostNodes, boolean stepped) {
        long before = memory.held();
        long copied = mostNodes;
        try {
            Arena bare = new Arena(memory);
            BareCopy copy = new BareCopy(firm.store().arena(), bare, mostNodes);
            Plane standIn = plane(bare, copy.copy(firm.root()), firm.level());
            soft = new SoftReference<>(firm);
            firm = standIn;
            copyBytes = memory.held() - before;
            copied = copy.size();
            expectedNodes = copied;
        } catch (Abandoned | LimitExceededException | OutOfMemoryError | StackOverflowError tooLarge) {
            memory.release(memory.held() - before);
            expectedNodes = 2 * mostNodes; // so that failures together cost no more than the last
        }
        credit = Math.max(0, credit - ADDED_PER_COPIED * Math.max(0, copied - (stepped ? FREE_NODES : 0)));
    }

    /** Lets go of all but the cells, without allocating. */
    void shed() {
        giveUpStore();
        firm.shed();
    }

    private void giveUpStore() {
        if (soft != null) {
            soft = null;
            memory.release(memory.held() - copyBytes);
            credit = 0;
        }
    }
}
