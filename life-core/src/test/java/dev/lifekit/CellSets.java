package dev.lifekit;

import dev.lifekit.Reference.Cell;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Plain sets of cells, which judge {@link Pattern}. The random ones lie across the borders of its 16x16 blocks. */
final class CellSets {
    /** The last coordinate of the range. */
    static final long END = 1L << 61;

    private static final long[] BORDERS = {0, 0, 0, 16, -16, 32, -32, 64, -256, 1L << 31, -(1L << 32), 1L << 58};

    private CellSets() {}

    /** A coordinate on a border between blocks or larger squares, beside one, or anywhere in the blocks around. */
    static long near(Random random, long border) {
        return border
                + 16L * random.nextInt(-2, 3)
                + (random.nextBoolean() ? random.nextInt(-1, 2) : random.nextInt(16));
    }

    static long border(Random random) {
        return BORDERS[random.nextInt(BORDERS.length)];
    }

    static Bounds areaNear(Random random, Cell home) {
        long x = near(random, home.x());
        long y = near(random, home.y());
        return Bounds.of(x, y, Math.abs(near(random, home.x()) - x), Math.abs(near(random, home.y()) - y));
    }

    static Cell home(Random random) {
        return new Cell(border(random), border(random));
    }

    /** Lone cells, and patches that are sparse, dense or solid, so that some blocks repeat and some are empty. */
    static Set<Cell> around(Random random, Cell home) {
        Set<Cell> cells = new HashSet<>();
        for (int lone = random.nextInt(5); lone > 0; lone--) {
            cells.add(new Cell(near(random, home.x()), near(random, home.y())));
        }
        for (int patches = random.nextInt(3); patches > 0; patches--) {
            double density = new double[] {0.02, 0.5, 1}[random.nextInt(3)];
            cells.addAll(within(areaNear(random, home), cell -> random.nextDouble() < density));
        }
        return cells;
    }

    /** Cells around one or two homes, which may be far apart. */
    static Set<Cell> any(Random random) {
        Set<Cell> cells = around(random, home(random));
        if (random.nextBoolean()) {
            cells.addAll(around(random, home(random)));
        }
        return cells;
    }

    static Set<Cell> within(Bounds area, Predicate<Cell> alive) {
        Set<Cell> cells = new HashSet<>();
        for (long y = area.y(); y < area.y() + area.height(); y++) {
            for (long x = area.x(); x < area.x() + area.width(); x++) {
                if (alive.test(new Cell(x, y))) {
                    cells.add(new Cell(x, y));
                }
            }
        }
        return cells;
    }

    static Set<Cell> map(Set<Cell> cells, UnaryOperator<Cell> move) {
        return cells.stream().map(move).collect(Collectors.toSet());
    }

    static Set<Cell> filter(Set<Cell> cells, Predicate<Cell> keep) {
        return cells.stream().filter(keep).collect(Collectors.toSet());
    }
}
