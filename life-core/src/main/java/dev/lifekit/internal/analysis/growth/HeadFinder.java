package dev.lifekit.internal.analysis.growth;

import dev.lifekit.Bounds;
import dev.lifekit.internal.analysis.objects.AshSearch;
import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.Encounters;
import dev.lifekit.internal.analysis.objects.Orbits;
import dev.lifekit.internal.analysis.objects.Part;
import dev.lifekit.internal.analysis.objects.Unfolding;
import dev.lifekit.internal.analysis.objects.Universes;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.space.Areas;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Finds the head of a {@link Machine}, which is the repeating part of a gun, puffer or rake. It starts from the
 * <em>active</em> groups of cells: those that reappear in every period, but would not if each were run alone. It then
 * adds any still lifes, oscillators and ships that those groups need, such as the blocks of a Gosper gun.
 */
final class HeadFinder {
    /**
     * How far from the changing cells of a gun or puffer to look first for objects that it needs, such as the blocks of
     * a Gosper gun. If those are not enough, objects at any distance are tried, because an idle reflector may lie
     * further away.
     */
    private static final int MARGIN = 8;

    /**
     * For how many generations the output of a gun or puffer is run before it is split into objects. The values are
     * tried in order. 32 is enough for the short-lived cells beside most ships, and 384 for a Cordership (a ship made
     * of puffers).
     */
    private static final int[] OUTPUT_WINDOWS = {0, 32, 384};

    /**
     * The longest period that is sought for a group of nearby objects in the output of a gun or puffer. Objects that
     * come within two cells of each other are run together, as one part.
     */
    private static final int LONGEST_JOINT_PERIOD = 2048;

    private final CellGroups cellGroups;
    private final Orbits orbits;
    private final Budget budget;

    HeadFinder(CellGroups cellGroups, Orbits orbits, Budget budget) {
        this.budget = budget;
        this.cellGroups = cellGroups;
        this.orbits = orbits;
    }

    /**
     * Returns the gun, puffer or rake that contains the {@code active} cells, and moves by {@code shift} in each
     * {@code period}, if there is one.
     *
     * @param later all the cells of the universe, one period later
     */
    Optional<Machine> around(long[] active, List<Part> free, int period, long shift, long[] later) {
        List<long[]> returning = free.stream()
                .filter(part -> !part.orbit().hasVelocity(shift, period)
                        || period % part.orbit().period() == 0)
                .map(part -> part.cellsAt(0))
                .filter(cells -> Cells.containsAll(later, cells, shift))
                .toList();
        Bounds box = Cells.bounds(active);
        Bounds area =
                Bounds.of(box.x() - MARGIN, box.y() - MARGIN, box.width() + 2 * MARGIN, box.height() + 2 * MARGIN);
        List<long[]> near = returning.stream()
                .filter(cells -> !Areas.intersection(area, Cells.bounds(cells)).isEmpty())
                .toList();
        return machineOf(active, near, period, shift).or(() -> machineOf(active, returning, period, shift));
    }

    /**
     * Returns a gun, puffer or rake that moves by {@code shift} in each {@code period}, if these cells make one.
     *
     * @param active the cells that must belong to it
     * @param candidates other objects that it may need, such as the blocks of a Gosper gun. Any that do not reappear
     *     when the cells are run together for a period are left out.
     */
    private Optional<Machine> machineOf(long[] active, List<long[]> candidates, int period, long shift) {
        List<long[]> parts = new ArrayList<>(candidates);
        while (true) {
            long[] head = Cells.union(active, Cells.concatenate(parts));
            long[] made = alone(head, period);
            if (!Cells.containsAll(made, active, shift)) {
                return Optional.empty();
            }
            if (!parts.removeIf(part -> !Cells.containsAll(made, part, shift))) {
                return partsOf(Cells.difference(made, Cells.translate(head, shift)))
                        .map(output -> new Machine(head, period, shift, output));
            }
        }
    }

    private long[] alone(long[] cells, int generations) {
        try (Driver alone = Universes.holding(cells, cellGroups.odd(), orbits.rule(), budget)) {
            alone.step(generations);
            return Cells.of(alone, budget);
        }
    }

    private Optional<List<Part>> partsOf(long[] output) {
        for (int window : OUTPUT_WINDOWS) {
            try (Driver alone = Universes.holding(output, cellGroups.odd(), orbits.rule(), budget)) {
                Optional<List<Part>> parts = new Unfolding(Surface.PLANE, budget)
                        .partsAfter(alone, window, orbits, Math.max(AshSearch.LEAST_PERIOD_SOUGHT, 2 * window))
                        .filter(found -> Arrays.equals(Part.cellsAt(found, 0), output))
                        .map(found -> new Encounters(found).regrouped())
                        .flatMap(groups -> orbits.findAll(groups, cellGroups.odd(), LONGEST_JOINT_PERIOD));
                if (parts.isPresent()) {
                    return parts;
                }
            }
        }
        return Optional.empty();
    }
}
