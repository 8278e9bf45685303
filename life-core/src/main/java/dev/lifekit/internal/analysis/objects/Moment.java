package dev.lifekit.internal.analysis.objects;

import dev.lifekit.Bounds;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Budget;
import java.math.BigInteger;
import java.util.Optional;

/** A state of a universe, to be recognised if it comes back, in place or moved along an infinite dimension. */
public final class Moment {
    private final Budget budget;
    private final Layers cells;
    private final BigInteger population;
    private final Bounds bounds;
    private final boolean backgroundAlive;

    public Moment(Driver universe, Budget budget) {
        this.budget = budget;
        cells = universe.snapshot(budget);
        population = universe.population();
        bounds = Drivers.bounds(universe);
        backgroundAlive = Drivers.isBackgroundAlive(universe);
    }

    /** Tells how this state has come back in a universe {@code period} later, if it has. The cheap tests come first. */
    public Optional<Recurrence> recurrenceIn(Driver universe, long period) {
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
                && universe.snapshot(budget).equals(Drivers.translated(cells, dx, dy, budget));
        return same ? Optional.of(new Recurrence(0, period, dx, dy)) : Optional.empty();
    }
}
