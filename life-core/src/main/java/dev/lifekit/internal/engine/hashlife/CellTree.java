package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;
import static dev.lifekit.internal.quadtree.Nodes.MAX_LEVEL;
import static dev.lifekit.internal.quadtree.Nodes.MIN_ROOT_LEVEL;

import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.Fills;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.TreeWalk;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Heap;
import dev.lifekit.internal.support.Stop;
import java.util.function.IntUnaryOperator;

/**
 * The cells of the present generation, as the smallest tree centred on the origin that holds them. An edit or a jump
 * that fails leaves them as they were.
 */
final class CellTree {
    // PRESENT and FUTURE are indexes in NodeStore.roots(). The first is for the tree of the present cells, and the
    // second for the tree that a jump is working on.
    private static final int PRESENT = 0;
    private static final int FUTURE = 1;

    /**
     * The index in {@link NodeStore#roots} of a second tree of the present cells, which stores ships of opposite
     * directions separately for {@link Streams}. That tree is empty unless the last change was a jump that used
     * {@code Streams}.
     */
    private static final int SORTED = 2;

    /**
     * The greatest fraction of the heap that the cells may fill after an edit. The rest leaves room to copy them for a
     * snapshot. A jump needs no such limit: it holds the old and the new cells at once, so if it succeeds, there is
     * room for about two copies.
     */
    private static final double EDITABLE_HEAP = 0.35;

    /**
     * What an edit does to the cells. An edit that only removes cells is never refused because the pattern is too
     * large.
     */
    private enum EditKind {
        ADDS,
        REMOVES,
        REPLACES
    }

    private final NodeStore store;
    private final Arena arena;
    private final int[] roots;
    private final StreamPolicy policy;
    private final Scheduler scheduler;
    private final TreeReader reader;
    private final long mostEditedBytes = (long) (Heap.SIZE * EDITABLE_HEAP);
    private final Budget roomForCopy = Budget.ofHeap();
    private int level;
    private int sortedLevel;

    /**
     * An upper estimate of the pattern's size: the bytes that the last full garbage collection of nodes kept, plus
     * those that edits have added since.
     */
    private long editedBytes;

    private boolean holdsOnlyCells;

    /**
     * Makes a tree, and its {@link NodeStore}, from the nodes that are already in {@code arena}. The present cells are
     * those of {@code root}.
     */
    CellTree(Setup setup, BaseCases baseCases, Arena arena, int root, int level) {
        this.arena = arena;
        this.level = level;
        store = new NodeStore(setup, LeafFormat.forStates(setup.dynamics().stateCount()), arena);
        roots = store.roots();
        roots[PRESENT] = root;
        policy = new StreamPolicy(arena, baseCases);
        scheduler = new Scheduler(store, setup.memory(), baseCases, policy);
        reader = new TreeReader(this, setup.memory(), setup.dynamics().stateCount());
        editedBytes = arena.usedBytes();
    }

    NodeStore store() {
        return store;
    }

    int root() {
        return roots[PRESENT];
    }

    int level() {
        return level;
    }

    /** Whether every stored node is part of the present cells, so that the store holds no garbage. */
    boolean holdsOnlyCells() {
        return holdsOnlyCells;
    }

    /** Returns a reader for the cells, which is valid until they next change. */
    TreeReader reader() {
        store.finishCollection(Stop.NEVER);
        return reader.upToDate();
    }

    void set(long x, long y, int state) {
        long magnitudes = (x ^ (x >> 63)) | (y ^ (y >> 63));
        int needed = Math.max(level, Long.SIZE + 1 - Long.numberOfLeadingZeros(magnitudes));
        edit(needed, state == 0 ? EditKind.REMOVES : EditKind.ADDS, root -> withCell(root, needed, x, y, state));
    }

    void apply(Edit edit) {
        Layers wiped = edit.isReset() ? Layers.EMPTY : Layers.of(Fills.solid(edit.wiped()));
        int needed = Math.max(
                level, Math.max(edit.cells().live().level(), wiped.live().level()));
        EditKind kind = edit.isReset() ? EditKind.REPLACES : edit.births().isEmpty() ? EditKind.REMOVES : EditKind.ADDS;
        edit(needed, kind, root -> {
            int kept = edit.isReset() ? EMPTY : Blending.apply(store, root, needed, wiped, Blend.ERASE);
            return Blending.apply(store, kept, needed, edit.cells(), edit.blend());
        });
    }

