package dev.lifekit.internal.objects;

import dev.lifekit.Bounds;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.space.Surface;
import java.math.BigInteger;
import java.util.Optional;

/** A state of a universe, to be recognised if it comes back, in place or moved along an infinite dimension. */
final class Moment {
    private final Layers cells;
    private final BigInteger population;
    private final Bounds bounds;
    private final boolean backgroundAlive;

    Moment(Driver universe) {
        cells = universe.snapshot();
        population = universe.population();
        bounds = Drivers.bounds(universe);
        backgroundAlive = Drivers.isBackgroundAlive(universe);
    }

    /** Tells how this state has come back in a universe {@code period} later, if it has. The cheap tests come first. */
    Optional<Recurrence> recurrenceIn(Driver universe, long period) {
        if (!universe.population().equals(population)
                || (population.signum() > 0 && Drivers.isBackgroundAlive(universe) != backgroundAlive)) {
            return Optional.empty();
        }
        Surface surface = universe.settings().surface();
        Bounds now = Drivers.bounds(universe);
        long dx = now.x() - bounds.x();
        long dy = now.y() - bounds.y();
        boolean same = now.width() == bounds.width()
                && now.height() == bounds.height()
                && (dx == 0 || surface.width() == 0)
                && (dy == 0 || surface.height() == 0)
                && universe.snapshot().equals(cells.map(tree -> tree.translate(dx, dy)));
        return same ? Optional.of(new Recurrence(0, period, dx, dy)) : Optional.empty();
    }
}
