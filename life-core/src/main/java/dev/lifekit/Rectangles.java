package dev.lifekit;

import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.LayersBuilder;
import dev.lifekit.internal.space.Areas;
import dev.lifekit.internal.space.CellSource;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Guard;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;

/** Converts cells to and from rectangles that have an entry for every cell, alive or dead: arrays and text. */
final class Rectangles {
    private static final long MOST_CELLS = 1L << 30;
    private static final int ROW_BYTES = 24; // the overhead of each row of a 2D array: its header and reference
    private static final int LONGEST_SIDE_DRAWN = 80;

    private Rectangles() {}

    /** Returns a rectangle at (0, 0) with the size of the matrix {@code rows}. Throws if the rows differ in length. */
    static Bounds boundsOf(int[][] rows) {
        int width = rows.length == 0 ? 0 : rows[0].length;
        for (int y = 1; y < rows.length; y++) {
            if (rows[y].length != width) {
                throw new IllegalArgumentException("Rows must be equally long, but [0] has " + width + " cells and ["
                        + y + "] has " + rows[y].length);
            }
        }
        return Bounds.of(0, 0, width, rows.length);
    }

    static Layers fromInts(int[][] rows, int highestState) {
        LayersBuilder cells = LayersBuilder.inRowOrder(Budget.ofHeap());
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length; x += Long.SIZE) {
                addWord(rows[y], x, y, highestState, cells);
            }
        }
        return cells.build();
    }

    /** Copies up to 64 cells of {@code row}, starting at index {@code left}, into the builder {@code cells}. */
    private static void addWord(int[] row, int left, int y, int highestState, LayersBuilder cells) {
        int right = left + Math.min(Long.SIZE, row.length - left);
        // This loop has no branch on a cell's value, because the processor could not predict it on a random board.
        long word = 0;
        int bitsSeen = 0;
        for (int x = right - 1; x >= left; x--) {
            word = 2 * word + row[x];
            bitsSeen |= row[x];
        }
        if (bitsSeen >>> 1 == 0) {
            cells.addNew(left, y, word, 1);
            return;
        }
        for (int x = left; x < right; x++) {
            if (row[x] < 0 || row[x] > highestState) {
                throw new IllegalArgumentException(
                        "A cell is " + (highestState == 1 ? "0 or 1" : "from 0 to " + highestState) + ", but [" + y
                                + "][" + x + "] is " + row[x]);
            }
            if (row[x] != 0) {
                cells.addNew(x, y, 1, row[x]);
            }
        }
    }

    static Layers fromBooleans(boolean[][] rows) {
        LayersBuilder cells = LayersBuilder.inRowOrder(Budget.ofHeap());
        for (int y = 0; y < rows.length; y++) {
            boolean[] row = rows[y];
            for (int left = 0; left < row.length; left += Long.SIZE) {
                long word = 0;
                for (int x = left + Math.min(Long.SIZE, row.length - left) - 1; x >= left; x--) {
                    word = 2 * word + (row[x] ? 1 : 0);
                }
                cells.addNew(left, y, word, 1);
            }
        }
        return cells.build();
    }

    static int[][] toInts(CellSource cells, Bounds area) {
        int[][] rows = allocate(area, Integer.BYTES, () -> {
            // Allocating the rows one by one is far faster than "new int[height][width]".
            int[][] made = new int[(int) area.height()][];
            for (int y = 0; y < made.length; y++) {
                made[y] = new int[(int) area.width()];
            }
            return made;
        });
        visitWithin(cells, area, (x, y, state) -> rows[y][x] = state);
        return rows;
    }

    static boolean[][] toBooleans(Layers cells, Bounds area) {
        boolean[][] rows = allocate(area, 1, () -> new boolean[(int) area.height()][(int) area.width()]);
        visitWithin(cells, area, (x, y, state) -> rows[y][x] = true);
        return rows;
    }

    /**
     * Writes an area as text. A dead cell is a dot. A live cell is an O, or the digit of its state if
     * {@code withStates} is set. If a state is above 9, all cells are written as numbers with commas between them.
     */
    static String toText(CellSource cells, Bounds area, boolean withStates) {
        int[] highest = {1};
        if (withStates) {
            requireRoom(area, 2);
            visitWithin(cells, area, (x, y, state) -> highest[0] = Math.max(highest[0], state));
        }
        return highest[0] <= 9
                ? toSymbols(cells, area, withStates ? "123456789" : "O")
                : toNumbers(cells, area, highest[0]);
    }

    private static String toNumbers(CellSource cells, Bounds area, int highestState) {
        int[][] rows = toInts(cells, area);
        int digits = String.valueOf(highestState).length();
        return allocate(area, 3 * (digits + 2), () -> {
            StringBuilder text = new StringBuilder();
            for (int[] row : rows) {
                for (int x = 0; x < row.length; x++) {
                    String number = String.valueOf(row[x]);
                    text.append(x == 0 ? "" : ",")
                            .append(" ".repeat(digits - number.length()))
                            .append(number);
                }
                // If a row has only one cell, end it with a comma. Otherwise state "12" would be read as two cells.
                text.append(row.length == 1 ? ",\n" : "\n");
            }
            return text.toString();
        });
    }

    /**
     * Writes an area with a dot for each dead cell. The first of {@code symbols} is for state 1, the second for state
     * 2, and so on.
     */
    private static String toSymbols(CellSource cells, Bounds area, String symbols) {
        return allocate(area, 2, () -> {
            int line = (int) area.width() + 1;
            byte[] text = Budget.ofHeap().bytes(line * area.height());
            Arrays.fill(text, (byte) '.');
            for (int y = 1; y <= area.height(); y++) {
                text[y * line - 1] = '\n';
            }
            visitWithin(cells, area, (x, y, state) -> {
                text[y * line + x] = (byte) symbols.charAt(state - 1);
            });
            return Budget.ofHeap().make(text.length, () -> new String(text, StandardCharsets.US_ASCII));
        });
    }

    static boolean isSmall(Bounds area) {
        return Math.max(area.width(), area.height()) <= LONGEST_SIDE_DRAWN;
    }

    static String describe(BigInteger population, Optional<Bounds> bounds) {
        String count = population + (population.equals(BigInteger.ONE) ? " cell" : " cells");
        return population.signum() == 0
                ? count
                : count + bounds.map(box -> " in " + box).orElse(", some beyond the coordinate range");
    }

    /**
     * Returns a text picture for {@code toString}, starting on a new line, or an empty string if the area is empty or
     * large.
     */
    static String picture(CellSource cells, Bounds area, boolean withStates) {
        return area.isEmpty() || !isSmall(area)
                ? ""
                : "\n" + toText(cells, area, withStates).stripTrailing();
    }

    private static <T> T allocate(Bounds area, int bytesPerCell, Supplier<T> allocation) {
        requireRoom(area, bytesPerCell);
        return Guard.call(allocation);
    }

    private static void requireRoom(Bounds area, int bytesPerCell) {
        double cells = Math.max(1.0, (double) area.width()) * Math.max(1.0, (double) area.height());
        if (cells > MOST_CELLS) {
            throw new LimitExceededException(
                    "An area of " + area + " is past the limit of 2^30 cells for arrays and text");
        }
        Budget.ofHeap().charge((long) (cells * bytesPerCell) + ROW_BYTES * area.height());
    }

    /** Receives a cell whose coordinates are relative to the top-left corner of a rectangle. */
    private interface Writer {
        void write(int x, int y, int state);
    }

    private static void visitWithin(CellSource cells, Bounds area, Writer writer) {
        cells.scanStates(area, (x, y, row, state) -> {
            long inside = y < area.y() || y >= Areas.bottom(area) ? 0 : row & Areas.columnsIn(area, x);
            for (; inside != 0; inside &= inside - 1) {
                writer.write((int) (x + Long.numberOfTrailingZeros(inside) - area.x()), (int) (y - area.y()), state);
            }
        });
    }
}
