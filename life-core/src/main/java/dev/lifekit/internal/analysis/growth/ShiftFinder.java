package dev.lifekit.internal.analysis.growth;

import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.Universes;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds how far each group of cells moves in a <em>common period</em>, which is thought to be a multiple of the periods
 * of all the groups. A group must be found again after one such period, and twice as far away after two.
 */
final class ShiftFinder {
    private final Budget budget;
    private final int commonPeriod;
    private final long[] afterOne;
    private final long[] afterTwo;

    /**
     * A map from a displacement to all the cells that were found to move that far in {@link #commonPeriod} generations.
     */
    private final Map<Long, long[]> byShift = new LinkedHashMap<>();

    private final List<long[]> notFound = new ArrayList<>();

    ShiftFinder(List<long[]> groups, Driver universe, int commonPeriod, Budget budget) {
        this.budget = budget;
        this.commonPeriod = commonPeriod;
        try (Driver ahead = Universes.after(universe, commonPeriod, budget)) {
            afterOne = Cells.of(ahead, budget);
            ahead.step(commonPeriod);
            afterTwo = Cells.of(ahead, budget);
        }
        List<long[]> left = groups;
        while (!left.isEmpty()) {
            left = withoutFirst(left);
        }
    }

    int commonPeriod() {
        return commonPeriod;
    }

    long[] afterOnePeriod() {
        return afterOne;
    }

    long[] afterTwoPeriods() {
        return afterTwo;
    }

    Map<Long, long[]> byShift() {
        return byShift;
    }

    /**
     * Returns the groups of cells that do not repeat. A group repeats if it appears again, in place or moved, after
     * {@link #commonPeriod} generations, and once more after twice as many.
     */
    List<long[]> notFound() {
        return notFound;
    }

    /**
     * Records how far the first of {@code groups} moves in {@link #commonPeriod} generations. Another group of the same
     * shape can suggest a wrong displacement, so the displacement that fits the most groups is chosen.
     *
     * @return {@code groups} without the first, and without those that move with it
     */
    private List<long[]> withoutFirst(List<long[]> groups) {
        List<long[]> best = List.of();
        long bestShift = 0;
        for (long shift : shiftsOf(groups.get(0))) {
            List<long[]> suited =
                    groups.stream().filter(group -> comesBack(group, shift)).toList();
            if (suited.size() > best.size()) {
                best = suited;
                bestShift = shift;
            }
        }
        if (best.isEmpty()) {
            notFound.add(groups.get(0));
            return groups.subList(1, groups.size());
        }
        long taken = bestShift;
        byShift.put(taken, Cells.concatenate(best));
        return groups.stream().filter(group -> !comesBack(group, taken)).toList();
    }

    /**
     * Returns the displacements at which a group of cells appears again after {@link #commonPeriod} generations.
     * Nothing moves faster than one cell a generation, so larger displacements are not tried.
     */
    long[] shiftsOf(long[] group) {
        budget.checkStop();
        return Arrays.stream(afterOne)
                .map(cell -> cell - group[0])
                .filter(shift -> Math.abs(Cells.x(shift)) <= commonPeriod && Math.abs(Cells.y(shift)) <= commonPeriod)
                .filter(shift -> comesBack(group, shift))
                .toArray();
    }

    private boolean comesBack(long[] group, long shift) {
        return Cells.containsAll(afterOne, group, shift) && Cells.containsAll(afterTwo, group, 2 * shift);
    }
}
