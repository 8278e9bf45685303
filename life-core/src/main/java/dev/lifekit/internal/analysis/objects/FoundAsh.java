package dev.lifekit.internal.analysis.objects;

import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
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
    /**
     * One object, as it is at the first settled generation.
     *
     * @param cells its cells, relative to (x, y)
     * @param shift how far it moves in a period
     */
    @SuppressWarnings("ArrayRecordComponent") // the record's equals is never used
    public record PlacedObject(String apgcode, long x, long y, long[] cells, int period, int phase, long shift) {
        public Quadtree tree() {
            return Cells.toTree(cells).translate(x, y);
        }
    }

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
        return ashSearch.settle().flatMap(parts -> {
            long onset = ashSearch.onset(origin::copy, 0, parts);
            if (onset > limits.generations()) {
                return Optional.empty();
            }
            List<PlacedObject> objects = splitIntoObjects(parts, onset - ashSearch.elapsed(), universe, orbits, budget);
            return Optional.of(new FoundAsh(
                    onset, Universes.after(universe, onset, budget).snapshot(budget), objects, Quadtree.EMPTY));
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
        Quadtree counted = Cells.toTree(unfolding.fold(Part.cellsAt(parts, 0)))
                .translate(Universes.firstColumn(first), Universes.firstRow(first), budget);
        return new FoundAsh(
                cycle.onset(),
                cells,
                splitIntoObjects(parts, 0, first, orbits, budget),
                cells.live().combine(counted, Blend.ERASE, budget));
    }

    /**
     * Splits parts into objects, and gives them their true positions in {@code universe}. The parts were found in a
     * copy that {@link Universes#nearOrigin} had moved.
     */
    private static List<PlacedObject> splitIntoObjects(
            List<Part> parts, long time, Driver universe, Orbits orbits, Budget budget) {
        Unfolding unfolding = new Unfolding(universe.settings().surface(), budget);
        long x = Universes.firstColumn(universe);
        long y = Universes.firstRow(universe);
        IdentityHashMap<Orbit, Integer> firstPhases = new IdentityHashMap<>();
        List<PlacedObject> placed = new ArrayList<>();
        for (Part part : parts) {
            for (Orbits.NamedPart object : orbits.split(part.orbit())) {
                Orbit orbit = object.part().orbit();
                long[] cells = unfolding.fold(Cells.translate(object.part().cellsAt(time), part.anchor()));
                int phase =
                        Math.floorMod(time - firstPhases.computeIfAbsent(orbit, orbits::firstPhase), orbit.period());
                placed.add(new PlacedObject(
                        object.apgcode(), x, y, cells, orbit.period(), phase, orbit.offsetAt(orbit.period())));
            }
        }
        placed.sort(Comparator.comparingLong(object -> object.cells[0]));
        return placed;
    }
}
