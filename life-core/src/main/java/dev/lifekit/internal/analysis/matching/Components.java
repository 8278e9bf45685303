package dev.lifekit.internal.analysis.matching;

import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.DisjointSets;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.LayersBuilder;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.support.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Splits a pattern into the smallest groups that are out of each other's reach. It works on runs of cells in a row. */
public final class Components {
    private static final long MAX_POPULATION = 1 << 27;

    private record Run(long y, long first, long last) {}

    /** A run and its place in the list, which is copied as it grows. */
    private static final int BYTES_PER_RUN = 56;

    /** A pattern's own objects, apart from its nodes. */
    private static final int BYTES_PER_COMPONENT = 512;

    private final Budget budget;
    private final List<Run> runs = new ArrayList<>();
    private final List<Integer> rowStarts = new ArrayList<>();

    private Components(Budget budget) {
        this.budget = budget;
    }

    /** Returns the groups in the reading order of their first cells. */
    public static List<Layers> of(Layers pattern, long reach, Budget budget) {
        if (pattern.live().population().doubleValue() > MAX_POPULATION
                || pattern.live().bounds().isEmpty()) {
            throw new LimitExceededException(
                    "Cannot split a pattern into components past the limit of 2^27 cells, or of 2^61 from the origin");
        }
        Components components = new Components(budget);
        pattern.live().scanInRowOrder(components::add, budget);
        components.rowStarts.add(components.runs.size());
        long[] indices = budget.longs(components.runs.size());
        Arrays.setAll(indices, i -> i);
        return Cells.groups(components.join(reach), indices, budget).stream()
                .map(group -> components.cellsOf(group, pattern))
                .toList();
    }

    private void add(long x, long y, long cells) {
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            long column = x + Long.numberOfTrailingZeros(rest);
            Run latest = runs.isEmpty() ? null : runs.get(runs.size() - 1);
            if (latest == null || latest.y != y) {
                budget.checkStop();
                rowStarts.add(runs.size());
            } else if (latest.last == column - 1) {
                runs.set(runs.size() - 1, new Run(y, latest.first, column));
                continue;
            }
            budget.charge(BYTES_PER_RUN);
            runs.add(new Run(y, column, column));
        }
    }

    private DisjointSets join(long reach) {
        budget.charge((long) Integer.BYTES * runs.size());
        DisjointSets groups = new DisjointSets(runs.size());
        for (int row = 0; row < rowStarts.size() - 1; row++) {
            budget.checkStop();
            for (int above = row; above >= 0 && yOf(row) - yOf(above) <= reach; above--) {
                joinRows(row, above, reach, groups);
            }
        }
        return groups;
    }

    private long yOf(int row) {
        return runs.get(rowStarts.get(row)).y;
    }

    /**
     * Joins each run of a row to the runs in reach in another row. Runs that were joined already are skipped, except the
     * last, which links the next run to them.
     */
    private void joinRows(int row, int above, long reach, DisjointSets groups) {
        int end = rowStarts.get(above + 1);
        int next = rowStarts.get(above);
        for (int i = rowStarts.get(row); i < rowStarts.get(row + 1); i++) {
            while (next < end && runs.get(next).last < runs.get(i).first - reach) {
                next++;
            }
            for (int j = next; j < end && runs.get(j).first <= runs.get(i).last + reach; j++) {
                groups.join(i, j);
                next = j;
            }
        }
    }

    private Layers cellsOf(long[] group, Layers pattern) {
        budget.checkStop();
        Layers built;
        try (Budget part = budget.open()) {
            LayersBuilder cells = new LayersBuilder(part);
            for (long index : group) {
                Run run = runs.get((int) index);
                for (long x = run.first; x <= run.last; x++) {
                    cells.visit(x, run.y, 1, pattern.hasStates() ? pattern.state(x, run.y) : 1);
                }
            }
            built = cells.build();
        }
        for (Quadtree tree : built.trees()) {
            budget.charge(BYTES_PER_COMPONENT + 2 * tree.bytes()); // its arrays may be half empty
        }
        return built;
    }
}
