package dev.lifekit.internal.analysis.objects;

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
import dev.lifekit.internal.support.Budget;
import java.math.BigInteger;

/**
 * Makes and reads the universes that a search runs, each in the form of its {@link Driver}. A universe is charged to
 * the given budget until the universe or the budget is closed.
 */
public final class Universes {
    /**
     * A board counts as nearly empty if it has more than this many cells for each live cell. Its live cells are then
     * quickest to read from the sparse engine.
     */
    private static final double SPARSE_AREA = 4096;

    private Universes() {}

    /** Returns an empty universe on the plane. It steps on the calling thread, and does not look for cycles to skip. */
    public static Driver onPlane(Dynamics dynamics, Backend backend, Budget budget) {
        return Driver.empty(plane(dynamics, backend, budget), budget);
    }

    /**
     * Returns a universe on the plane that holds these cells, at generation 1 if {@code odd} and otherwise at 0. It
     * steps on the calling thread, and does not look for cycles to skip.
     */
    public static Driver holding(long[] cells, boolean odd, PlaneRule rule, Budget budget) {
        return Driver.holding(
                plane(rule.dynamics(), Backend.BIT_PARALLEL, budget),
                Layers.of(Cells.toTree(cells)),
                odd ? BigInteger.ONE : BigInteger.ZERO,
                budget);
    }

    private static Settings plane(Dynamics dynamics, Backend backend, Budget budget) {
        return new Settings(dynamics, Surface.PLANE, backend, false, 1, Runnable::run, budget.limit());
    }

    /** Sets cells to state 1, one at a time. For a few cells that is quicker than building a tree. */
    public static void add(Driver plane, long[] cells) {
        for (long cell : cells) {
            plane.setState(Cells.x(cell), Cells.y(cell), 1);
        }
    }

    public static Driver copyOn(Backend backend, Driver universe, Budget budget) {
        return Driver.holding(
                universe.settings().on(backend),
                universe.snapshot(budget),
                universe.run().exactGeneration(),
                budget);
    }

    /** Returns a copy of the universe, advanced by {@code generations}. */
    public static Driver after(Driver universe, long generations, Budget budget) {
        Driver copy = universe.copy(budget);
        copy.step(generations);
        return copy;
    }

    /**
     * Returns a copy whose cells are moved next to the origin, so that their coordinates fit the 32 bits that
     * {@link Cells} has. They are not moved along an axis on which the board is finite.
     */
    public static Driver nearOrigin(Driver universe, Budget budget) {
        return nearOrigin(universe.settings(), universe, budget);
    }

    private static Driver nearOrigin(Settings settings, Driver universe, Budget budget) {
        Layers moved = translated(universe.snapshot(budget), -firstColumn(universe), -firstRow(universe), budget);
        return Driver.holding(settings, moved, universe.run().exactGeneration(), budget);
    }

    static Layers translated(Layers cells, long dx, long dy, Budget budget) {
        try (Budget scope = budget.open()) {
            return cells.map(tree -> tree.translate(dx, dy, scope));
        }
    }

    /** Steps a universe, and returns every cell that was alive at any time from start to finish. */
    public static Quadtree envelope(Driver universe, long generations, Budget budget) {
        try (Budget scope = budget.open()) {
            QuadtreeBuilder envelope = new QuadtreeBuilder(scope);
            RowVisitor adder = new PollingVisitor((x, y, cells, state) -> envelope.visit(x, y, cells), budget.stop());
            universe.scan(adder);
            for (long i = 0; i < generations; i++) {
                universe.step(1);
                universe.scan(adder);
            }
            return envelope.build();
        }
    }

    /** Returns the left edge of the cells' bounding box, or 0 if the board has a finite width. */
    static long firstColumn(Driver universe) {
        return universe.settings().surface().width() == 0 ? bounds(universe).x() : 0;
    }

    /** Returns the top edge of the cells' bounding box, or 0 if the board has a finite height. */
    static long firstRow(Driver universe) {
        return universe.settings().surface().height() == 0 ? bounds(universe).y() : 0;
    }

    /**
     * Returns a copy that is moved to the origin by {@link #nearOrigin}, for a caller that will read the cells of every
     * generation. A board that is nearly empty is put on the sparse engine, so that the time of a read depends on the
     * population and not on the area.
     */
    static Driver forReading(Driver universe, Budget budget) {
        Surface surface = universe.settings().surface();
        boolean few = universe.population().doubleValue() * SPARSE_AREA < (double) surface.width() * surface.height();
        boolean listed = few && !surface.hasLiveWalls() && Unfolding.sharesObjectsWithPlane(universe);
        return nearOrigin(listed ? universe.settings().on(Backend.SPARSE) : universe.settings(), universe, budget);
    }

    public static Bounds bounds(Driver universe) {
        return universe.bounds()
                .orElseThrow(() -> new ArithmeticException("A cell lies beyond the coordinate range of 2^61"));
    }

    public static boolean isBackgroundAlive(Driver universe) {
        return universe.settings().dynamics().isBackgroundAlive(universe.run().generation());
    }
}
