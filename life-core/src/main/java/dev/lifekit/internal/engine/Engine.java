package dev.lifekit.internal.engine;

import dev.lifekit.Backend;
import dev.lifekit.Bounds;
import dev.lifekit.Kernel;
import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.quadtree.Snapshot;
import dev.lifekit.internal.render.Canvas;
import dev.lifekit.internal.space.CellSource;
import dev.lifekit.internal.space.Coordinates;
import dev.lifekit.internal.space.PollingVisitor;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.space.StateVisitor;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Hashing;
import dev.lifekit.internal.support.Stop;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;

/**
 * What a backend must do: hold cells and advance them. Arguments arrive checked, so every cell given is on the board, in
 * the coordinate range and in a state of the rule.
 *
 * <p>Any allocation may fail. A method that throws leaves the cells as they were, and the engine fit to go on. Scans
 * allocate nothing. The default methods read everything through them; an engine overrides those that it can do faster.
 */
public interface Engine extends CellSource {
    Backend backend();

    /**
     * Advances while {@link Run#wantsMore()}, reporting progress through {@link Run#completed}. It notices an interrupt
     * within a few tens of milliseconds. However it ends, the cells are those of the last generation reported.
     */
    void advance(Run run);

    int state(long x, long y);

    /** Puts a cell in another state than the one that it has. */
    void setState(long x, long y, int state);

    /** Makes all of the edit or none of it, at a cost that follows its size. */
    void apply(Edit edit);

    /** Lets go of whatever is spare or only remembered, because memory is short. It must work on a full heap. */
    void shed();

    /** Counts the live cells, at a cost that follows them and not all the space that they ever touched. */
    BigInteger population();

    /** Returns the bounding box on the same terms, or nothing if a cell lies beyond the coordinate range. */
    Optional<Bounds> bounds();

    default Kernel kernel() {
        return Kernel.NONE;
    }

    default String kernelReason() {
        return "the " + backend() + " backend has no choice of kernel";
    }

    /** Counts the cells of each state from 1 up. Element 0 means nothing. */
    default BigInteger[] populationByState(int stateCount) {
        long[] counts = new long[stateCount];
        scanStates(Coordinates.RANGE, (x, y, cells, state) -> counts[state] += Long.bitCount(cells));
        return Arrays.stream(counts).mapToObj(BigInteger::valueOf).toArray(BigInteger[]::new);
    }

    /** Whether every cell is in the coordinate range, without allocating. */
    default boolean isInRange() {
        return true;
    }

    /**
     * About the most memory that a {@link #snapshot} takes while it is made, for each byte that this engine is charged for. A leaf
     * takes 50 bytes, which is 0.6 of two buffers of bits. The rest is for collectors that waste much of a nearly full heap.
     */
    default double snapshotShare() {
        return 0.9;
    }

    /** Copies the cells. */
    default Layers snapshot(Budget budget) {
        return Snapshot.of(this, budget);
    }

    /** Colours the pixels that show live cells, without allocating. */
    default void paint(Canvas canvas) {
        canvas.paint(this);
    }

    /** A hash that is equal whenever this engine holds equal cells.  */
    default long fingerprint(Stop stop) {
        long[] sum = {0};
        StateVisitor hasher =
                (x, y, cells, state) -> sum[0] += Hashing.fold(Hashing.fold(x * Hashing.GOLDEN, y) + state, cells);
        scanStates(Coordinates.RANGE, new PollingVisitor(hasher, stop));
        return sum[0];
    }

    /** Does the one generation that {@code run} asks for, then visits what changed, unless it was interrupted. */
    default void advanceAndCompare(Run run, RowVisitor births, RowVisitor deaths) {
        Quadtree before = snapshot(Budget.ofHeap(run)).live();
        advance(run);
        visitChanges(before, snapshot(Budget.ofHeap(run)).live(), run, births, deaths);
    }

    static void visitChanges(Quadtree before, Quadtree after, Run run, RowVisitor births, RowVisitor deaths) {
        after.combine(before, Blend.ERASE, Budget.ofHeap(run)).scan(Coordinates.RANGE, births);
        before.combine(after, Blend.ERASE, Budget.ofHeap(run)).scan(Coordinates.RANGE, deaths);
    }
}
