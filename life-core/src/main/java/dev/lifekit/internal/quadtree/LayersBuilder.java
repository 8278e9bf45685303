package dev.lifekit.internal.quadtree;

import dev.lifekit.internal.space.StateVisitor;
import dev.lifekit.internal.support.Budget;
import java.util.ArrayList;
import java.util.List;

/** Collects cells with states, using one {@link QuadtreeBuilder} for each tree of a {@link Layers}. */
public final class LayersBuilder implements StateVisitor {
    private final Budget budget;
    private final boolean inRowOrder;
    private final QuadtreeBuilder live;
    private final List<QuadtreeBuilder> bits = new ArrayList<>();

    /** Makes a builder that takes cells in any order. */
    public LayersBuilder(Budget budget) {
        this(budget, false);
    }

    private LayersBuilder(Budget budget, boolean inRowOrder) {
        this.budget = budget;
        this.inRowOrder = inRowOrder;
        live = new QuadtreeBuilder(budget, inRowOrder);
    }

    /**
     * Returns a builder that is faster and takes less memory, for cells that come row by row and each row from the
     * left. It cannot change a cell that it already has, so give it cells with {@link #addNew} and not with
     * {@link #visit}.
     */
    public static LayersBuilder inRowOrder(Budget budget) {
        return new LayersBuilder(budget, true);
    }

    /**
     * Puts the cells (x + i, y), for each set bit i, in {@code state}, replacing any state that they had. Unlike other
     * visitors, this one accepts state 0, which removes the cells.
     */
    @Override
    public void visit(long x, long y, long cells, int state) {
        int rest = Math.max(state - 1, 0);
        live.set(x, y, cells, state != 0);
        for (int i = 0; i < bits.size(); i++) {
            if ((rest & (1 << i)) == 0) {
                bits.get(i).set(x, y, cells, false);
            }
        }
        raiseState(x, y, cells, rest + 1);
    }

    /**
     * Adds the cells (x + i, y), for each set bit i, in {@code state}. It is faster than {@link #visit} because it does
     * not erase old states. So it must not be used on a cell that already has a state above 1.
     */
    public void addNew(long x, long y, long cells, int state) {
        live.visit(x, y, cells);
        raiseState(x, y, cells, state);
    }

    /**
     * Sets the state of the cells (x + i, y), for each set bit i, without adding them to the tree of live cells. The
     * caller must do that separately, before or after, as by calling {@link #addNew} with state 1.
     */
    public void raiseState(long x, long y, long cells, int state) {
        int rest = state - 1;
        while (rest >> bits.size() != 0) {
            bits.add(new QuadtreeBuilder(budget, inRowOrder));
        }
        for (; rest != 0; rest &= rest - 1) {
            bits.get(Integer.numberOfTrailingZeros(rest)).visit(x, y, cells);
        }
    }

    /**
     * How many 16x16 leaves all the trees have so far. If cells come in any order, each leaf takes about 100 bytes
     * until the trees are built.
     */
    public int leafCount() {
        int count = live.leafCount();
        for (int i = 0; i < bits.size(); i++) {
            count += bits.get(i).leafCount();
        }
        return count;
    }

    /**
     * How many 16x16 leaves hold live cells. For a builder from {@link #inRowOrder(Budget)}, the number may be too low
     * until {@link #build} has been called.
     */
    public int liveLeafCount() {
        return live.leafCount();
    }

    public Layers build() {
        List<Quadtree> built = new ArrayList<>();
        for (QuadtreeBuilder bit : bits) {
            built.add(bit.build());
        }
        return new Layers(live.build(), built);
    }
}
