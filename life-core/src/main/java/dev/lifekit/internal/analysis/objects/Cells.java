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
 * Sets of cells as sorted arrays, for objects too small and too many to be worth a tree each. Cell (x, y) is the
 * number {@code y * 2^32 + x}, so adding two cells adds their coordinates, and numeric order is reading order.
 */
public final class Cells {
    /** Cells at most this far apart have a neighbour in common, and so may affect each other. */
    public static final int REACH = 2;

    /** The longest side of a board, which leaves room in an int for what lies just past its edge. */
    private static final long RANGE = 2_000_000_000;

    private static final long MAX_POPULATION = 1 << 27;

    /** The work on a list makes a few more of its size: the same cells moved, sorted into groups, or a generation later. */
    private static final long BYTES_PER_CELL = 4 * Long.BYTES;

    /** A group becomes a part, has a course, and ends as an object of an ash. Together those records take about this much. */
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
        Collector collector = new Collector(universe.population(), budget);
        universe.scan(collector);
        return collector.sorted();
    }

    public static long[] of(Quadtree tree, Budget budget) {
        Collector collector = new Collector(tree.population(), budget);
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

    /** Tells whether every one of {@code some}, moved by {@code offset}, is among {@code cells}. */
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

    /** Returns the cells of all the sets. One that is in two of them appears twice. */
    public static long[] concatenate(List<long[]> sets) {
        return sets.stream().flatMapToLong(Arrays::stream).sorted().toArray();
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

    /** Splits cells into the smallest sets that are out of each other's {@link #REACH}. */
    public static List<long[]> clusters(long[] cells, Budget budget) {
        return Components.of(cells, REACH, budget);
    }

    /** Deals cells out to their sets, if there is room for the records that a search keeps about each group. */
    public static List<long[]> groups(DisjointSets sets, long[] cells, Budget budget) {
        requireRoomForGroups(cells.length, sets.sets(), budget);
        return sets.split(cells);
    }

    static void requireRoomForGroups(int cells, int groups, Budget budget) {
        budget.borrow(BYTES_PER_CELL * cells + BYTES_PER_GROUP * groups);
    }

    /** Tells whether a cell of {@code first}, moved by {@code offset}, is within {@link #REACH} of one of {@code second}. */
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

    private static final class Collector implements RowVisitor {
        private final long[] cells;
        private int size;

        Collector(BigInteger population, Budget budget) {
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
                throw tooFarApart(); // a scan does not reach beyond the coordinate range
            }
            Arrays.sort(cells);
            return cells;
        }

        private static LimitExceededException tooFarApart() {
            return new LimitExceededException("Cannot split cells into objects when they lie over " + RANGE + " apart");
        }
    }
}
