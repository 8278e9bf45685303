package dev.lifekit.internal.analysis.growth;

import dev.lifekit.Bounds;
import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.Drivers;
import dev.lifekit.internal.analysis.objects.Encounters;
import dev.lifekit.internal.analysis.objects.Orbits;
import dev.lifekit.internal.analysis.objects.Part;
import dev.lifekit.internal.analysis.objects.Unfolding;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.space.Areas;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Makes a machine of busy groups that come back together, by finding the free parts that they need. */
final class Heads {
    /** How far beyond the busy groups a head is first sought. A reflector that has been idle may lie further still. */
    private static final int MARGIN = 8;

    /** Generations over which the cells of an output are grouped: none, enough for sparks, and enough for a Cordership. */
    private static final int[] OUTPUT_WINDOWS = {0, 32, 384};

    private static final int LEAST_PERIOD_SOUGHT = 48;

    /** For parts of the output that lie within reach of each other, and so are taken as one. */
    private static final int LONGEST_JOINT_PERIOD = 2048;

    private final Scene scene;
    private final Orbits orbits;
    private final Budget budget;

    Heads(Scene scene, Orbits orbits, Budget budget) {
        this.budget = budget;
        this.scene = scene;
        this.orbits = orbits;
    }

    /**
     * Returns the machine, if there is one of this period.
     *
     * @param later all the cells, one period later
     */
    Optional<Machine> around(long[] busy, List<Part> free, int period, long shift, long[] later) {
        List<long[]> returning = free.stream()
                .filter(part -> !part.orbit().hasVelocity(shift, period)
                        || period % part.orbit().period() == 0)
                .map(part -> part.cellsAt(0))
                .filter(cells -> Cells.containsAll(later, cells, shift))
                .toList();
        Bounds box = Cells.bounds(busy);
        Bounds area =
                Bounds.of(box.x() - MARGIN, box.y() - MARGIN, box.width() + 2 * MARGIN, box.height() + 2 * MARGIN);
        List<long[]> near = returning.stream()
                .filter(cells -> !Areas.intersection(area, Cells.bounds(cells)).isEmpty())
                .toList();
        return machineOf(busy, near, period, shift).or(() -> machineOf(busy, returning, period, shift));
    }

    /** Runs the head alone for a period and drops the parts that do not come back, until all the rest do. */
    private Optional<Machine> machineOf(long[] busy, List<long[]> candidates, int period, long shift) {
        List<long[]> parts = new ArrayList<>(candidates);
        while (true) {
            long[] head = Cells.union(busy, Cells.concatenate(parts));
            long[] made = alone(head, period);
            if (!Cells.containsAll(made, busy, shift)) {
                return Optional.empty();
            }
            if (!parts.removeIf(part -> !Cells.containsAll(made, part, shift))) {
                return partsOf(Cells.difference(made, Cells.translate(head, shift)))
                        .map(output -> new Machine(head, period, shift, output, false));
            }
        }
    }

    private long[] alone(long[] cells, int generations) {
        try (Driver alone = Drivers.holding(cells, scene.odd(), orbits.rule(), budget)) {
            alone.step(generations);
            return Cells.of(alone, budget);
        }
    }

    private Optional<List<Part>> partsOf(long[] output) {
        for (int window : OUTPUT_WINDOWS) {
            try (Driver alone = Drivers.holding(output, scene.odd(), orbits.rule(), budget)) {
                Optional<List<Part>> parts = new Unfolding(Surface.PLANE, budget)
                        .partsAfter(alone, window, orbits, Math.max(LEAST_PERIOD_SOUGHT, 2 * window))
                        .filter(found -> Arrays.equals(Part.cellsAt(found, 0), output))
                        .map(found -> new Encounters(found).regrouped())
                        .flatMap(groups -> orbits.findAll(groups, scene.odd(), LONGEST_JOINT_PERIOD));
                if (parts.isPresent()) {
                    return parts;
                }
            }
        }
        return Optional.empty();
    }
}
