package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_LEVEL;

import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.Combination;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.Nodes;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.support.Budget;

/**
 * Applies an edit: combines a tree of given cells with the tree in the store, as a {@link Blend} says. Squares that the
 * edit does not touch are reused, not copied.
 */
final class Blending implements Combination.Output {
    private static final int LIVE = 0;

    private final NodeStore store;
    private final Arena arena;
    private final LeafFormat format;
    private final Nodes given;
    private final Blend blend;
    private final int increase;
    private final long[] words = new long[Arena.LEAF_WORDS];

    /**
     * Prepares to write one bit plane of a pattern into the tree in {@code store}.
     *
     * @param increase {@link #LIVE} for the plane that says which cells are alive. For any other plane, the amount (1,
     *     2, 4 and so on) that a set bit adds to a cell's state.
     */
    private Blending(NodeStore store, Nodes given, Blend blend, int increase) {
        this.store = store;
        this.given = given;
        this.blend = blend;
        this.increase = increase;
        arena = store.arena();
        format = store.format();
    }

    /**
     * Combines {@code cells} with the tree at {@code root} and returns the new root, or throws {@link StoreFull}. The
     * root's {@code level} must be at least the level of the tree that holds {@code cells}.
     */
    static int apply(NodeStore store, int root, int level, Layers cells, Blend blend) {
        int blended = apply(store, root, level, cells.live(), blend, LIVE);
        for (int bit = 0; bit < cells.bits().size() && blend != Blend.ERASE; bit++) {
            blended = apply(store, blended, level, cells.bit(bit), blend, 1 << bit);
        }
        return blended;
    }

    private static int apply(NodeStore store, int root, int level, Quadtree cells, Blend blend, int increase) {
        Arena arena = store.arena();
        Blending output = new Blending(store, cells.nodes(), blend, increase);
        if (cells.isEmpty()) {
            return root;
        }
        return Combination.of(
                arena,
                q -> arena.child(root, q),
                level,
                cells,
                output,
                Budget.ofHeap(store.memory().stop()));
    }

    @Override
    public int whole(int present, int cells) {
        return cells == EMPTY || (present == EMPTY && (blend == Blend.ERASE || increase != LIVE))
                ? present
                : Combination.OPEN;
    }

    @Override
    public int leaf(int present, int cells) {
        if (format.hasStates()) {
            return packed(present, LEAF_LEVEL, cells, 0, 0);
        }
        for (int i = 0; i < Arena.LEAF_WORDS; i++) {
            words[i] = blend.applyAsLong(arena.word(present, i), given.word(cells, i));
        }
        return store.leaf(words);
    }

    @Override
    public int branch(int nw, int ne, int sw, int se) {
        return store.branch(nw, ne, sw, se);
    }

    /**
     * Blends part of a 16x16 leaf, {@code cells}, into the square {@code present}, and returns the new square. The part
     * starts at (left, top). It recurses because, with more than two states, the leaves of the store are smaller than
     * 16x16.
     */
    private int packed(int present, int level, int cells, int left, int top) {
        if (level > format.level()) {
            int half = 1 << (level - 1);
            return store.branch(
                    packed(arena.child(present, 0), level - 1, cells, left, top),
                    packed(arena.child(present, 1), level - 1, cells, left + half, top),
                    packed(arena.child(present, 2), level - 1, cells, left, top + half),
                    packed(arena.child(present, 3), level - 1, cells, left + half, top + half));
        }
        for (int i = 0; i < Arena.LEAF_WORDS; i++) {
            words[i] = arena.word(present, i);
        }
        for (int y = 0; y < format.side(); y++) {
            long row = (given.row(cells, top + y) >>> left) & ((1 << format.side()) - 1);
            for (; row != 0; row &= row - 1) {
                int first = format.firstBit(Long.numberOfTrailingZeros(row), y);
                int state = format.state(words[first >> 6], first);
                format.setState(
                        words, first, increase == LIVE ? blend.state(state, 1) : state == 0 ? 0 : state + increase);
            }
        }
        return store.leaf(words);
    }
}
