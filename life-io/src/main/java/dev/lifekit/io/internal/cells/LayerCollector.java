package dev.lifekit.io.internal.cells;

import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.support.Budget;
import java.util.ArrayList;
import java.util.List;

/** Collects cells with states, with a {@link CellCollector} for each tree of a {@link Layers}. Each cell comes once. */
public final class LayerCollector {
    private final Budget budget;
    private final CellCollector live;
    private final List<CellCollector> bits = new ArrayList<>();

    public LayerCollector(Budget budget) {
        this.budget = budget;
        live = new CellCollector(budget);
    }

    /** Call this before the first cell if cells may come out of reading order. That works only for cells in state 1. */
    public void expectAnyOrder() {
        live.expectAnyOrder();
    }

    public boolean isEmpty() {
        return live.isEmpty();
    }

    /** Puts the cells (x + i, y), for each set bit i, in state 1. */
    public void addWord(long x, long y, long cells) {
        live.addWord(x, y, cells);
    }

    /** Puts {@code count} cells from (x, y) rightwards in a state from 1 up. */
    public void addRun(long x, long y, long count, int state) {
        live.addRun(x, y, count);
        for (int rest = state - 1, bit = 0; rest != 0; rest >>= 1, bit++) {
            if (bit == bits.size()) {
                bits.add(new CellCollector(budget));
            }
            if ((rest & 1) != 0) {
                bits.get(bit).addRun(x, y, count);
            }
        }
    }

    /** Ends the collecting. */
    public Layers build() {
        return new Layers(live.build(), bits.stream().map(CellCollector::build).toList());
    }
}
