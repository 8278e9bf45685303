package dev.lifekit.internal.objects;

import dev.lifekit.Bounds;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.run.Driver;
import java.util.List;
import java.util.Optional;

/**
 * What a whole universe is once it repeats.
 *
 * @param cells those of the first generation of the cycle
 */
public record Identity(Recurrence recurrence, long dx, long dy, Layers cells, Optional<String> apgcode) {
    /** A code spells out the gaps in a pattern, so it grows with the sides. */
    private static final long LONGEST_CODED_SIDE = 100_000;

    public static Identity of(Driver universe, Recurrence recurrence) {
        Driver first = Drivers.after(universe, recurrence.onset());
        Bounds from = Drivers.bounds(first);
        Bounds to = Drivers.bounds(Drivers.after(first, recurrence.period()));
        return new Identity(
                recurrence,
                to.x() - from.x(),
                to.y() - from.y(),
                first.snapshot(),
                apgcode(first, recurrence.period()));
    }

    private static Optional<String> apgcode(Driver universe, long period) {
        if (universe.population().signum() == 0 && period == 1) {
            return Optional.of(Apgcodes.NOTHING);
        }
        Bounds bounds = Drivers.bounds(universe);
        if (!Unfolding.sharesObjectsWithPlane(universe)
                || universe.population().signum() == 0
                || universe.population().doubleValue() > Orbits.MAX_CELLS
                || Math.max(bounds.width(), bounds.height()) > LONGEST_CODED_SIDE) {
            return Optional.empty();
        }
        Orbits orbits = new Orbits(new PlaneRule(universe.settings().dynamics()));
        Driver moved = Drivers.nearOrigin(universe);
        Unfolding unfolding = new Unfolding(universe.settings().surface());
        long[] cells = Cells.of(moved);
        if (universe.settings().surface().isFinite() && period <= Orbits.MAX_CELLS / cells.length) {
            List<long[]> groups = unfolding.groupsAfter(moved, period);
            cells = groups.size() == 1 ? groups.get(0) : cells;
        }
        return orbits.find(cells, Drivers.isBackgroundAlive(moved), period)
                .filter(part ->
                        part.orbit().period() == period && unfolding.follows(moved, List.of(part), 0, period, 1))
                .map(part -> orbits.apgcode(part.orbit()));
    }
}
