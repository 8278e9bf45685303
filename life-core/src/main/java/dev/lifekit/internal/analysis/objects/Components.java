package dev.lifekit.internal.analysis.objects;

import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.LayersBuilder;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.support.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Splits cells into connected components. Two cells are connected if they are at most {@code reach} apart along both
 * axes.
 *
 * <p>The cells arrive in reading order, and are kept as <em>segments</em>: stretches of connected cells in one row.
 * Each segment is compared with the one before it, and with those in the rows above. Segments that are close enough are
 * joined in a {@link DisjointSets}.
 */
public final class Components {
    private static final long MAX_POPULATION = 1 << 27;

    /** The fixed memory cost of making a pattern from one connected group of cells. Its nodes are extra. */
    private static final int BYTES_PER_COMPONENT = 512;

    /** The most segments (stretches of connected cells in one row) for which room is made at the start. */
    private static final int FIRST_CAPACITY = 1024;

    private static final int FIELDS = 4;

    private final Budget budget;

    /** Successive live cells of a row are stored together, as one segment, if their x differs by at most this much. */
    private final int longestSpacing;

    /**
     * Four numbers for each segment (a stretch of connected cells in one row): its first x, its last x, its y, and the
     * number of its cells.
     */
    private long[] segments;

    private int size;

    private Components(int cells, int longestSpacing, Budget budget) {
        this.longestSpacing = longestSpacing;
        this.budget = budget;
        segments = budget.longs((long) FIELDS * Math.min(cells, FIRST_CAPACITY));
    }

    /** Splits {@link Cells} into connected groups, which are returned in the reading order of their first cells. */
    static List<long[]> of(long[] cells, int reach, Budget job) {
        try (Budget budget = job.open()) {
            // To save memory, cells of a row that are at most "reach" apart are stored as one segment. A segment does
            // not record its gaps, so the groups are copied from "cells" and not rebuilt from the segments.
            Components components = new Components(cells.length, reach, budget);
            for (long cell : cells) {
                components.add(Cells.x(cell), Cells.y(cell));
            }
            return components.split(cells, components.join(reach));
        }
    }

    /**
     * Splits a pattern into connected groups of cells, which keep their states. The groups are returned in the reading
     * order of their first cells.
     */
    public static List<Layers> of(Layers pattern, long reach, Budget budget) {
        if (pattern.live().population().doubleValue() > MAX_POPULATION
                || pattern.live().bounds().isEmpty()) {
            throw new LimitExceededException(
                    "Cannot split a pattern into components past the limit of 2^27 cells, or of 2^61 from the origin");
        }
        Components components = new Components(pattern.live().population().intValue(), 1, budget);
        pattern.live().scanInRowOrder(components::addWord, budget);
        long[] indices = budget.longs(components.size);
        Arrays.setAll(indices, i -> i);
        return Cells.groups(components.join(reach), indices, budget).stream()
                .map(group -> components.toLayers(group, pattern))
                .toList();
    }

    private void addWord(long x, long y, long cells) {
        budget.checkStop();
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            add(x + Long.numberOfTrailingZeros(rest), y);
        }
    }

    private void add(long x, long y) {
        if (size == 0 || y(size - 1) != y || x - last(size - 1) > longestSpacing) {
            segments = budget.atLeast(segments, FIELDS * (size + 1L));
            segments[FIELDS * size] = x;
            segments[FIELDS * size + 2] = y;
            size++;
        }
        segments[FIELDS * (size - 1) + 1] = x;
        segments[FIELDS * (size - 1) + 3]++;
    }

    private long first(int segment) {
        return segments[FIELDS * segment];
    }

    private long last(int segment) {
        return segments[FIELDS * segment + 1];
    }

    private int population(int segment) {
        return (int) segments[FIELDS * segment + 3];
    }

    private long y(int segment) {
        return segments[FIELDS * segment + 2];
    }

    /**
     * Finds which of the {@link #segments} (horizontal stretches of cells) are connected. Two that are at most
     * {@code reach} apart have their indices in the same set of the result.
     */
    private DisjointSets join(long reach) {
        budget.charge(2L * Integer.BYTES * size);
        DisjointSets sets = new DisjointSets(size);
        int[] rowStarts = new int[size + 1];
        for (int row = 0, end = 0; end < size; row++) {
            int start = end;
            long y = y(start);
            for (end++; end < size && y(end) == y; end++) {
                if (first(end) - last(end - 1) <= reach) {
                    sets.join(end - 1, end);
                }
            }
            rowStarts[row + 1] = end;
            for (int above = row - 1; above >= 0 && y - y(rowStarts[above]) <= reach; above--) {
                budget.checkStop();
                joinRows(start, end, rowStarts[above], rowStarts[above + 1], reach, sets);
            }
        }
        return sets;
    }

    /**
     * Joins each segment (stretch of connected cells) of one row to the segments within {@code reach} in another row.
     * Both rows are walked once, from left to right.
     */
    private void joinRows(int start, int end, int otherStart, int otherEnd, long reach, DisjointSets sets) {
        int next = otherStart;
        for (int i = start; i < end; i++) {
            while (next < otherEnd && last(next) < first(i) - reach) {
                next++;
            }
            for (int j = next; j < otherEnd && first(j) <= last(i) + reach; j++) {
                sets.join(i, j);
                next = j;
            }
        }
    }

    /**
     * Copies the cells into one array for each connected group.
     *
     * @param sets which of the {@link #segments} (horizontal stretches of cells) are connected to each other
     */
    private List<long[]> split(long[] cells, DisjointSets sets) {
        Cells.requireRoomForGroups(cells.length, sets.sets(), budget);
        int[] unfilled = new int[size];
        for (int i = 0; i < size; i++) {
            unfilled[sets.find(i)] += population(i);
        }
        long[][] bySet = new long[size][];
        List<long[]> groups = new ArrayList<>(sets.sets());
        for (int i = 0, next = 0; i < size; i++) {
            int set = sets.find(i);
            if (set == i) {
                bySet[set] = new long[unfilled[set]];
                groups.add(bySet[set]);
            }
            long[] group = bySet[set];
            System.arraycopy(cells, next, group, group.length - unfilled[set], population(i));
            unfilled[set] -= population(i);
            next += population(i);
        }
        return groups;
    }

    private Layers toLayers(long[] group, Layers pattern) {
        budget.checkStop();
        Layers built;
        try (Budget scope = budget.open()) {
            LayersBuilder cells = new LayersBuilder(scope);
            for (long number : group) {
                int segment = (int) number;
                for (long x = first(segment); x <= last(segment); x++) {
                    cells.visit(x, y(segment), 1, pattern.hasStates() ? pattern.state(x, y(segment)) : 1);
                }
            }
            built = cells.build();
        }
        for (Quadtree tree : built.trees()) {
            // A quadtree's arrays may be half empty, so it may take twice the memory that bytes() reports.
            budget.charge(BYTES_PER_COMPONENT + 2 * tree.bytes());
        }
        return built;
    }
}
