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
import org.jspecify.annotations.Nullable;

/** The cells of the present generation: the smallest centred root that holds them. A change that fails changes nothing. */
final class Plane {
    // Places among the store's roots.
    private static final int PRESENT = 0;
    private static final int FUTURE = 1;

    /**
     * Edits must leave room for a copy of the cells, so they may fill at most this share of the heap. Steps need no such rule,
     * since a jump holds the present and the future at once.
     */
    private static final double EDITABLE_HEAP = 0.35;

    /** What an edit does to the cells. One that only removes some is never refused for their size. */
    private enum Kind {
        ADDS,
        REMOVES,
        REPLACES
    }

    private final NodeStore store;
    private final Arena arena;
    private final Scheduler scheduler;
    private final Reader reader;
    private final long mostEditedBytes = (long) (Heap.SIZE * EDITABLE_HEAP);
    private final Budget roomForCopy = Budget.ofHeap();
    private int level;
    private long editedBytes; // what the last full collection kept, and what edits have added since
    private boolean holdsOnlyCells;

    /** Takes over an arena, and the cells of a root in it. */
    Plane(Setup setup, BaseCases baseCases, Arena arena, int root, int level) {
        this.arena = arena;
        this.level = level;
        store = new NodeStore(setup, LeafFormat.forStates(setup.dynamics().stateCount()), arena);
        store.roots()[PRESENT] = root;
        scheduler = new Scheduler(store, setup.memory(), baseCases);
        reader = new Reader(this, setup.memory(), setup.dynamics().stateCount());
        editedBytes = arena.usedBytes();
    }

    NodeStore store() {
        return store;
    }

    int root() {
        return store.roots()[PRESENT];
    }

    int level() {
        return level;
    }

    /** Whether every node of the arena is part of the present cells. */
    boolean holdsOnlyCells() {
        return holdsOnlyCells;
    }

    /** The means to read the cells, until they next change. */
    Reader reader() {
        store.finishCollection(Stop.NEVER);
        return reader.upToDate();
    }

    void set(long x, long y, int state) {
        long magnitudes = (x ^ (x >> 63)) | (y ^ (y >> 63));
        int needed = Math.max(level, Long.SIZE + 1 - Long.numberOfLeadingZeros(magnitudes));
        edit(needed, state == 0 ? Kind.REMOVES : Kind.ADDS, root -> withCell(root, needed, x, y, state));
    }

    void apply(Edit edit) {
        Layers wiped = edit.isReset() ? Layers.EMPTY : Layers.of(Fills.solid(edit.wiped()));
        int needed = Math.max(
                level, Math.max(edit.cells().live().level(), wiped.live().level()));
        Kind kind = edit.isReset() ? Kind.REPLACES : edit.births().isEmpty() ? Kind.REMOVES : Kind.ADDS;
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
    void jump(int exponent, int phase, Stop stop) {
        // The result is the centre half. The cells must stay in it, so they start in the centre quarter.
        int outer = Math.max(level + 2, exponent + 3);
        int[] roots = store.roots();
        holdsOnlyCells = false;
        store.finishCollection(stop);
        try {
            roots[FUTURE] = root();
            for (int padded = level; padded < outer; padded++) {
                store.makeRoom(store.writer(), 5, 0, stop);
                roots[FUTURE] = pad(roots[FUTURE], padded, padded + 1);
            }
            scheduler.jump(FUTURE, outer, exponent, phase, stop);
            store.makeRoom(store.writer(), 1, 0, stop);
            replaceRoot(roots[FUTURE], outer - 1);
        } finally {
            roots[FUTURE] = EMPTY;
        }
    }

    Scheduler scheduler() {
        return scheduler;
    }

    /** Keeps the cells and nothing else. It does not allocate. */
    void shed() {
        reader.forget();
        store.finishCollection(Stop.NEVER);
        scheduler.shed();
        if (!holdsOnlyCells) {
            store.collectEverything();
            holdsOnlyCells = true;
        }
        editedBytes = arena.usedBytes();
    }

    /** An edit holds handles in local variables, so one that runs out of room starts again after a collection. */
    private void edit(int needed, Kind kind, IntUnaryOperator change) {
        store.finishCollection(Stop.NEVER);
        if (tryEdit(needed, kind, change) != null) {
            shed();
            LimitExceededException refusal = tryEdit(needed, kind, change);
            if (refusal != null) {
                throw refusal;
            }
        }
    }

    /** Returns null if the edit is made, or else why it is not. */
    private @Nullable LimitExceededException tryEdit(int needed, Kind kind, IntUnaryOperator change) {
        holdsOnlyCells = false;
        long before = arena.usedBytes();
        try {
            int changed = change.applyAsInt(pad(root(), level, needed));
            editedBytes = (kind == Kind.REPLACES ? 0 : editedBytes) + arena.usedBytes() - before;
            if (kind != Kind.REMOVES) {
                if (editedBytes > mostEditedBytes) {
                    return tooLargeToSave();
                }
                roomForCopy.borrow(editedBytes);
            }
            replaceRoot(changed, needed);
            return null;
        } catch (StoreFull noRoom) {
            return store.full();
        } catch (LimitExceededException refusal) {
            return refusal;
        }
    }

    private static LimitExceededException tooLargeToSave() {
        return new LimitExceededException("The cells could no longer be saved within the limit of this "
                + Heap.describe((double) Heap.SIZE) + " heap; raise it with -Xmx");
    }

    /** Makes {@code node} the root, less its empty rim. That adds at most one branch. */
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
        store.roots()[PRESENT] = store.branch(nw, ne, sw, se);
        level = nodeLevel;
    }

    private boolean hasOnly(int node, int quadrant) {
        return TreeWalk.hasOnly(arena, node, quadrant);
    }

    /** Surrounds a centred root with empty space. Each level adds at most five branches. */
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

    /** Where a cell lies in the square of some level that holds it. The root is centred, which turns its quadrants round. */
    private static int quadrant(int level, int rootLevel, long x, long y) {
        int bit = Math.min(level - 1, Long.SIZE - 1); // above that, a coordinate is all sign
        int quadrant = (int) (((x >> bit) & 1) + 2 * ((y >> bit) & 1));
        return level == rootLevel ? 3 - quadrant : quadrant;
    }
}
