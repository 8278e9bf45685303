package dev.lifekit.internal.engine;

import dev.lifekit.Backend;
import dev.lifekit.Bounds;
import dev.lifekit.Kernel;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.quadtree.QuadtreeBuilder;
import dev.lifekit.internal.render.Canvas;
import dev.lifekit.internal.space.BoundingBox;
import dev.lifekit.internal.space.Coordinates;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.support.Hashing;
import java.math.BigInteger;
import java.util.Optional;

/**
 * What a backend must do: hold cells and advance them. Arguments arrive checked, so every cell given is on the board and
 * in the coordinate range. A method that throws {@code LimitExceededException} leaves the cells as they were.
 *
 * <p>The default methods read everything through {@link #scan}. An engine overrides those that it can do faster.
 */
public interface Engine extends Advancer {
    Backend backend();

    boolean isAlive(long x, long y);

    void set(long x, long y, boolean alive);

    /** Adds live cells to those already here. */
    void place(Quadtree cells);

    /** Visits each live cell of {@code area} once, and maybe others, without allocating. */
    void scan(Bounds area, RowVisitor visitor);

    default Kernel kernel() {
        return Kernel.NONE;
    }

    default String kernelReason() {
        return "the " + backend() + " backend has no choice of kernel";
    }

    default BigInteger population() {
        long[] count = {0};
        scan(Coordinates.RANGE, (x, y, cells) -> count[0] += Long.bitCount(cells));
        return BigInteger.valueOf(count[0]);
    }

    /** Returns the bounding box, or nothing if a cell lies beyond the coordinate range. */
    default Optional<Bounds> bounds() {
        BoundingBox box = new BoundingBox();
        scan(Coordinates.RANGE, box);
        return Optional.of(box.toBounds());
    }

    /** Whether every cell is in the coordinate range, without allocating. */
    default boolean isInRange() {
        return true;
    }

    default Quadtree snapshot() {
        QuadtreeBuilder builder = new QuadtreeBuilder();
        scan(Coordinates.RANGE, builder);
        return builder.build();
    }

    /** Colours the pixels that show live cells, without allocating. */
    default void paint(Canvas canvas) {
        scan(canvas.view().bounds(), canvas);
    }

    /** A hash that is equal whenever this engine holds equal cells. */
    default long fingerprint() {
        long[] sum = {0};
        scan(Coordinates.RANGE, (x, y, cells) -> sum[0] += Hashing.fold(Hashing.fold(x * Hashing.GOLDEN, y), cells));
        return sum[0];
    }

    /** Does the one generation that {@code run} asks for, then visits what changed, unless it was interrupted. */
    default void advanceAndCompare(Run run, RowVisitor births, RowVisitor deaths) {
        Quadtree before = snapshot();
        advance(run);
        Quadtree after = snapshot();
        after.combine(before, (now, then) -> now & ~then).scan(Coordinates.RANGE, births);
        after.combine(before, (now, then) -> then & ~now).scan(Coordinates.RANGE, deaths);
    }
}
