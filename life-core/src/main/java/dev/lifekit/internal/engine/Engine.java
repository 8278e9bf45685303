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
import dev.lifekit.internal.space.RowChangeVisitor;
import dev.lifekit.internal.space.StateVisitor;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Hashing;
import dev.lifekit.internal.support.Stop;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;

/**
 * What a backend must do: hold cells and advance them. Callers have already checked the arguments, so every cell given
 * is on the board, in the coordinate range and in a state of the rule.
 *
 * <p>Any allocation may fail. A method that throws leaves the cells as they were, and the engine still usable. The scan
 * methods allocate nothing. The default methods read the cells by scanning, and an engine overrides any that it can do
 * faster.
 */
public interface Engine extends CellSource {
    Backend backend();

    /**
     * Advances while {@link Run#wantsMore()}, reporting progress through {@link Run#completed}. It notices an interrupt
     * within a few tens of milliseconds. However it ends, the cells are those of the last generation reported.
     */
    void advance(Run run);

    int state(long x, long y);

    /** Sets the state of a cell. The new state must differ from the present one. */
    void setState(long x, long y, int state);

    /** Makes all of the edit or none of it. The time depends on the size of the edit, not of the universe. */
    void apply(Edit edit);

    /** Frees spare buffers and caches, because memory is short. This method must work on a full heap. */
    void shed();

    /**
     * Counts the live cells. The time must depend on the present cells, not on all the space that cells have ever
     * covered.
     */
    BigInteger population();

    /**
     * Returns the bounding box, or nothing if a cell lies beyond the coordinate range. The time must depend on the
     * present cells, not on all the space that cells have ever covered.
     */
    Optional<Bounds> bounds();

    default Kernel kernel() {
        return Kernel.NONE;
    }

    default String kernelReason() {
        return "the " + backend() + " backend has no choice of kernel";
    }

    /** Returns the number of cells in each state, indexed by state. Element 0, for dead cells, has no meaning. */
    default BigInteger[] populationByState(int stateCount) {
        long[] counts = new long[stateCount];
        scanStates(Coordinates.RANGE, (x, y, cells, state) -> counts[state] += Long.bitCount(cells));
        return Arrays.stream(counts).mapToObj(BigInteger::valueOf).toArray(BigInteger[]::new);
    }

    /** Whether every cell is in the coordinate range. This method must not allocate memory. */
    default boolean isInRange() {
        return true;
    }

    /**
     * Estimates the memory needed to make a {@link #snapshot}, as a multiple of the memory that this engine holds. A
     * typical snapshot needs 0.6. The default is higher, because some garbage collectors waste space in a nearly full
     * heap.
     */
    default double snapshotShare() {
        return 0.9;
    }

    /** Returns an immutable copy of the cells, whose memory is charged to {@code budget}. */
    default Layers snapshot(Budget budget) {
        return Snapshot.of(this, budget);
    }

    /** Colours the pixels that show live cells, without allocating. */
    default void paint(Canvas canvas) {
        canvas.paint(this);
    }

    /** Returns a hash of the cells. It is the same whenever this engine holds the same cells. */
    default long fingerprint(Stop stop) {
        long[] sum = {0};
        StateVisitor hasher =
                (x, y, cells, state) -> sum[0] += Hashing.fold(Hashing.fold(x * Hashing.GOLDEN, y) + state, cells);
        scanStates(Coordinates.RANGE, new PollingVisitor(hasher, stop));
        return sum[0];
    }

    /**
     * Advances by one generation and then, unless it was interrupted, visits the cells that changed. {@code run} must
     * be a step of exactly one generation.
     *
     * @param withStates false to treat every live state as state 1, so that only births and deaths are visited
     */
    default void advanceAndCompare(Run run, boolean withStates, RowChangeVisitor changes) {
        Layers before = snapshot(Budget.ofHeap(run));
        advance(run);
        Layers after = snapshot(Budget.ofHeap(run));
        if (!withStates) {
            after.live()
                    .combine(before.live(), Blend.ERASE, Budget.ofHeap(run))
                    .scan(Coordinates.RANGE, (x, y, cells) -> changes.visit(x, y, cells, 0, 1));
            before.live()
                    .combine(after.live(), Blend.ERASE, Budget.ofHeap(run))
                    .scan(Coordinates.RANGE, (x, y, cells) -> changes.visit(x, y, cells, 1, 0));
            return;
        }
        Quadtree changed = before.live().combine(after.live(), Blend.XOR, Budget.ofHeap(run));
        for (int bit = 0; bit < Math.max(before.bits().size(), after.bits().size()); bit++) {
            Quadtree inThisBit = before.bit(bit).combine(after.bit(bit), Blend.XOR, Budget.ofHeap(run));
            changed = changed.combine(inThisBit, Blend.OR, Budget.ofHeap(run));
        }
        changed.scan(Coordinates.RANGE, (left, y, cells) -> {
            for (; cells != 0; cells &= cells - 1) {
                long x = left + Long.numberOfTrailingZeros(cells);
                changes.visit(x, y, 1, before.state(x, y), after.state(x, y));
            }
        });
    }
}
