package dev.lifekit.internal.analysis.objects;

import dev.lifekit.Bounds;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.space.Surface;
import java.math.BigInteger;
import java.util.Optional;

/**
 * The population and bounding box of a universe at one generation, and whether its empty space is alive. They are quick
 * to read, and must be the same again if the universe is to repeat. {@link Moment} keeps the cells as well.
 */
public sealed class Outline permits Moment {
    private final BigInteger population;
    private final Bounds bounds;
    private final boolean backgroundAlive;

    public Outline(Driver universe) {
        population = universe.population();
        bounds = Universes.bounds(universe);
        backgroundAlive = Universes.isBackgroundAlive(universe);
    }

    /**
     * Tests whether {@code universe}, which is {@code period} generations later, has the same population and size of
     * bounding box as before, and its empty space is in the same state. If so, returns that period and how far the box
     * has moved. A move counts as a match only along an axis that has no edges.
     */
    public Optional<Recurrence> recurrenceIn(Driver universe, long period) {
        if (!universe.population().equals(population)
                || (population.signum() > 0 && Universes.isBackgroundAlive(universe) != backgroundAlive)) {
            return Optional.empty();
        }
        Surface surface = universe.settings().surface();
        Bounds now = Universes.bounds(universe);
        long dx = now.x() - bounds.x();
        long dy = now.y() - bounds.y();
        boolean same = now.width() == bounds.width()
                && now.height() == bounds.height()
                && (dx == 0 || surface.width() == 0)
                && (dy == 0 || surface.height() == 0);
        return same ? Optional.of(new Recurrence(0, period, dx, dy)) : Optional.empty();
    }
}
