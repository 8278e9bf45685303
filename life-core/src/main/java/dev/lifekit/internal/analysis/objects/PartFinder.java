package dev.lifekit.internal.analysis.objects;

import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/**
 * Finds the groups of cells in a pattern that would repeat if they were alone, whatever happens to them later. Any
 * other cells are <em>unknown</em>. Groups are tried in three ways.
 *
 * <ol>
 *   <li>Each cluster (group of nearby cells) is tried alone. That finds nearly every object.
 *   <li>Some objects are several clusters, such as a ship and its sparks, or a queen bee and its blocks. So the unknown
 *       cells are run for ever longer times, and those whose paths come within reach of each other are tried together.
 *   <li>An object may be within reach of something else, as a glider is just before it hits. So each set of touching
 *       cells is tried, and is accepted if it and the cells near it do not yet affect each other.
 * </ol>
 */
final class PartFinder {
    private static final int FIRST_WINDOW = 8;

    private final Orbits orbits;
    private final boolean odd;
    private final Budget budget;
    private List<Part> parts = new ArrayList<>();
    private long[] unknown = {};

    /**
     * Makes a finder. {@code odd} says whether empty space is alive now, as it is at odd generations under some B0
     * rules.
     */
    PartFinder(Orbits orbits, boolean odd, Budget budget) {
        this.orbits = orbits;
        this.odd = odd;
        this.budget = budget;
    }

    /** Returns the parts among the cells. No two of them share a cell. */
    List<Part> partsOf(long[] cells, long longestPeriod) {
        unknown = cells;
        long shortPeriod = Math.min(longestPeriod, AshSearch.LEAST_PERIOD_SOUGHT);
        accept(Cells.clusters(unknown, budget), shortPeriod);
        // The cells that are in no part yet are run in three ways: alone, then with the stationary parts found so far,
        // then with all the parts. Ships are added last, because a ship that is about to hit an oscillator would keep
        // it from being found.
        List<Predicate<Part>> companions =
                new ArrayList<>(List.of(part -> false, part -> !part.orbit().moves(), part -> true));
        for (long window = FIRST_WINDOW; !companions.isEmpty() && window < 4 * longestPeriod; window *= 4) {
            long generations = window;
            long period = Math.min(longestPeriod, Math.max(window, shortPeriod));
            companions.removeIf(wanted -> unknown.length == 0 || !groupByPaths(wanted, generations, period));
        }
        List<long[]> undisturbed = new ArrayList<>();
        for (long[] cluster : Cells.clusters(unknown, budget)) {
            for (long[] piece : Components.of(cluster, 1, budget)) {
                if (isUndisturbed(piece, cluster)) {
                    undisturbed.add(piece);
                }
            }
        }
        accept(undisturbed, shortPeriod);
        accept(Cells.clusters(unknown, budget), shortPeriod);
        return parts;
    }

    /**
     * Runs each group of cells alone, and records it as a {@link Part} if it repeats. A new part replaces any earlier
     * parts that share a cell with it.
     */
    private void accept(List<long[]> groups, long longestPeriod) {
        List<Part> found = new ArrayList<>();
        for (long[] group : groups) {
            budget.checkStop();
            orbits.find(group, odd, longestPeriod).ifPresent(found::add);
        }
        long[] taken = Part.cellsAt(found, 0);
        List<Part> replaced = new ArrayList<>();
        for (Part part : parts) {
            boolean overlaps = Arrays.stream(part.cellsAt(0)).anyMatch(cell -> Cells.contains(taken, cell));
            (overlaps ? replaced : found).add(part);
        }
        parts = found;
        unknown = Cells.difference(Cells.union(unknown, Part.cellsAt(replaced, 0)), taken);
    }

    /**
     * Looks for new parts among the cells that are in none yet. It runs them for {@code window} generations, with the
     * known parts that {@code companions} selects. Cells whose paths come close form a group, which becomes a part if
     * it repeats alone.
     *
     * @return whether the caller can afford to try again with a window four times as long
     */
    private boolean groupByPaths(Predicate<Part> companions, long window, long longestPeriod) {
        long[] cells = Cells.union(
                unknown, Part.cellsAt(parts.stream().filter(companions).toList(), 0));
        try (Driver ahead = Universes.holding(cells, odd, orbits.rule(), budget)) {
            long[] paths = Cells.of(Universes.envelope(ahead, window, budget), budget);
            accept(
                    Cells.clusters(paths, budget).stream()
                            .filter(area -> Arrays.stream(area).anyMatch(cell -> Cells.contains(unknown, cell)))
                            .map(area -> Arrays.stream(area)
                                    .filter(cell -> Cells.contains(cells, cell))
                                    .toArray())
                            .toList(),
                    longestPeriod);
            return 4 * window * Math.max(cells.length, ahead.population().longValue()) <= orbits.mostCells();
        }
    }

    /**
     * Tells whether a piece of a cluster and the rest of that cluster do not affect each other in the next generation.
     */
    private boolean isUndisturbed(long[] piece, long[] cluster) {
        budget.checkStop();
        BlockSweep sweep = new BlockSweep(piece, piece.length);
        while (sweep.advance()) {
            int all = 0;
            for (int bit = 0; bit < PlaneRule.BLOCK_CELLS; bit++) {
                all |= Cells.contains(cluster, sweep.centre() + PlaneRule.offset(bit)) ? 1 << bit : 0;
            }
            PlaneRule rule = orbits.rule();
            if (rule.next(all, odd) != (rule.next(sweep.block(), odd) || rule.next(all ^ sweep.block(), odd))) {
                return false;
            }
        }
        return true;
    }
}
