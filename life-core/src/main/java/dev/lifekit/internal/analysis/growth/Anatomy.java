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
 * A universe taken apart, at its time 0.
 *
 * @param streams for each machine, each part of its output with all its copies: the unbroken row of those that are there
 *     already, and those to come
 * @param debris the free parts that are in no head and no stream
 * @param complete whether that is all the cells
 */
record Anatomy(List<Machine> machines, List<List<CopySeries>> streams, List<Part> debris, boolean complete) {
    static Anatomy of(List<Machine> machines, List<Part> free, boolean complete) {
        Map<Long, Part> unclaimed = new LinkedHashMap<>();
        free.forEach(part -> unclaimed.put(part.anchor(), part));
        List<List<CopySeries>> streams = new ArrayList<>();
        for (Machine machine : machines) {
            streams.add(machine.output().stream()
                    .map(part -> withOlderCopies(machine.streamOf(part), unclaimed))
                    .toList());
        }
        return new Anatomy(machines, streams, List.copyOf(unclaimed.values()), complete);
    }

    private static CopySeries withOlderCopies(CopySeries stream, Map<Long, Part> unclaimed) {
        for (CopySeries known = stream; ; known = known.from(-1)) {
            long[] older = known.from(-1).firstAt(0);
            Part there = unclaimed.get(older[0]);
            if (there == null || !Arrays.equals(there.cellsAt(0), older)) {
                return known;
            }
            unclaimed.remove(older[0]);
        }
    }

    /** Whether the cells at a multiple of every machine's period are as foretold. An incomplete anatomy foretells only heads. */
    boolean foretells(long[] cells, long time) {
        List<long[]> expected = new ArrayList<>();
        machines.forEach(machine -> expected.add(machine.headAt(time)));
        if (!complete) {
            return Cells.containsAll(cells, Cells.concatenate(expected), 0);
        }
        streams.forEach(ofMachine -> ofMachine.forEach(stream -> expected.add(stream.cellsAt(time))));
        expected.add(Part.cellsAt(debris, time));
        return Arrays.equals(cells, Cells.concatenate(expected));
    }
}
