package dev.lifekit.internal.objects;

import dev.lifekit.Bounds;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.run.Driver;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a universe settles into.
 *
 * @param cells all the cells at the onset
 * @param uncounted those of them that are in no part
 */
public record Remains(long onset, Layers cells, List<Part> parts, Quadtree uncounted) {
    public static Optional<Remains> find(Driver universe, Limits limits, Orbits orbits) {
        if (!universe.settings().surface().isPlane()) {
            return Recurrence.find(universe, limits).map(recurrence -> onBoard(universe, recurrence, orbits));
        }
        if (limits.populationOf(universe) < 0) {
            return Optional.empty();
        }
        Driver origin = Drivers.nearOrigin(universe);
        Settler settler = new Settler(origin.copy(), orbits, limits);
        return settler.settle().flatMap(parts -> {
            long onset = settler.onset(origin::copy, 0, parts);
            return onset > limits.generations()
                    ? Optional.empty()
                    : Optional.of(
                            new Remains(onset, Drivers.after(universe, onset).snapshot(), parts, Quadtree.EMPTY));
        });
    }

    private static Remains onBoard(Driver universe, Recurrence recurrence, Orbits orbits) {
        Driver first = Drivers.after(universe, recurrence.onset());
        Layers cells = first.snapshot();
        if (!Unfolding.sharesObjectsWithPlane(first)) {
            return new Remains(recurrence.onset(), cells, List.of(), cells.live());
        }
        Driver moved = Drivers.nearOrigin(first);
        Unfolding unfolding = new Unfolding(universe.settings().surface());
        Optional<List<Part>> everything = unfolding.explain(moved, orbits, recurrence.period(), true);
        if (everything.isPresent()) {
            return new Remains(recurrence.onset(), cells, everything.get(), Quadtree.EMPTY);
        }
        // Something depends on an edge. What stays out of its reach for the whole cycle can still be counted.
        long[] live = Cells.of(moved);
        List<Part> parts = new ArrayList<>();
        List<long[]> rest = new ArrayList<>();
        for (Unfolding.Region region : unfolding.regions(Cells.envelope(moved.copy(), recurrence.period()))) {
            long[] group = unfolding.liveIn(region, live);
            Optional<Part> part = region.flat() && group.length > 0
                    ? orbits.find(group, Drivers.isBackgroundAlive(moved), recurrence.period())
                    : Optional.empty();
            part.filter(unfolding::holds).ifPresentOrElse(parts::add, () -> rest.add(group));
        }
        Bounds from = Drivers.bounds(moved);
        Bounds to = Drivers.bounds(first);
        Quadtree uncounted = Cells.toTree(unfolding.fold(Cells.concatenate(rest)));
        return new Remains(recurrence.onset(), cells, parts, uncounted.translate(to.x() - from.x(), to.y() - from.y()));
    }
}
