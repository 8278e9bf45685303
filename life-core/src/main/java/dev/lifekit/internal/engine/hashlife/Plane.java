package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_LEVEL;
import static dev.lifekit.internal.quadtree.Nodes.MAX_LEVEL;
import static dev.lifekit.internal.quadtree.Nodes.MIN_ROOT_LEVEL;

import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.Fills;
import dev.lifekit.internal.quadtree.Nodes;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.quadtree.TreeWalk;
import dev.lifekit.internal.support.LongMemo;
import java.util.function.BooleanSupplier;

/** The cells of the present generation: the smallest centred root that holds them. A change that fails changes nothing. */
final class Plane {
    // Places among the store's roots, below the recursion's frames.
    private static final int PRESENT = 0;
    private static final int FUTURE = 1;

    private final NodeStore store;
    private final Arena arena;
    private final Recursion recursion;
    private int level = MIN_ROOT_LEVEL;

    Plane(NodeStore store, BaseCase baseCase) {
        this.store = store;
        arena = store.arena();
        recursion = new Recursion(store, baseCase, FUTURE + 1);
        store.reserveRoots(FUTURE + 1);
    }

    int root() {
        return store.roots()[PRESENT];
    }

    int level() {
        return level;
    }

    void set(long x, long y, boolean alive) {
        long magnitudes = (x ^ (x >> 63)) | (y ^ (y >> 63));
        int needed = Math.max(level, Long.SIZE + 1 - Long.numberOfLeadingZeros(magnitudes));
        edit(() -> {
            int quadrant = (x < 0 ? 0 : 1) + (y < 0 ? 0 : 2);
            int padded = pad(root(), level, needed);
            int changed = withCell(arena.child(padded, quadrant), needed - 1, x, y, alive);
            replaceRoot(withChild(padded, quadrant, changed), needed);
        });
    }

    void apply(Edit edit) {
        Quadtree cells = edit.cells().live();
        Quadtree wiped = edit.isReset() ? Quadtree.EMPTY : Fills.solid(edit.wiped());
        int needed = Math.max(level, Math.max(cells.level(), wiped.level()));
        edit(() -> {
            int kept = edit.isReset() ? EMPTY : blend(pad(root(), level, needed), wiped, needed, Blend.ERASE);
            replaceRoot(blend(kept, cells, needed, edit.blend()), needed);
        });
    }

    private int blend(int node, Quadtree cells, int nodeLevel, Blend blend) {
        int given = pad(copy(cells.nodes(), cells.root(), cells.level(), new LongMemo()), cells.level(), nodeLevel);
        return blend(node, given, nodeLevel, blend, new LongMemo());
    }

    /**
     * Advances by 2^exponent generations.
     *
     * @throws Abandoned if asked to stop, or if there is no room
     */
    void jump(int exponent, BooleanSupplier stop) {
        // The result is the centre half. The cells must stay in it, so they start in the centre quarter.
        int outer = Math.max(level + 2, exponent + 3);
        store.finishCompaction(stop);
        try {
            store.roots()[FUTURE] = root();
            for (int padded = level; padded < outer; padded++) {
                requireRoom(stop);
                store.roots()[FUTURE] = pad(store.roots()[FUTURE], padded, padded + 1);
            }
            int result = recursion.jump(store.roots()[FUTURE], outer, exponent, stop);
            store.roots()[FUTURE] = result;
            requireRoom(stop);
            replaceRoot(store.roots()[FUTURE], outer - 1);
        } finally {
            store.roots()[FUTURE] = EMPTY;
        }
    }

    private void requireRoom(BooleanSupplier stop) {
        if (store.hasRoom(1)) {
            store.finishUpkeep(stop);
        } else {
            store.makeRoom(1, stop);
        }
    }

    /** An edit holds handles in local variables, so one that runs out of room starts again after a collection. */
    private void edit(Runnable change) {
        store.finishCompaction(NodeStore.NEVER_STOP);
        try {
            change.run();
        } catch (Abandoned first) {
            store.collectEverything();
            try {
                change.run();
            } catch (Abandoned second) {
                throw store.full();
            }
        }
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

    private int withCell(int node, int nodeLevel, long x, long y, boolean alive) {
        if (nodeLevel == LEAF_LEVEL) {
            long[] words = {arena.word(node, 0), arena.word(node, 1), arena.word(node, 2), arena.word(node, 3)};
            int cell = (int) (16 * (y & 15) + (x & 15));
            words[cell >> 6] = alive ? words[cell >> 6] | (1L << cell) : words[cell >> 6] & ~(1L << cell);
            return store.leaf(words[0], words[1], words[2], words[3]);
        }
        int bit = Math.min(nodeLevel - 1, Long.SIZE - 1); // above that, a coordinate is all sign
        int quadrant = (int) (((x >> bit) & 1) + 2 * ((y >> bit) & 1));
        return withChild(node, quadrant, withCell(arena.child(node, quadrant), nodeLevel - 1, x, y, alive));
    }

    private int copy(Nodes source, int node, int nodeLevel, LongMemo copied) {
        if (node == EMPTY) {
            return EMPTY;
        }
        if (nodeLevel == LEAF_LEVEL) {
            return store.leaf(source.word(node, 0), source.word(node, 1), source.word(node, 2), source.word(node, 3));
        }
        long known = copied.get(node, 0);
        if (known != LongMemo.UNKNOWN) {
            return (int) known;
        }
        int nw = copy(source, source.child(node, 0), nodeLevel - 1, copied);
        int ne = copy(source, source.child(node, 1), nodeLevel - 1, copied);
        int sw = copy(source, source.child(node, 2), nodeLevel - 1, copied);
        int se = copy(source, source.child(node, 3), nodeLevel - 1, copied);
        return (int) copied.put(node, 0, store.branch(nw, ne, sw, se));
    }

    private int blend(int a, int b, int nodeLevel, Blend blend, LongMemo blended) {
        if (a == EMPTY || b == EMPTY) {
            return a == EMPTY && blend != Blend.ERASE ? b : a;
        }
        if (nodeLevel == LEAF_LEVEL) {
            return store.leaf(word(a, b, 0, blend), word(a, b, 1, blend), word(a, b, 2, blend), word(a, b, 3, blend));
        }
        long known = blended.get(a, b);
        if (known != LongMemo.UNKNOWN) {
            return (int) known;
        }
        int nw = blend(arena.child(a, 0), arena.child(b, 0), nodeLevel - 1, blend, blended);
        int ne = blend(arena.child(a, 1), arena.child(b, 1), nodeLevel - 1, blend, blended);
        int sw = blend(arena.child(a, 2), arena.child(b, 2), nodeLevel - 1, blend, blended);
        int se = blend(arena.child(a, 3), arena.child(b, 3), nodeLevel - 1, blend, blended);
        return (int) blended.put(a, b, store.branch(nw, ne, sw, se));
    }

    private long word(int a, int b, int word, Blend blend) {
        return blend.applyAsLong(arena.word(a, word), arena.word(b, word));
    }
}
