package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.quadtree.Nodes;
import java.util.function.IntPredicate;

/**
 * Presents a tree with many states as a tree with two, in which only the chosen states are alive. The real leaves are
 * smaller than 16x16, so here each branch of 16x16 cells acts as a leaf. If some live states are not chosen, a square
 * may have no live cells although its handle is not {@code EMPTY}.
 */
final class StateView implements Nodes {
    private final Arena arena;
    private final LeafFormat format;

    /** For each state, 1 if this view shows it as alive, and otherwise 0. Looking a state up here avoids an "if". */
    private final byte[] shown;

    /**
     * Makes a view in which the states that {@code shown} accepts are alive. The predicate is never asked about state
     * 0.
     */
    StateView(Arena arena, LeafFormat format, IntPredicate shown) {
        this.arena = arena;
        this.format = format;
        this.shown = new byte[1 << Math.min(Byte.SIZE, format.cellBits())];
        for (int state = 1; state < this.shown.length; state++) {
            this.shown[state] = (byte) (shown.test(state) ? 1 : 0);
        }
    }

    @Override
    public int child(int node, int quadrant) {
        return arena.child(node, quadrant);
    }

    @Override
    public long word(int square, int index) {
        int y = 4 * index;
        return row(square, y) | (row(square, y + 1) << 16) | (row(square, y + 2) << 32) | (row(square, y + 3) << 48);
    }

    @Override
    public long row(int square, int y) {
        long row = 0;
        for (int left = 0; left < LEAF_SIDE; left += format.side()) {
            int first = format.firstBit(0, y);
            long word = arena.word(leafAt(square, left, y), first >> 6);
            for (int x = 0; word != 0 && x < format.side(); x++) {
                row |= (long) shown[format.state(word, first + x * format.cellBits())] << (left + x);
            }
        }
        return row;
    }

    /**
     * The real state of a cell in a 16x16 square, whether or not this view shows that state as alive. The coordinates
     * are taken modulo 16.
     */
    int state(int square, long x, long y) {
        int first = format.firstBit(x, y);
        return format.state(arena.word(leafAt(square, x, y), first >> 6), first);
    }

    private int leafAt(int square, long x, long y) {
        int node = square;
        for (int bit = LEAF_LEVEL - 1; bit >= format.level(); bit--) {
            node = arena.child(node, (int) (((x >> bit) & 1) + 2 * ((y >> bit) & 1)));
        }
        return node;
    }
}
