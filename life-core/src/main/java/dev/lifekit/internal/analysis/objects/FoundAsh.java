package dev.lifekit.internal.analysis.objects;

import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import java.util.List;
import java.util.Optional;

/**
 * The ash that a universe settles into.
 *
 * @param cells all the cells at the {@code onset}, which is the first settled generation
 * @param objects the objects, in the reading order of their first cells
 * @param uncounted the cells that are in no object
 */
public record FoundAsh(long onset, Layers cells, List<PlacedObject> objects, Quadtree uncounted) {
    public static Optional<FoundAsh> find(Driver universe, Limits limits, Orbits orbits, Budget job) {
        try (Budget budget = job.open()) {
            return search(universe, limits, orbits, budget);
        }
    }

    private static Optional<FoundAsh> search(Driver universe, Limits limits, Orbits orbits, Budget budget) {
        if (!universe.settings().surface().isPlane()) {
            return new RecurrenceSearch(universe, limits, budget)
                    .runToEnd()
                    .map(cycle -> onBoard(universe, cycle, orbits, budget));
        }
        if (limits.populationOf(universe) < 0) {
            return Optional.empty();
        }
        Driver origin = Universes.nearOrigin(universe, budget);
        AshSearch ashSearch = new AshSearch(origin.copy(budget), orbits, limits, budget);
        Replay replay = new Replay(ashSearch, origin, budget);
        Optional<List<Part>> settled = Optional.empty();
        while (settled.isEmpty() && !ashSearch.hasGivenUp()) {
            replay.record();
            settled = ashSearch.settleBy(ashSearch.elapsed() + 1);
        }
        return settled.flatMap(parts -> {
            long onset = replay.onsetOf(parts);
            if (onset > limits.generations()) {
                return Optional.empty();
            }
            long time = onset - ashSearch.elapsed();
            Quadtree cells = Cells.toTree(Part.cellsAt(parts, time))
                    .translate(Universes.firstColumn(universe), Universes.firstRow(universe), budget);
            return Optional.of(new FoundAsh(
                    onset, Layers.of(cells), PlacedObject.allOf(parts, time, universe, orbits), Quadtree.EMPTY));
        });
    }

    /** Finds the objects in a universe that has entered a cycle, when its topology is not the plane. */
    public static FoundAsh onBoard(Driver universe, Recurrence cycle, Orbits orbits, Budget budget) {
        Driver first = Universes.after(universe, cycle.onset(), budget);
        Layers cells = first.snapshot(budget);
        if (!Unfolding.sharesObjectsWithPlane(first)) {
            return new FoundAsh(cycle.onset(), cells, List.of(), cells.live());
        }
        Driver moved = Universes.forReading(first, budget);
        Unfolding unfolding = new Unfolding(universe.settings().surface(), budget);
        List<Part> parts = unfolding
                .partsOfWhole(moved, orbits, cycle.period())
                .orElseGet(() -> unfolding.partsClearOfEdges(moved, orbits, cycle.period()));
        FoundObjects found = FoundObjects.of(parts, first, orbits, budget);
        return new FoundAsh(cycle.onset(), cells, found.objects(), found.unknown());
    }
}
