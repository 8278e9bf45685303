package dev.lifekit.internal.run;

import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.LayersBuilder;
import dev.lifekit.internal.space.Coordinates;
import dev.lifekit.internal.space.PollingVisitor;
import dev.lifekit.internal.space.StateVisitor;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Stop;

/** Copies cells from one engine to another in batches, so that it needs little memory and can be stopped. */
final class Transfer implements StateVisitor {
    /** The number of leaves that are copied at a time. Copying them takes a few milliseconds. */
    private static final int BATCH_LEAVES = 1 << 12;

    /** Roughly the fewest bytes that a direct engine needs for a leaf, even one with few live cells. */
    private static final double EXPANDED_LEAF_BYTES = 64;

    private final Engine target;
    private LayersBuilder batch = new LayersBuilder(Budget.ofHeap());

    private Transfer(Engine target) {
        this.target = target;
    }

    /**
     * Estimates whether a direct engine could hold HashLife's cells in {@code bytes}. Simply trying to copy them could
     * use up all the memory.
     */
    static boolean canExpand(Engine hashLife, long bytes, Stop stop) {
        return hashLife.isInRange()
                && (hashLife.population().doubleValue() * EXPANDED_LEAF_BYTES <= bytes
                        || hashLife.snapshot(Budget.ofHeap(stop)).live().leafCount() * EXPANDED_LEAF_BYTES <= bytes);
    }

    /**
     * Copies all cells from {@code source} to {@code target}. If {@code stop} ends the copy early, {@code target} has
     * only some of them.
     */
    static void copy(Engine source, Engine target, Stop stop) {
        Transfer transfer = new Transfer(target);
        source.scanStates(Coordinates.RANGE, new PollingVisitor(transfer, stop));
        transfer.deliver();
    }

    @Override
    public void visit(long x, long y, long cells, int state) {
        batch.addNew(x, y, cells, state);
        if (batch.leafCount() >= BATCH_LEAVES) {
            deliver();
        }
    }

    private void deliver() {
        if (batch.leafCount() > 0) {
            target.apply(Edit.blend(batch.build(), Blend.OR));
            batch = new LayersBuilder(Budget.ofHeap());
        }
    }
}
