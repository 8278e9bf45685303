package dev.lifekit.internal.analysis.soup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.support.Quoting;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.List;

/**
 * The soups that Catagolue, the online census, defines for a root and a symmetry. The root is a string that acts as a
 * seed. The SHA-256 hash of the root and a soup's number fills a 16x16 square row by row. A symmetry then places up to
 * four copies of that square around a centre:
 *
 * <pre>
 *   turned   | flipped       The left copies are reflected in x, and the upper ones in y.
 *   ---------+--------       Neighbouring copies either lie side by side, or share a row or a column.
 *   mirrored | first
 * </pre>
 */
public record CatagolueSoups(String root, String symmetry) {
    private static final List<String> SYMMETRIES = List.of(
            "C1", "C2_1", "C2_2", "C2_4", "C4_1", "C4_4", "D2_+1", "D2_+2", "D2_x", "D4_+1", "D4_+2", "D4_+4", "D4_x1",
            "D4_x4", "D8_1", "D8_4", "8x32", "4x64", "2x128", "1x256");

    private static final int SIDE = 16;
    private static final int LAST = SIDE - 1;
    private static final int[] NOTHING = new int[SIDE];

    public CatagolueSoups {
        if (root.isEmpty()) {
            throw new IllegalArgumentException("A root needs at least one character");
        }
        String given = symmetry;
        symmetry = SYMMETRIES.stream()
                .filter(given.trim()::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("There is no symmetry " + Quoting.quote(given)
                        + "; Catagolue's are " + String.join(", ", SYMMETRIES)));
    }

    /**
     * Passes the cells of a soup to a visitor. The rectangle that the soup is drawn in has its top left corner at the
     * origin.
     */
    public void draw(long number, RowVisitor cells) {
        int[] square = hash(root + number);
        switch (symmetry) {
            case "C1" -> inRowsOf(cells, 16, square);
            case "8x32" -> inRowsOf(cells, 32, square);
            case "4x64" -> inRowsOf(cells, 64, square);
            case "2x128" -> inRowsOf(cells, 128, square);
            case "1x256" -> inRowsOf(cells, 256, square);
            case "D2_x" -> inRowsOf(cells, 16, upperHalfTwice(square));
            case "D2_+1" -> aroundCentre(cells, 0, LAST, square, NOTHING, square, NOTHING);
            case "D2_+2" -> aroundCentre(cells, 0, SIDE, square, NOTHING, square, NOTHING);
            case "C2_1", "C2_4" -> halfTurn(cells, square, NOTHING);
            case "C2_2" -> halfTurn(cells, root.startsWith("l_") ? square : transposed(square), NOTHING);
            case "C4_1", "C4_4" -> halfTurn(cells, square, transposed(square));
            case "D4_+1", "D4_+2", "D4_+4" -> halfTurn(cells, square, square);
            case "D4_x1", "D4_x4" -> halfTurn(cells, upperHalfTwice(square), upperHalfTwice(transposed(square)));
            default -> halfTurn(cells, upperHalfTwice(square), upperHalfTwice(square));
        }
    }

    /** Passes the cells of a soup to a visitor, reflected left to right within the rectangle that it is drawn in. */
    public void drawMirrored(long number, RowVisitor cells) {
        int width = width();
        draw(number, (x, y, row) -> {
            int length = (int) Math.min(Long.SIZE, width - x);
            cells.visit(width - x - length, y, Long.reverse(row) >>> (Long.SIZE - length));
        });
    }

    private int width() {
        return switch (symmetry) {
            case "C1", "D2_x", "D2_+1", "D2_+2" -> SIDE;
            case "8x32", "4x64", "2x128", "1x256" -> Integer.parseInt(symmetry.substring(2));
            default -> symmetry.endsWith("1") ? SIDE + LAST : 2 * SIDE;
        };
    }

    /** Returns the SHA-256 hash of {@code text} as the rows of a 16x16 square. Cell x of a row is bit x. */
    private static int[] hash(String text) {
        byte[] bytes;
        try {
            bytes = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every Java platform has SHA-256", e);
        }
        int[] rows = new int[SIDE];
        for (int y = 0; y < SIDE; y++) {
            rows[y] = reversed((bytes[2 * y] & 0xFF) << 8 | (bytes[2 * y + 1] & 0xFF));
        }
        return rows;
    }

    private static void inRowsOf(RowVisitor cells, int width, int[] square) {
        for (int y = 0; y < SIDE; y++) {
            cells.visit(SIDE * y % width, SIDE * y / width, square[y]);
        }
    }

    /**
     * Places four 16x16 squares so that the soup is unchanged by a rotation of 180 degrees. The symmetry's name, such
     * as C2_1 or C2_4, ends in the number of cells that touch the centre of rotation. Unless that is 4, neighbouring
     * squares share a row or a column.
     */
    private void halfTurn(RowVisitor cells, int[] diagonal, int[] otherDiagonal) {
        int left = symmetry.endsWith("1") ? LAST : SIDE;
        int top = symmetry.endsWith("4") ? SIDE : LAST;
        aroundCentre(cells, left, top, diagonal, otherDiagonal, otherDiagonal, diagonal);
    }

    /**
     * Places four separately given 16x16 squares around a centre. {@code first} is the lower right one, with its
     * top-left cell at (left, top). The two on the left are flipped left to right, and the upper two upside down.
     */
    private static void aroundCentre(
            RowVisitor cells, int left, int top, int[] first, int[] mirrored, int[] flipped, int[] turned) {
        for (int y = 0; y < SIDE; y++) {
            cells.visit(0, top + y, (long) first[y] << left | reversed(mirrored[y]));
            cells.visit(0, LAST - y, (long) flipped[y] << left | reversed(turned[y]));
        }
    }

    private static int reversed(int row) {
        return Integer.reverse(row) >>> SIDE;
    }

    private static int[] transposed(int[] square) {
        int[] rows = new int[SIDE];
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                rows[y] |= (square[x] >> y & 1) << x;
            }
        }
        return rows;
    }

    /** Returns a square that is symmetric about its diagonal: the cells with x >= y, and their reflections. */
    private static int[] upperHalfTwice(int[] square) {
        int[] rows = transposed(square);
        for (int y = 0; y < SIDE; y++) {
            int upper = -1 << y;
            rows[y] = (square[y] & upper) | (rows[y] & ~upper);
        }
        return rows;
    }

    @Override
    public String toString() {
        return symmetry + " soups from root " + Quoting.quote(root);
    }
}
