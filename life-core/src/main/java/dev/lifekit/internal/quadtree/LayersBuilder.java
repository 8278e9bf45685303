package dev.lifekit.internal.quadtree;

import dev.lifekit.internal.space.StateVisitor;
import dev.lifekit.internal.support.Budget;
import java.util.ArrayList;
import java.util.List;

/** Collects cells with states, in any order. A cell that is given twice keeps the later state. */
public final class LayersBuilder implements StateVisitor {
    private final Budget budget;
    private final QuadtreeBuilder live;
    private final List<QuadtreeBuilder> bits = new ArrayList<>();

    public LayersBuilder(Budget budget) {
        this.budget = budget;
        live = new QuadtreeBuilder(budget);
    }

    /** Puts the cells (x + i, y), for each set bit i, in {@code state}. Here that may be 0. */
    @Override
    public void visit(long x, long y, long cells, int state) {
        int rest = Math.max(state - 1, 0);
        live.set(x, y, cells, state != 0);
        for (int i = 0; i < bits.size(); i++) {
            if ((rest & (1 << i)) == 0) {
                bits.get(i).set(x, y, cells, false);
            }
        }
        setBits(x, y, cells, rest);
    }

    /** Does the same faster, for live cells that have not been given before. */
    public void addNew(long x, long y, long cells, int state) {
        live.set(x, y, cells, true);
        setBits(x, y, cells, state - 1);
    }

    private void setBits(long x, long y, long cells, int rest) {
        while (rest >> bits.size() != 0) {
            bits.add(new QuadtreeBuilder(budget));
        }
        for (; rest != 0; rest &= rest - 1) {
            bits.get(Integer.numberOfTrailingZeros(rest)).set(x, y, cells, true);
        }
    }

    /** How many 16x16 leaves all the trees have so far. Each takes about 100 bytes until they are built. */
    public int leafCount() {
        int count = live.leafCount();
        for (int i = 0; i < bits.size(); i++) {
            count += bits.get(i).leafCount();
        }
        return count;
    }

    public Layers build() {
        List<Quadtree> built = new ArrayList<>();
        for (QuadtreeBuilder bit : bits) {
            built.add(bit.build());
        }
        return new Layers(live.build(), built);
    }
}
