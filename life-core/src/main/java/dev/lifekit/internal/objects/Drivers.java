package dev.lifekit.internal.objects;

import dev.lifekit.Backend;
import dev.lifekit.Bounds;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.quadtree.QuadtreeBuilder;
import dev.lifekit.internal.rule.Dynamics;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.run.Settings;
import dev.lifekit.internal.space.PollingVisitor;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.space.Surface;
import java.math.BigInteger;

/** Makes and reads the universes that a search runs. */
public final class Drivers {
    /** A board with this many positions for each live cell is quicker to read as a list. */
    private static final double SPARSE_AREA = 4096;

    private Drivers() {}

    /** Returns an empty plane that steps on the calling thread, and skips no generation. */
    public static Driver onPlane(Dynamics dynamics, Backend backend) {
        return new Driver(new Settings(dynamics, Surface.PLANE, backend, false, 1, Runnable::run, Long.MAX_VALUE));
    }

    /** Returns a plane with these cells, at an odd or an even generation. */
    public static Driver holding(long[] cells, boolean odd, PlaneRule rule) {
        Driver plane = onPlane(rule.dynamics(), Backend.BIT_PARALLEL);
        plane.restore(Layers.of(Cells.toTree(cells)), odd ? BigInteger.ONE : BigInteger.ZERO);
        return plane;
    }

    /** Brings cells to life one by one, which for a few is quicker than building a tree. */
    public static void add(Driver plane, long[] cells) {
        for (long cell : cells) {
            plane.setState(Cells.x(cell), Cells.y(cell), 1);
        }
    }

    /** Returns a copy on another backend. */
    public static Driver copyOn(Backend backend, Driver universe) {
        Settings old = universe.settings();
        Driver copy = new Driver(new Settings(
                old.dynamics(),
                old.surface(),
                backend,
                old.skipCycles(),
                old.threads(),
                old.executor(),
                old.memoryLimit()));
        copy.restore(universe.snapshot(), universe.run().exactGeneration());
        return copy;
    }

    /** Returns a copy that is {@code generations} later. */
    public static Driver after(Driver universe, long generations) {
        Driver copy = universe.copy();
        copy.step(generations);
        return copy;
    }

    /** Returns a copy whose cells start at 0 in each infinite dimension, so that {@link Cells} can hold them. */
    public static Driver nearOrigin(Driver universe) {
        long dx = -firstColumn(universe);
        long dy = -firstRow(universe);
        Driver copy = new Driver(universe.settings());
        copy.restore(
                universe.snapshot().map(tree -> tree.translate(dx, dy)),
                universe.run().exactGeneration());
        return copy;
    }

    /** Steps a universe, and returns every cell that was alive at any time from start to finish. */
    public static Quadtree envelope(Driver universe, long generations) {
        QuadtreeBuilder envelope = new QuadtreeBuilder();
        RowVisitor adder = new PollingVisitor((x, y, cells, state) -> envelope.visit(x, y, cells), Interrupts::check);
        universe.scan(adder);
        for (long i = 0; i < generations; i++) {
            universe.step(1);
            universe.scan(adder);
        }
        return envelope.build();
    }

    /** The x that {@link #nearOrigin} moves to 0. */
    static long firstColumn(Driver universe) {
        return universe.settings().surface().width() == 0 ? bounds(universe).x() : 0;
    }

    /** The y that {@link #nearOrigin} moves to 0. */
    static long firstRow(Driver universe) {
        return universe.settings().surface().height() == 0 ? bounds(universe).y() : 0;
    }

    /** Does as {@link #nearOrigin} does, for reading every generation. That should cost by the cells and not by the board. */
    static Driver forWatching(Driver universe) {
        Driver moved = nearOrigin(universe);
        Surface surface = universe.settings().surface();
        boolean few = universe.population().doubleValue() * SPARSE_AREA < (double) surface.width() * surface.height();
        return few && !surface.hasLiveWalls() && Unfolding.sharesObjectsWithPlane(universe)
                ? copyOn(Backend.SPARSE, moved)
                : moved;
    }

    public static Bounds bounds(Driver universe) {
        return universe.bounds()
                .orElseThrow(() -> new ArithmeticException("A cell lies beyond the coordinate range of 2^61"));
    }

    public static boolean isBackgroundAlive(Driver universe) {
        return universe.settings().dynamics().isBackgroundAlive(universe.run().generation());
    }
}
