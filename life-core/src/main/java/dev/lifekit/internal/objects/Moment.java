package dev.lifekit.internal.objects;

import dev.lifekit.Bounds;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.space.Surface;
import java.math.BigInteger;

/** A state of a universe, to be recognised if it comes back, in place or moved along an infinite dimension. */
public final class Moment {
    private final Layers cells;
    private final BigInteger population;
    private final Bounds bounds;
    private final boolean backgroundAlive;

    public Moment(Driver universe) {
        cells = universe.snapshot();
        population = universe.population();
        bounds = Drivers.bounds(universe);
        backgroundAlive = Drivers.isBackgroundAlive(universe);
    }

    /** The cheap tests come first, and nearly always decide. */
    public boolean recursIn(Driver universe) {
        if (!universe.population().equals(population)
                || (population.signum() > 0 && Drivers.isBackgroundAlive(universe) != backgroundAlive)) {
            return false;
        }
        Surface surface = universe.settings().surface();
        Bounds now = Drivers.bounds(universe);
        long dx = now.x() - bounds.x();
        long dy = now.y() - bounds.y();
        return now.width() == bounds.width()
                && now.height() == bounds.height()
                && (dx == 0 || surface.width() == 0)
                && (dy == 0 || surface.height() == 0)
                && universe.snapshot().equals(cells.map(tree -> tree.translate(dx, dy)));
    }
}
