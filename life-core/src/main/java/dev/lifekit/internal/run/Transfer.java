package dev.lifekit.internal.run;

import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.quadtree.QuadtreeBuilder;
import dev.lifekit.internal.space.Coordinates;
import dev.lifekit.internal.space.RowVisitor;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/** Copies cells from one engine to another in parcels, so that it needs little memory and can be called off. */
final class Transfer implements RowVisitor {
    /** A few milliseconds of work. */
    private static final int PARCEL_LEAVES = 1 << 12;

    /** A pattern of this many leaves, each stored in this few bytes instead of 32, is not expanded unless that pays. */
    private static final double LARGE_LEAVES = 1 << 15;

    private static final double SHARED_LEAF_BYTES = 4;

    /** About what a steady engine takes for each leaf of a loose pattern. */
    private static final double EXPANDED_LEAF_BYTES = 256;

    private final Engine target;
    private final BooleanSupplier stop;
    private QuadtreeBuilder parcel = new QuadtreeBuilder();

    private Transfer(Engine target, BooleanSupplier stop) {
        this.target = target;
        this.stop = stop;
    }

    static boolean isLargeAndShared(Quadtree cells) {
        return cells.leafCount() >= LARGE_LEAVES && cells.bytes() < SHARED_LEAF_BYTES * cells.leafCount();
    }

    /** Whether HashLife's cells might fit a steady engine. Finding out by trying could take the whole memory. */
    static boolean canExpand(Engine hashLife, long memoryLimit) {
        if (!hashLife.isInRange()) {
            return false;
        }
        if (hashLife.population().doubleValue() * EXPANDED_LEAF_BYTES <= memoryLimit) {
            return true;
        }
        Quadtree cells = hashLife.snapshot();
        return !isLargeAndShared(cells) || cells.leafCount() * EXPANDED_LEAF_BYTES <= memoryLimit;
    }

    /** Returns false if asked to stop, when {@code target} has only some of the cells. */
    static boolean copy(Engine source, Engine target, BooleanSupplier stop) {
        Transfer transfer = new Transfer(target, stop);
        try {
            source.scan(Coordinates.RANGE, transfer);
        } catch (CancellationException calledOff) {
            return false;
        }
        transfer.deliver();
        return true;
    }

    @Override
    public void visit(long x, long y, long cells) {
        parcel.visit(x, y, cells);
        if (parcel.leafCount() >= PARCEL_LEAVES) {
            deliver();
            if (stop.getAsBoolean()) {
                throw new CancellationException();
            }
        }
    }

    private void deliver() {
        if (parcel.leafCount() > 0) {
            target.place(parcel.build());
            parcel = new QuadtreeBuilder();
        }
    }
}