    /**
     * Advances by 2^exponent generations.
     *
     * @throws Stopped if asked to stop
     * @throws StoreFull if there is no room
     */
    void jump(int exponent, int parity, Stop stop) {
        holdsOnlyCells = false;
        boolean done = false;
        while (!done) {
            store.finishCollection(stop);
            done = tryJump(exponent, parity, stop);
        }
    }

    /**
     * Tries to advance by 2^exponent generations. Returns false, with the cells unchanged, if the jump must start again
     * because the use of {@link Streams} was turned on or off.
     */
    private boolean tryJump(int exponent, int parity, Stop stop) {
        // A jump returns only the centre of the root, half as wide. So the root is padded with empty space, until the
        // pattern cannot grow out of that centre during the jump.
        int outer = Math.max(level + 2, exponent + 3);
        boolean usesStreams = policy.usesStreams(exponent, outer);
        try {
            if (usesStreams) {
                jumpWithStreams(outer, exponent, parity, stop);
            } else {
                roots[SORTED] = EMPTY;
                padFuture(root(), level, outer, stop);
                scheduler.jump(Jump.Kind.PLAIN, FUTURE, outer, exponent, parity, stop);
                store.makeRoom(store.writer(), 1, 0, stop);
                replaceRoot(roots[FUTURE], outer - 1);
            }
            return true;
        } catch (StreamPolicy.Changed changed) {
            return false;
        } catch (StoreFull noRoom) {
            if (!usesStreams) {
                throw noRoom;
            }
            // The store is full. Try again without the Streams class, which keeps a second tree of the pattern.
            policy.turnOff();
            return false;
        } finally {
            roots[FUTURE] = EMPTY;
        }
    }

    private void jumpWithStreams(int leastOuter, int exponent, int parity, Stop stop) {
        if (roots[SORTED] == EMPTY) {
            padFuture(root(), level, level + 3, stop);
            scheduler.jump(Jump.Kind.SORT, FUTURE, level + 3, Jump.SORT_EXPONENT, parity, stop);
            roots[SORTED] = roots[FUTURE];
            sortedLevel = level + 2;
        }
        int outer = Math.max(leastOuter, sortedLevel);
        Overlays overlays = scheduler.overlays();
        store.makeRoom(store.writer(), 5, 0, stop);
        padFuture(overlays.open(roots[SORTED]), sortedLevel, outer, stop);
        scheduler.jump(Jump.Kind.STREAMS, FUTURE, outer, exponent, parity, stop);
        replaceRoot(flattenFuture(overlays, stop), outer - 1);
        roots[SORTED] = roots[FUTURE];
        sortedLevel = outer - 1;
    }

    /** Makes {@code node} the tree that a jump works on, with empty space added to raise its level. */
    private void padFuture(int node, int from, int to, Stop stop) {
        roots[FUTURE] = node;
        for (int padded = from; padded < to; padded++) {
            store.makeRoom(store.writer(), 5, 0, stop);
            roots[FUTURE] = pad(roots[FUTURE], padded, padded + 1);
        }
    }

    /**
     * Returns the result of a jump that used {@link Streams} as an ordinary tree, in which ships of opposite directions
     * are no longer stored separately.
     */
    private int flattenFuture(Overlays overlays, Stop stop) {
        long giveUpAt = store.collections() + PausingWriter.MOST_COLLECTIONS;
        while (store.collections() < giveUpAt) {
            store.makeRoom(store.writer(), 1, 1, stop);
            try {
                return overlays.flatten(roots[FUTURE]);
            } catch (PausingWriter.Pause pause) {
                stop.check();
            }
        }
        throw new StoreFull();
    }

    StreamPolicy policy() {
        return policy;
    }

    Scheduler scheduler() {
        return scheduler;
    }

    /** Frees everything except the present cells. It does not allocate. */
    void shed() {
        reader.forget();
        store.finishCollection(Stop.NEVER);
        scheduler.shed();
        roots[SORTED] = EMPTY;
        if (!holdsOnlyCells) {
            store.collectEverything();
            holdsOnlyCells = true;
        }
        editedBytes = arena.usedBytes();
    }

    /**
     * Makes an edit. Collecting garbage nodes in the middle of an edit would invalidate the handles in its local
     * variables. So if the edit runs out of room, garbage is collected and the edit starts again.
     */
    private void edit(int needed, EditKind kind, IntUnaryOperator change) {
        store.finishCollection(Stop.NEVER);
        policy.edited();
        try {
            if (tryEdit(needed, kind, change)) {
                return;
            }
        } catch (StoreFull | LimitExceededException noRoom) {
            // The edit is tried again below, after the garbage has been collected.
        }
        shed();
        try {
            if (!tryEdit(needed, kind, change)) {
                throw tooLargeToSave();
            }
        } catch (StoreFull noRoom) {
            throw store.full();
        }
    }

