package dev.lifekit;

import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.quadtree.QuadtreeBuilder;
import dev.lifekit.internal.space.CellSplitter;
import dev.lifekit.internal.support.Memory;
import dev.lifekit.internal.support.Quoting;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;

/** Converts cells to and from rectangles that spell out every cell: arrays and text. */
final class Rectangles {
    private static final String LIVE_CHARACTERS = "OoXx*#";
    private static final long MOST_CELLS = 1L << 30;
    private static final int LONGEST_SIDE_DESCRIBED = 80;

    private Rectangles() {}

    static Quadtree fromInts(int[][] rows) {
        QuadtreeBuilder cells = new QuadtreeBuilder();
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length; x++) {
                if (rows[y][x] == 1) {
                    cells.visit(x, y, 1);
                } else if (rows[y][x] != 0) {
                    throw new IllegalArgumentException("A cell is 0 or 1, but [" + y + "][" + x + "] is " + rows[y][x]);
                }
            }
        }
        return cells.build();
    }

    static Quadtree fromBooleans(boolean[][] rows) {
        QuadtreeBuilder cells = new QuadtreeBuilder();
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length; x++) {
                if (rows[y][x]) {
                    cells.visit(x, y, 1);
                }
            }
        }
        return cells.build();
    }

    static Quadtree fromText(String picture) {
        QuadtreeBuilder cells = new QuadtreeBuilder();
        int y = 0;
        for (String line : picture.lines().toList()) {
            String row = line.stripTrailing();
            for (int x = 0; x < row.length(); x++) {
                char cell = row.charAt(x);
                if (LIVE_CHARACTERS.indexOf(cell) >= 0) {
                    cells.visit(x, y, 1);
                } else if (cell != '.' && cell != ' ') {
                    throw new IllegalArgumentException("Line " + (y + 1) + ", column " + (x + 1) + " of the picture is "
                            + (cell == '\t' ? "a tab" : Quoting.quote(Character.toString(row.codePointAt(x))))
                            + ", but a cell is a dot, a blank or one of " + LIVE_CHARACTERS);
                }
            }
            y++;
        }
        return cells.build();
    }

    static int[][] toInts(Quadtree tree, Bounds area) {
        int[][] rows = allocate(area, Integer.BYTES, () -> new int[(int) area.height()][(int) area.width()]);
        visitWithin(tree, area, (x, y) -> rows[(int) y][(int) x] = 1);
        return rows;
    }

    static boolean[][] toBooleans(Quadtree tree, Bounds area) {
        boolean[][] rows = allocate(area, 1, () -> new boolean[(int) area.height()][(int) area.width()]);
        visitWithin(tree, area, (x, y) -> rows[(int) y][(int) x] = true);
        return rows;
    }

    static String toText(Quadtree tree, Bounds area) {
        return allocate(area, 2, () -> {
            int line = (int) area.width() + 1;
            byte[] text = Memory.bytes(line * area.height());
            Arrays.fill(text, (byte) '.');
            for (int y = 1; y <= area.height(); y++) {
                text[y * line - 1] = '\n';
            }
            visitWithin(tree, area, (x, y) -> text[(int) (y * line + x)] = 'O');
            return new String(text, StandardCharsets.US_ASCII);
        });
    }

    /** Sums up some cells for {@code toString}, asking for the cells themselves only if they are few enough to draw. */
    static String describe(BigInteger population, Optional<Bounds> bounds, Supplier<Quadtree> cells) {
        String count = population + (population.equals(BigInteger.ONE) ? " cell" : " cells");
        if (population.signum() == 0 || bounds.isEmpty()) {
            return count + (bounds.isEmpty() ? ", some beyond the coordinate range" : "");
        }
        Bounds box = bounds.get();
        boolean small = Math.max(box.width(), box.height()) <= LONGEST_SIDE_DESCRIBED;
        return count + " in " + box + (small ? "\n" + toText(cells.get(), box).stripTrailing() : "");
    }

    private static <T> T allocate(Bounds area, int bytesPerCell, Supplier<T> allocation) {
        double cells = Math.max(1.0, (double) area.width()) * Math.max(1.0, (double) area.height());
        if (cells > MOST_CELLS) {
            throw new LimitExceededException(
                    "An area of " + area + " is past the limit of 2^30 cells for arrays and text");
        }
        return Memory.allocate(cells * bytesPerCell, allocation);
    }

    /** Visits the live cells of {@code area}, with coordinates counted from its corner. */
    private static void visitWithin(Quadtree tree, Bounds area, CellVisitor visitor) {
        tree.scan(area, new CellSplitter((x, y) -> {
            if (area.contains(x, y)) {
                visitor.visit(x - area.x(), y - area.y());
            }
        }));
    }
}
