package dev.lifekit.internal.analysis.objects;

import dev.lifekit.Bounds;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import java.util.List;
import java.util.Optional;

/**
 * What a catalogue lists about a cycle.
 *
 * @param ruleRange the notations of the least and the greatest rule, or nothing if it has no such range
 */
public record Measures(
        long minPopulation,
        long maxPopulation,
        Bounds bounds,
        double heat,
        Quadtree rotor,
        Quadtree stator,
        long mod,
        String symmetry,
        List<String> ruleRange) {
    /** Leaves room in an int for cells that are turned on the hexagonal grid. */
    private static final long LONGEST_SIDE = 500_000_000;

    /** Runs one period of a universe that is in its cycle, unless its phases add up to over {@code mostCells}. */
    static Optional<Measures> of(Driver first, Recurrence cycle, long mostCells, Budget budget) {
        Bounds start = Drivers.bounds(first);
        if (Math.max(start.width(), start.height()) > LONGEST_SIDE) {
            return Optional.empty();
        }
        Meter meter = new Meter(Drivers.forWatching(first, budget), cycle, budget);
        for (long time = 0, total = 0; time < cycle.period(); time++) {
            total += meter.population();
            if (total > mostCells) {
                return Optional.empty();
            }
            meter.measureAndStep(time);
        }
        return Optional.of(meter.measuresAt(start));
    }
}