    /** Makes an edit, or returns false if the edited pattern might be too large for a snapshot. */
    private boolean tryEdit(int needed, EditKind kind, IntUnaryOperator change) {
        holdsOnlyCells = false;
        long before = arena.usedBytes();
        int changed = change.applyAsInt(pad(root(), level, needed));
        editedBytes = (kind == EditKind.REPLACES ? 0 : editedBytes) + arena.usedBytes() - before;
        if (kind != EditKind.REMOVES) {
            if (editedBytes > mostEditedBytes) {
                return false;
            }
            roomForCopy.borrow(editedBytes);
        }
        replaceRoot(changed, needed);
        return true;
    }

    private static LimitExceededException tooLargeToSave() {
        return new LimitExceededException("The cells could no longer be saved within the limit of this "
                + Heap.describe((double) Heap.SIZE) + " heap; raise it with -Xmx");
    }

    /**
     * Makes {@code node} the root, after removing as much empty border as possible. That adds at most one branch to the
     * store.
     */
    private void replaceRoot(int node, int nodeLevel) {
        int nw = arena.child(node, 0);
        int ne = arena.child(node, 1);
        int sw = arena.child(node, 2);
        int se = arena.child(node, 3);
        while (nodeLevel > MIN_ROOT_LEVEL && hasOnly(nw, 3) && hasOnly(ne, 2) && hasOnly(sw, 1) && hasOnly(se, 0)) {
            nw = arena.child(nw, 3);
            ne = arena.child(ne, 2);
            sw = arena.child(sw, 1);
            se = arena.child(se, 0);
            nodeLevel--;
        }
        if (nodeLevel > MAX_LEVEL) {
            throw new LimitExceededException(
                    "The pattern would grow wider than the limit of 2^" + MAX_LEVEL + " cells");
        }
        roots[PRESENT] = store.branch(nw, ne, sw, se);
        roots[SORTED] = EMPTY;
        level = nodeLevel;
    }

    private boolean hasOnly(int node, int quadrant) {
        return TreeWalk.hasOnly(arena, node, quadrant);
    }

    /**
     * Surrounds a root with empty space on all sides, to raise it from level {@code from} to level {@code to}. Each
     * level adds at most five branches to the store.
     */
    private int pad(int node, int from, int to) {
        for (int padded = from; padded < to; padded++) {
            int nw = withChild(EMPTY, 3, arena.child(node, 0));
            int ne = withChild(EMPTY, 2, arena.child(node, 1));
            int sw = withChild(EMPTY, 1, arena.child(node, 2));
            int se = withChild(EMPTY, 0, arena.child(node, 3));
            node = store.branch(nw, ne, sw, se);
        }
        return node;
    }

    private int withChild(int node, int quadrant, int child) {
        return store.branch(
                quadrant == 0 ? child : arena.child(node, 0),
                quadrant == 1 ? child : arena.child(node, 1),
                quadrant == 2 ? child : arena.child(node, 2),
                quadrant == 3 ? child : arena.child(node, 3));
    }

    private int withCell(int root, int rootLevel, long x, long y, int state) {
        LeafFormat format = store.format();
        int[] path = new int[rootLevel + 1];
        path[rootLevel] = root;
        for (int at = rootLevel; at > format.level(); at--) {
            path[at - 1] = arena.child(path[at], quadrant(at, rootLevel, x, y));
        }
        int leaf = path[format.level()];
        long[] words = {arena.word(leaf, 0), arena.word(leaf, 1), arena.word(leaf, 2), arena.word(leaf, 3)};
        format.setState(words, format.firstBit(x, y), state);
        int node = store.leaf(words);
        for (int at = format.level() + 1; at <= rootLevel; at++) {
            node = withChild(path[at], quadrant(at, rootLevel, x, y), node);
        }
        return node;
    }

    /**
     * Returns the quadrant to enter at this level, on the way down from the root to cell (x, y): 0 for NW, 1 for NE,
     * 2 for SW or 3 for SE. The root is centred on the origin, so there the signs of x and y decide. Below the root,
     * bit (level - 1) of each coordinate decides.
     */
    private static int quadrant(int level, int rootLevel, long x, long y) {
        // The level can exceed 64. Every bit of a coordinate above bit 63 would equal its sign bit, so read that one.
        int bit = Math.min(level - 1, Long.SIZE - 1);
        int quadrant = (int) (((x >> bit) & 1) + 2 * ((y >> bit) & 1));
        return level == rootLevel ? 3 - quadrant : quadrant;
    }
}
