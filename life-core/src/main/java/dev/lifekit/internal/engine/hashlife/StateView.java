package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.quadtree.Nodes;
import java.util.function.IntPredicate;

/**
 * Shows the cells of some states, in an arena with packed leaves, as a two-state tree. A branch of 16x16 stands in for a leaf.
 * Unless every live state is shown, a square may have no cells and yet not be the empty one.
 */
final class StateView implements Nodes {
    private final Arena arena;
    private final LeafFormat format;

    /** 1 for each state that is shown, so that a cell takes no branch. */
    private final byte[] shown;

    /** The predicate is asked only about live states. */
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

    /** The state of a cell of a 16x16 square, whether it is shown or not. Only the low bits of the coordinates count. */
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
