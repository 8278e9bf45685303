package dev.lifekit.internal.analysis.objects;

import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Budget;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * One still life, oscillator or ship at its place in a universe. It holds no engine, so threads can share it.
 *
 * @param part the object's orbit, at a position that is relative to (x, y)
 * @param time the time to pass to {@link Part#cellsAt} to get the object's present cells
 * @param phase the number of its present phase, counted from {@link Orbits#firstPhase}
 */
public record PlacedObject(String apgcode, long x, long y, Part part, long time, int phase, Surface surface) {
    /**
     * Splits parts into objects as they are at the given time, in the reading order of their first cells. The parts'
     * coordinates must be relative to {@link Universes#firstColumn} and {@link Universes#firstRow}.
     */
    static List<PlacedObject> allOf(List<Part> parts, long time, Driver universe, Orbits orbits) {
        Surface surface = universe.settings().surface();
        Unfolding unfolding = new Unfolding(surface, orbits.budget());
        long x = Universes.firstColumn(universe);
        long y = Universes.firstRow(universe);
        record Sorted(long firstCell, PlacedObject object) {}
        List<Sorted> placed = new ArrayList<>();
        for (Part whole : parts) {
            for (Orbits.NamedPart object : orbits.split(whole.orbit())) {
                Orbit orbit = object.part().orbit();
                Part part = new Part(orbit, object.part().anchor() + whole.anchor());
                int phase = Math.floorMod(time - orbits.firstPhase(orbit), orbit.period());
                placed.add(new Sorted(
                        unfolding.fold(part.cellsAt(time))[0],
                        new PlacedObject(object.apgcode(), x, y, part, time, phase, surface)));
            }
        }
        placed.sort(Comparator.comparingLong(Sorted::firstCell));
        return placed.stream().map(Sorted::object).toList();
    }

    public int period() {
        return part.orbit().period();
    }

    /** Returns how far the object moves in a period, packed as in {@link Cells}. */
    public long shift() {
        return part.orbit().offsetAt(period());
    }

    /**
     * Returns the cells that the object has when it is alone, any number of generations later or earlier. On a torus or
     * tube without a shift, the cells wrap round.
     */
    public Quadtree treeAfter(long generations) {
        long periods = Math.floorDiv(generations, period());
        long dx = Math.multiplyExact(periods, (long) Cells.x(shift()));
        long dy = Math.multiplyExact(periods, (long) Cells.y(shift()));
        long[] cells = part.cellsAt(time + Math.floorMod(generations, period()));
        Unfolding unfolding = new Unfolding(surface, Budget.ofHeap());
        // Move the object by (dx, dy). Along an axis that wraps, move the array of cells and wrap it onto the board.
        // Along any other axis, the array's 32-bit coordinates could overflow, so convert it to a quadtree and move the
        // quadtree.
        boolean wrapsX = surface.isPlainTorus() && surface.width() > 0;
        boolean wrapsY = surface.isPlainTorus() && surface.height() > 0;
        long[] moved = Cells.translate(
                cells,
                Cells.at(wrapsX ? backwards(dx, surface.width()) : 0, wrapsY ? backwards(dy, surface.height()) : 0));
        return Cells.toTree(unfolding.fold(moved))
                .translate(Math.addExact(x, wrapsX ? 0 : dx), Math.addExact(y, wrapsY ? 0 : dy));
    }

    /**
     * Returns {@code distance} modulo {@code side}, as a number that is 0 or negative: 3 modulo 10 gives -7. Adding
     * such a number to a coordinate on the board cannot overflow.
     */
    private static long backwards(long distance, int side) {
        return Math.floorMod(distance, -side);
    }
}
