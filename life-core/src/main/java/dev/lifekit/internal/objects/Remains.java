package dev.lifekit.internal.objects;

import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.run.Driver;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/**
 * What a universe settles into.
 *
 * @param cells all the cells at the onset
 * @param objects in reading order
 * @param uncounted the cells that are in no object
 */
public record Remains(long onset, Layers cells, List<Member> objects, Quadtree uncounted) {
    /**
     * An object as it is at the onset.
     *
     * @param cells as seen from (x, y)
     * @param shift how far it moves in a period
     */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    public record Member(String apgcode, long x, long y, long[] cells, int period, int phase, long shift) {
        public Quadtree tree() {
            return Cells.toTree(cells).translate(x, y);
        }
    }

    public static Optional<Remains> find(Driver universe, Limits limits, Orbits orbits) {
        if (!universe.settings().surface().isPlane()) {
            return new RecurrenceSearch(universe, limits).runToEnd().map(cycle -> onBoard(universe, cycle, orbits));
        }
        if (limits.populationOf(universe) < 0) {
            return Optional.empty();
        }
        Driver origin = Drivers.nearOrigin(universe);
        Settler settler = new Settler(origin.copy(), orbits, limits);
        return settler.settle().flatMap(parts -> {
            long onset = settler.onset(origin::copy, 0, parts);
            if (onset > limits.generations()) {
                return Optional.empty();
            }
            List<Member> objects = members(parts, onset - settler.elapsed(), universe, orbits);
            return Optional.of(new Remains(onset, Drivers.after(universe, onset).snapshot(), objects, Quadtree.EMPTY));
        });
    }

    /** Finds the objects in the cycle of a universe that is not the plane. */
    public static Remains onBoard(Driver universe, Recurrence cycle, Orbits orbits) {
        Driver first = Drivers.after(universe, cycle.onset());
        Layers cells = first.snapshot();
        if (!Unfolding.sharesObjectsWithPlane(first)) {
            return new Remains(cycle.onset(), cells, List.of(), cells.live());
        }
        Driver moved = Drivers.forWatching(first);
        Unfolding unfolding = new Unfolding(universe.settings().surface());
        List<Part> parts = unfolding
                .explain(moved, orbits, cycle.period())
                .orElseGet(() -> unfolding.partsClearOfEdges(moved, orbits, cycle.period()));
        Quadtree counted = Cells.toTree(unfolding.fold(Part.cellsAt(parts, 0)))
                .translate(Drivers.firstColumn(first), Drivers.firstRow(first));
        return new Remains(
                cycle.onset(),
                cells,
                members(parts, 0, first, orbits),
                cells.live().combine(counted, Blend.ERASE));
    }

    /** Splits parts into objects. They were found in {@code universe} after {@link Drivers#nearOrigin} had moved it. */
    private static List<Member> members(List<Part> parts, long time, Driver universe, Orbits orbits) {
        Unfolding unfolding = new Unfolding(universe.settings().surface());
        long x = Drivers.firstColumn(universe);
        long y = Drivers.firstRow(universe);
        IdentityHashMap<Orbit, Integer> firstPhases = new IdentityHashMap<>();
        List<Member> members = new ArrayList<>();
        for (Part part : parts) {
            for (Orbits.Named object : orbits.split(part.orbit())) {
                Orbit orbit = object.part().orbit();
                long[] cells = unfolding.fold(Cells.translate(object.part().cellsAt(time), part.anchor()));
                int phase =
                        Math.floorMod(time - firstPhases.computeIfAbsent(orbit, orbits::firstPhase), orbit.period());
                members.add(new Member(
                        object.apgcode(), x, y, cells, orbit.period(), phase, orbit.offsetAt(orbit.period())));
            }
        }
        members.sort(Comparator.comparingLong(member -> member.cells[0]));
        return members;
    }
}
