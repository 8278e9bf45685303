package dev.lifekit.internal.analysis.growth;

import dev.lifekit.Bounds;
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
 * Finds the head of a {@link Machine}, which is the repeating part of a gun, puffer or rake. It starts from
 * <em>active</em> groups of cells, which do not repeat alone but do come back together. The head may also need some
 * <em>free</em> parts, which repeat alone, such as the blocks of a Gosper gun. This class finds out which.
 */
final class HeadFinder {
    /**
     * The distance around the active cells of a gun or puffer in which still lifes, oscillators and ships are first
     * tried as pieces of it. If that fails, all are tried, because a reflector that has been idle may lie further away.
     */
    private static final int MARGIN = 8;

    /**
     * The numbers of generations for which the output of a gun or puffer is watched in order to group its cells. They
     * are tried in turn: not at all, long enough for sparks (cells that soon die), and long enough for a Cordership (a
     * ship made of puffers).
     */
    private static final int[] OUTPUT_WINDOWS = {0, 32, 384};

    private static final int LEAST_PERIOD_SOUGHT = 48;

    /**
     * The longest period that is sought for parts of a gun's or puffer's output that come within two cells of each
     * other, and so count as one part.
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
     * Takes the active cells and all the candidates as the head (the repeating part) of a gun or puffer, and runs that
     * head alone for a period. Candidates that do not come back are dropped, and the rest are tried again, until the
     * whole head comes back.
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
                        .map(output -> new Machine(head, period, shift, output, false));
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
                        .partsAfter(alone, window, orbits, Math.max(LEAST_PERIOD_SOUGHT, 2 * window))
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
