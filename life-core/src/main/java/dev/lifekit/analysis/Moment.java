package dev.lifekit.analysis;

import dev.lifekit.Bounds;
import dev.lifekit.Pattern;
import dev.lifekit.Universe;

/** A state of a universe, to be recognised if it comes back, in place or moved along an infinite dimension. */
final class Moment {
    private final Pattern cells;
    private final long population;
    private final Bounds bounds;
    private final boolean backgroundAlive;

    Moment(Universe universe) {
        cells = universe.snapshot();
        population = cells.population();
        bounds = cells.bounds();
        backgroundAlive = universe.isBackgroundAlive();
    }

    /** The cheap tests come first, and nearly always decide. */
    boolean recursIn(Universe universe) {
        if (universe.population() != population
                || (population > 0 && universe.isBackgroundAlive() != backgroundAlive)) {
            return false;
        }
        Bounds now = universe.bounds();
        long dx = now.x() - bounds.x();
        long dy = now.y() - bounds.y();
        return now.width() == bounds.width()
                && now.height() == bounds.height()
                && (dx == 0 || universe.topology().width() == 0)
                && (dy == 0 || universe.topology().height() == 0)
                && universe.snapshot().equals(cells.translate(dx, dy));
    }
}
