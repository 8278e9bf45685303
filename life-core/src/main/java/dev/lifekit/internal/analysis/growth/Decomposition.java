package dev.lifekit.internal.analysis.growth;

import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.CopySeries;
import dev.lifekit.internal.analysis.objects.Part;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The cells of a universe at one generation, divided into machines (guns, puffers and rakes), the output that they have
 * made, and debris. That generation is time 0.
 *
 * @param outputs for each machine, the endless series of objects that it puts out. A simple gun has one series: its
 *     unbroken stream of gliders, including those that it has yet to fire.
 * @param debris the parts that repeat alone, and belong neither to a machine nor to its output
 * @param wicks the lines of cells that are being stretched, each with its two ends
 */
record Decomposition(List<Machine> machines, List<List<CopySeries>> outputs, List<Part> debris, List<Wick> wicks) {
    static Decomposition of(List<Machine> machines, List<Part> free) {
        Map<Long, Part> unclaimed = new LinkedHashMap<>();
        free.forEach(part -> unclaimed.put(part.anchor(), part));
        List<List<CopySeries>> outputs = new ArrayList<>();
        for (Machine machine : machines) {
            outputs.add(machine.output().stream()
                    .map(part -> withOlderCopies(machine.seriesOf(part), unclaimed))
                    .toList());
        }
        return new Decomposition(machines, outputs, List.copyOf(unclaimed.values()), List.of());
    }

    private static CopySeries withOlderCopies(CopySeries series, Map<Long, Part> unclaimed) {
        for (CopySeries known = series; ; known = known.from(-1)) {
            long[] older = known.from(-1).firstAt(0);
            Part there = unclaimed.get(older[0]);
            if (there == null || !Arrays.equals(there.cellsAt(0), older)) {
                return known;
            }
            unclaimed.remove(older[0]);
        }
    }

    Decomposition with(Wick wick) {
        return new Decomposition(machines, outputs, debris, List.of(wick));
    }

    /**
     * Returns all the cells that are predicted for a time. The time must be a multiple of the period of everything that
     * grows: each gun, puffer, rake and {@link Wick}.
     */
    long[] cellsAt(long time) {
        List<long[]> expected = new ArrayList<>();
        machines.forEach(machine -> expected.add(machine.headAt(time)));
        outputs.forEach(ofMachine -> ofMachine.forEach(series -> expected.add(series.cellsAt(time))));
        wicks.forEach(wick -> expected.add(wick.cellsAt(time)));
        expected.add(Part.cellsAt(debris, time));
        return Cells.concatenate(expected);
    }
}
