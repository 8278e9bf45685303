package dev.lifekit.internal.analysis.growth;

import dev.lifekit.Bounds;
import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.Drivers;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds where groups of cells are again, one and two laps later. A lap is thought to be a multiple of their periods. */
final class Returns {
    private static final long[] DIRECTIONS = {Cells.at(1, 0), Cells.at(0, 1), Cells.at(-1, 0), Cells.at(0, -1)};

    private final Budget budget;
    private final int lap;
    private final long[] afterOne;
    private final long[] afterTwo;

    /** The cells of the groups that come back, by how far they move in a lap. */
    private final Map<Long, long[]> byShift = new LinkedHashMap<>();

    private final List<long[]> lost = new ArrayList<>();

    Returns(List<long[]> groups, Driver universe, int lap, Budget budget) {
        this.budget = budget;
        this.lap = lap;
        try (Driver ahead = Drivers.after(universe, lap, budget)) {
            afterOne = Cells.of(ahead, budget);
            ahead.step(lap);
            afterTwo = Cells.of(ahead, budget);
        }
        List<long[]> left = groups;
        while (!left.isEmpty()) {
            left = withoutFirst(left);
        }
    }

    int lap() {
        return lap;
    }

    long[] afterOneLap() {
        return afterOne;
    }

    Map<Long, long[]> byShift() {
        return byShift;
    }

    /** The groups that are nowhere to be found. */
    List<long[]> lost() {
        return lost;
    }

    /**
     * Takes out the first group, and all that move with it. A copy of the group elsewhere can suggest a false shift, so this
     * picks the shift that fits the most groups.
     */
    private List<long[]> withoutFirst(List<long[]> groups) {
        List<long[]> best = List.of();
        long bestShift = 0;
        for (long shift : shiftsOf(groups.get(0))) {
            List<long[]> suited =
                    groups.stream().filter(group -> returns(group, shift)).toList();
            if (suited.size() > best.size()) {
                best = suited;
                bestShift = shift;
            }
        }
        if (best.isEmpty()) {
            lost.add(groups.get(0));
            return groups.subList(1, groups.size());
        }
        long taken = bestShift;
        byShift.put(taken, Cells.concatenate(best));
        return groups.stream().filter(group -> !returns(group, taken)).toList();
    }

    /** The shifts at which a group is found again. Only those up to one cell a generation are possible. */
    private long[] shiftsOf(long[] group) {
        budget.checkStop();
        return Arrays.stream(afterOne)
                .map(cell -> cell - group[0])
                .filter(shift -> Math.abs(Cells.x(shift)) <= lap && Math.abs(Cells.y(shift)) <= lap)
                .filter(shift -> returns(group, shift))
                .toArray();
    }

    private boolean returns(long[] group, long shift) {
        return Cells.containsAll(afterOne, group, shift) && Cells.containsAll(afterTwo, group, 2 * shift);
    }

    /**
     * Finds the heads of a wick stretcher, which form one connected group with their wick. Returns each half of such a group
     * that comes back further out.
     */
    Map<Long, long[]> advancingHalves(long[] group) {
        Map<Long, long[]> halves = new LinkedHashMap<>();
        if (Cells.clusters(group, budget).stream().noneMatch(cluster -> cluster.length > group.length / 2)) {
            return halves;
        }
        Bounds box = Cells.bounds(group);
        long centre = Cells.at(box.x() + box.width() / 2, box.y() + box.height() / 2);
        for (long direction : DIRECTIONS) {
            long[] half = Arrays.stream(group)
                    .filter(cell -> along(direction, cell - centre) >= 0)
                    .toArray();
            for (long shift : shiftsOf(half)) {
                if (along(direction, shift) > 0) {
                    halves.putIfAbsent(shift, half);
                }
            }
        }
        return halves;
    }

    private static long along(long direction, long offset) {
        return (long) Cells.x(direction) * Cells.x(offset) + (long) Cells.y(direction) * Cells.y(offset);
    }
}
