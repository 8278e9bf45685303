package dev.lifekit.internal.analysis.objects;

import dev.lifekit.Bounds;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import java.util.List;
import java.util.Optional;

/**
 * The measurements that a catalogue of patterns lists for a still life, oscillator or spaceship. The public class
 * {@code Figures} says what each one means.
 *
 * @param ruleRange the notations of the two rules with the fewest and the most births and survivals under which the
 *     cycle is the same. The list is empty unless the rule is Life-like and the topology is the plane.
 */
public record CycleFigures(
        long minPopulation,
        long maxPopulation,
        Bounds bounds,
        double heat,
        Quadtree rotor,
        Quadtree stator,
        long mod,
        String symmetry,
        List<String> ruleRange) {
    /**
     * The greatest width or height of a pattern that is measured. Rotating a pattern on the hexagonal grid can double
     * its coordinates, and they must still fit in an int.
     */
    private static final long LONGEST_SIDE = 500_000_000;

    /**
     * Runs and measures one period of a universe that is already in its cycle. Returns nothing if the phases add up to
     * more than {@code mostCells}, or if the pattern is too wide.
     */
    static Optional<CycleFigures> of(Driver first, Recurrence cycle, long mostCells, Budget budget) {
        Bounds start = Universes.bounds(first);
        if (Math.max(start.width(), start.height()) > LONGEST_SIDE) {
            return Optional.empty();
        }
        FigureCollector collector = new FigureCollector(Universes.forReading(first, budget), cycle, budget);
        for (long time = 0, total = 0; time < cycle.period(); time++) {
            total += collector.population();
            if (total > mostCells) {
                return Optional.empty();
            }
            collector.measureAndStep(time);
        }
        return Optional.of(collector.figuresAt(start));
    }
}
