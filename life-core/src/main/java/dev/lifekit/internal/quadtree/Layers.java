package dev.lifekit.internal.quadtree;

import static dev.lifekit.internal.quadtree.Nodes.LEAF_SIDE;

import dev.lifekit.Bounds;
import dev.lifekit.internal.space.CellSource;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.space.StateVisitor;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Hashing;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Immutable cells with states: one tree of the live cells, and one more for each bit of (state - 1) that is in use. So
 * a pattern in which every live cell has state 1 needs only one tree.
 *
 * @param bits tree i holds the live cells in which bit i of (state - 1) is set; the last is not empty
 */
public record Layers(Quadtree live, List<Quadtree> bits) implements CellSource {
    public static final Layers EMPTY = of(Quadtree.EMPTY);
    public static final int HIGHEST_STATE = 255;

    public Layers {
        int used = bits.size();
        while (used > 0 && bits.get(used - 1).isEmpty()) {
            used--;
        }
        bits = used == 0 ? List.of() : List.copyOf(bits.subList(0, used));
    }

    /**
     * Returns how many trees (bit planes) are needed to store cells with {@code stateCount} states: one for the live
     * cells, and one for each bit of (state - 1).
     */
    public static int countFor(int stateCount) {
        return 1 + Integer.SIZE - Integer.numberOfLeadingZeros(stateCount - 2);
    }

    public static Layers of(Quadtree live) {
        return new Layers(live, List.of());
    }

    /** Makes cells from a list of trees, in the order that {@link #trees} returns them. */
    public static Layers ofTrees(List<Quadtree> trees) {
        return new Layers(trees.get(0), trees.subList(1, trees.size()));
    }

    /** Returns the cells of {@code live}, all in {@code state}. */
    public static Layers of(Quadtree live, int state) {
        List<Quadtree> bits = new ArrayList<>();
        for (int rest = state - 1; rest > 0; rest >>= 1) {
            bits.add((rest & 1) == 0 ? Quadtree.EMPTY : live);
        }
        return new Layers(live, bits);
    }

    /** Returns the tree of the live cells, followed by the tree for each bit of (state - 1), lowest bit first. */
    public List<Quadtree> trees() {
        List<Quadtree> trees = new ArrayList<>(bits);
        trees.add(0, live);
        return trees;
    }

    /**
     * Returns a mask of the trees in which a cell of this state is stored. Bit i stands for tree i of {@link #trees}.
     */
    public static int treesHolding(int state) {
        return state == 0 ? 0 : 2 * (state - 1) + 1;
    }

    /** Whether some cell is in a state above 1. */
    public boolean hasStates() {
        return !bits.isEmpty();
    }

    public int state(long x, long y) {
        int state = live.isAlive(x, y) ? 1 : 0;
        for (int i = 0; i < bits.size() && state > 0; i++) {
            state += bits.get(i).isAlive(x, y) ? 1 << i : 0;
        }
        return state;
    }

    /** The highest state of any cell, or 0 if none is alive. */
    public int highestState() {
        int state = live.isEmpty() ? 0 : 1;
        Quadtree highest = live;
        for (int i = bits.size() - 1; i >= 0; i--) {
            Quadtree higher = highest.intersection(bits.get(i));
            if (!higher.isEmpty()) {
                highest = higher;
                state += 1 << i;
            }
        }
        return state;
    }

    /** Returns the cells that are in {@code state}, which must be 1 or more. */
    public Quadtree cellsIn(int state) {
        Quadtree cells = (state - 1) >> bits.size() == 0 ? live : Quadtree.EMPTY;
        for (int i = 0; i < bits.size(); i++) {
            cells = ((state - 1) & (1 << i)) == 0
                    ? cells.combine(bits.get(i), Blend.ERASE)
                    : cells.intersection(bits.get(i));
        }
        return cells;
    }

    /**
     * Applies {@code change} to the tree of every bit plane. It must move or select cells by their position alone, so
     * that each cell keeps its state.
     */
    public Layers map(UnaryOperator<Quadtree> change) {
        List<Quadtree> changed = new ArrayList<>();
        for (Quadtree bit : bits) {
            changed.add(change.apply(bit));
        }
        return new Layers(change.apply(live), changed);
    }

    public Layers blend(Layers given, Blend blend) {
        Quadtree alive = live.combine(given.live, blend);
        List<Quadtree> blended = new ArrayList<>();
        for (int i = 0; i < Math.max(bits.size(), given.bits.size()); i++) {
            Quadtree kept = bit(i).combine(given.live, Blend.ERASE);
            blended.add(kept.combine(given.bit(i).intersection(alive), Blend.OR));
        }
        return new Layers(alive, blended);
    }

    /** Returns the tree for one bit of (state - 1). It is empty if no cell uses that bit. */
    public Quadtree bit(int index) {
        return index < bits.size() ? bits.get(index) : Quadtree.EMPTY;
    }

    /** A 64-bit hash of the cells and their states. */
    public long digest() {
        long digest = live.digest();
        for (Quadtree bit : bits) {
            digest = Hashing.fold(digest, bit.digest());
        }
        return digest;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Layers that && live.equals(that.live) && bits.equals(that.bits);
    }

    @Override
    public int hashCode() {
        return (int) digest();
    }

    @Override
    public void scan(Bounds area, RowVisitor visitor) {
        live.scan(area, visitor);
    }

    @Override
    public void scanStates(Bounds area, StateVisitor visitor) {
        if (bits.isEmpty()) {
            live.scan(area, visitor);
            return;
        }
        int[] leaves = new int[bits.size()];
        long[] words = new long[bits.size()];
        live.scanLeaves(area, (x, y, leaf) -> {
            for (int i = 0; i < leaves.length; i++) {
                leaves[i] = bits.get(i).leafAt(x, y);
            }
            for (int row = 0; row < LEAF_SIDE; row++) {
                long cells = live.nodes().row(leaf, row);
                if (cells != 0) {
                    for (int i = 0; i < leaves.length; i++) {
                        words[i] = bits.get(i).nodes().row(leaves[i], row);
                    }
                    StateBits.split(x, y + row, cells, words, visitor);
                }
            }
        });
    }

    /** Visits the live cells with their states, from the top row down and each row from the left. */
    public void scanInRowOrder(StateVisitor visitor, Budget budget) {
        live.scanInRowOrder(hasStates() ? new StateRows(this, visitor, budget) : visitor, budget);
    }
}
