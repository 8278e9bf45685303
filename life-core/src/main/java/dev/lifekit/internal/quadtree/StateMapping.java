package dev.lifekit.internal.quadtree;

import java.util.function.IntUnaryOperator;

/**
 * Replaces each state of a pattern's cells with another. It splits the cells into groups by one bit of their state at a
 * time, and skips empty groups, so a state that no cell has takes no time.
 */
public final class StateMapping {
    private StateMapping() {}

    /**
     * Returns the cells with new states. It calls {@code newState} for each state that occurs, in ascending order.
     * Where it gives 0, the cells are left out.
     */
    public static Layers apply(Layers cells, IntUnaryOperator newState) {
        return apply(cells, cells.live(), cells.bits().size(), 1, newState);
    }

    /**
     * Returns the cells of the tree {@code part} with their new states. {@code cells} holds their old states, which are
     * from {@code least} to {@code least + 2^bitsLeft - 1}. Each recursive call takes half of that range.
     */
    private static Layers apply(Layers cells, Quadtree part, int bitsLeft, int least, IntUnaryOperator newState) {
        if (part.isEmpty()) {
            return Layers.EMPTY;
        }
        if (bitsLeft == 0) {
            int state = newState.applyAsInt(least);
            return state == 0 ? Layers.EMPTY : Layers.of(part, state);
        }
        int bit = bitsLeft - 1;
        Layers lower = apply(cells, part.combine(cells.bit(bit), Blend.ERASE), bit, least, newState);
        Layers higher = apply(cells, part.intersection(cells.bit(bit)), bit, least + (1 << bit), newState);
        return lower.blend(higher, Blend.OR);
    }
}
