package dev.lifekit.internal.analysis.objects;

import dev.lifekit.Bounds;
import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.quadtree.QuadtreeBuilder;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.space.BoundingBox;
import dev.lifekit.internal.space.Coordinates;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.support.Budget;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;

/**
 * Operations on sets of cells that are stored as sorted arrays. Still lifes, oscillators and ships are too small and
 * too many for each to be worth a quadtree.
 *
 * <p>Cell (x, y) is packed into the number {@code y * 2^32 + x}. So adding two cells adds their coordinates, and
 * numeric order is reading order. Offsets and displacements are packed in the same way.
 */
public final class Cells {
    /**
     * The greatest distance, along each axis, at which two cells have a neighbour in common, and so may affect each
     * other.
     */
    public static final int REACH = 2;

    /**
     * The largest coordinate allowed. It equals the longest side of a board, and leaves room in an int for the cells
     * just past the edge.
     */
    private static final long RANGE = 2_000_000_000;

    private static final long MAX_POPULATION = 1 << 27;

    /**
     * The memory to allow for each cell. Working on an array makes about three more of the same size: the same cells
     * moved, split into groups, or one generation later.
     */
    private static final long BYTES_PER_CELL = 4 * Long.BYTES;

    /**
     * The memory to allow for each group of nearby cells. It covers the objects that a search for ash later makes for
     * the group: a {@link Part}, a {@link MovingBox} and an entry in the list of ash.
     */
    private static final long BYTES_PER_GROUP = 320;

    private Cells() {}

    public static long at(long x, long y) {
        return (y << 32) + x;
    }

    public static int x(long cell) {
        return (int) cell;
    }

    public static int y(long cell) {
        return (int) ((cell - x(cell)) >> 32);
    }

    public static long[] of(Driver universe, Budget budget) {
        CellArrayBuilder collector = new CellArrayBuilder(universe.population(), budget);
        universe.scan(collector);
        return collector.sorted();
    }

    public static long[] of(Quadtree tree, Budget budget) {
        CellArrayBuilder collector = new CellArrayBuilder(tree.population(), budget);
        tree.scan(Coordinates.RANGE, collector);
        return collector.sorted();
    }

    public static Quadtree toTree(long[] cells) {
        QuadtreeBuilder builder = new QuadtreeBuilder(Budget.ofHeap());
        addTo(builder, cells);
        return builder.build();
    }

    static void addTo(QuadtreeBuilder builder, long[] cells) {
        for (long cell : cells) {
            builder.visit(x(cell), y(cell), 1);
        }
    }

    public static boolean contains(long[] cells, long cell) {
        return Arrays.binarySearch(cells, cell) >= 0;
    }

    /** Tells whether every cell of {@code some}, moved by {@code offset}, is among {@code cells}. */
    public static boolean containsAll(long[] cells, long[] some, long offset) {
        for (long cell : some) {
            if (!contains(cells, cell + offset)) {
                return false;
            }
        }
        return true;
    }

    public static long[] difference(long[] cells, long[] taken) {
        long[] rest = new long[cells.length];
        int size = 0;
        int next = 0;
        for (long cell : cells) {
            while (next < taken.length && taken[next] < cell) {
                next++;
            }
            if (next == taken.length || taken[next] != cell) {
                rest[size++] = cell;
            }
        }
        return Arrays.copyOf(rest, size);
    }

    public static Bounds bounds(long[] cells) {
        BoundingBox box = new BoundingBox();
        for (long cell : cells) {
            box.include(x(cell), y(cell));
        }
        return box.toBounds();
    }

    public static long[] translate(long[] cells, long offset) {
        long[] moved = new long[cells.length];
        for (int i = 0; i < cells.length; i++) {
            moved[i] = cells[i] + offset;
        }
        return moved;
    }

    /** Returns the cells of all the sets, sorted. A cell that is in two of the sets appears twice. */
    public static long[] concatenate(List<long[]> sets) {
        int size = 0;
        for (long[] set : sets) {
            size = Math.addExact(size, set.length);
        }
        long[] all = new long[size];
        int next = 0;
        for (long[] set : sets) {
            System.arraycopy(set, 0, all, next, set.length);
            next += set.length;
        }
        Arrays.sort(all);
        return all;
    }

    public static long[] union(long[] first, long[] second) {
        long[] both = new long[first.length + second.length];
        int size = 0;
        int next = 0;
        for (long cell : first) {
            for (; next < second.length && second[next] <= cell; next++) {
                if (second[next] < cell) {
                    both[size++] = second[next];
                }
            }
            both[size++] = cell;
        }
        System.arraycopy(second, next, both, size, second.length - next);
        return Arrays.copyOf(both, size + second.length - next);
    }

    /** Splits cells into as many clusters as possible. Cells within {@link #REACH} of each other stay together. */
    public static List<long[]> clusters(long[] cells, Budget budget) {
        return Components.of(cells, REACH, budget);
    }

    /**
     * Splits the cells into one array for each of the disjoint sets: {@code cells[i]} goes to the array of the set that
     * holds i. It first checks that the budget has enough memory for that many groups.
     */
    public static List<long[]> groups(DisjointSets sets, long[] cells, Budget budget) {
        requireRoomForGroups(cells.length, sets.sets(), budget);
        return sets.split(cells);
    }

    static void requireRoomForGroups(int cells, int groups, Budget budget) {
        budget.borrow(BYTES_PER_CELL * cells + BYTES_PER_GROUP * groups);
    }

    /**
     * Tells whether a cell of {@code first}, moved by {@code offset}, is within {@link #REACH} of a cell of
     * {@code second}.
     */
    public static boolean areWithinReach(long[] first, long offset, long[] second) {
        for (int dy = -REACH; dy <= REACH; dy++) {
            int next = 0;
            for (long cell : first) {
                long centre = cell + offset + at(0, dy);
                while (next < second.length && second[next] < centre - REACH) {
                    next++;
                }
                if (next < second.length && second[next] <= centre + REACH) {
                    return true;
                }
            }
        }
        return false;
    }

    private static final class CellArrayBuilder implements RowVisitor {
        private final long[] cells;
        private int size;

        CellArrayBuilder(BigInteger population, Budget budget) {
            if (population.doubleValue() > MAX_POPULATION) {
                throw new LimitExceededException(
                        "Cannot split more than 2^27 cells into objects, and there are " + population);
            }
            budget.borrow(BYTES_PER_CELL * population.intValue());
            cells = new long[population.intValue()];
        }

        @Override
        public void visit(long x, long y, long row) {
            if (Math.abs(x) > RANGE || Math.abs(y) > RANGE) {
                throw tooFarApart();
            }
            for (long rest = row; rest != 0; rest &= rest - 1) {
                cells[size++] = at(x + Long.numberOfTrailingZeros(rest), y);
            }
        }

        long[] sorted() {
            if (size < cells.length) {
                // Fewer cells were visited than the population, so the rest lie beyond the coordinate range.
                throw tooFarApart();
            }
            Arrays.sort(cells);
            return cells;
        }

        private static LimitExceededException tooFarApart() {
            return new LimitExceededException("Cannot split cells into objects when they lie over " + RANGE + " apart");
        }
    }
}
