package dev.lifekit.internal.analysis.objects;

import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import java.util.List;

/**
 * The objects that a universe is made of at its present generation.
 *
 * @param objects the objects, in the reading order of their first cells
 * @param unknown the cells that are in no object
 */
public record FoundObjects(List<PlacedObject> objects, Quadtree unknown) {
    /** Finds the objects whose periods are at most {@code longestPeriod}. */
    public static FoundObjects in(Driver universe, long longestPeriod, Orbits orbits, Budget budget) {
        if (!Unfolding.sharesObjectsWithPlane(universe)) {
            return new FoundObjects(List.of(), universe.snapshot(budget).live());
        }
        Unfolding unfolding = new Unfolding(universe.settings().surface(), budget);
        long[] flat = unfolding.flatCells(Cells.of(Universes.nearOrigin(universe, budget), budget));
        List<Part> parts =
                new PartFinder(orbits, Universes.isBackgroundAlive(universe), budget).partsOf(flat, longestPeriod);
        return of(
                parts.stream()
                        .filter(part -> part.orbit().moves() || unfolding.staysOnBoard(part))
                        .toList(),
                universe,
                orbits,
                budget);
    }

    /**
     * Splits parts into objects, and finds the cells of {@code universe} that are in none of them. The parts'
     * coordinates must be relative to {@link Universes#firstColumn} and {@link Universes#firstRow}.
     */
    static FoundObjects of(List<Part> parts, Driver universe, Orbits orbits, Budget budget) {
        Unfolding unfolding = new Unfolding(universe.settings().surface(), budget);
        Quadtree known = Cells.toTree(unfolding.fold(Part.cellsAt(parts, 0)))
                .translate(Universes.firstColumn(universe), Universes.firstRow(universe), budget);
        return new FoundObjects(
                PlacedObject.allOf(parts, 0, universe, orbits),
                universe.snapshot(budget).live().combine(known, Blend.ERASE, budget));
    }
}
