package dev.lifekit.internal.render;

import dev.lifekit.Viewport;
import java.util.Arrays;

/**
 * The shape of a cell on the hexagonal grid, in whole pixels. Rows of cells lie like rows of bricks, each half a cell
 * to the left of the row above. So a cell touches six of its eight neighbours: all except the north-east and the
 * south-west one. Each brick gives its two top corners to the row above, which makes it a hexagon:
 *
 * <pre>
 *     . . . A A . . . . . . B B . . .      The top lines of a row are its <em>cap</em>. The <em>inset</em> of
 *     . A A A A A A . . B B B B B B .      a line is the number of pixels that a cell gives up at each end.
 *     A A A A A A A A B B B B B B B B      Here a cell has a size of 8, and the insets are 3, 1 and then 0.
 *     : : : : : : : : : : : : : : : :
 *     A A A A A A A A B B B B B B B B
 *     c A A A A A A d d B B B B B B e      The next row starts here.
 *     c c c A A d d d d d d B B e e e
 * </pre>
 *
 * <p>Cells of fewer than four pixels have no cap, and stay bricks.
 */
public final class Hexagons {
    /**
     * The greatest width of a cell, in pixels. This limit keeps the pixel position of every cell in view within an int.
     */
    public static final int LARGEST = 1 << 20;

    private static final double HEIGHT_OF_TRIANGLE = Math.sqrt(3) / 2;

    private Hexagons() {}

    /** Returns the distance in pixels from one row to the next, for cells that are {@code size} pixels wide. */
    public static int rowHeight(int size) {
        return (int) Math.round(size * HEIGHT_OF_TRIANGLE);
    }

    /** Returns the height in pixels of a hexagon's pointed top, which fits between two hexagons of the row above. */
    public static int capHeight(int size) {
        return size < 4 ? 0 : (rowHeight(size) + 1) / 3;
    }

    /**
     * Returns how many pixels are cut off each end of one line of pixels in a cell, to make the hexagon's pointed top.
     * Line 0 is the top line.
     */
    public static int inset(int size, int line) {
        int cap = capHeight(size);
        return line >= cap ? 0 : (int) ((size * (2L * (cap - line) - 1) + 2L * cap) / (4L * cap));
    }

    /**
     * Returns the greatest cell width at which {@code rows} rows of hexagons fit in {@code height} pixels, or 0 if
     * there is none.
     */
    public static int largestFitting(long rows, int height) {
        int size = (int) Math.min(LARGEST, (height / rows + 1) / HEIGHT_OF_TRIANGLE + 1);
        while (size > 0 && rowHeight(size) > (height - capHeight(size)) / rows) {
            size--;
        }
        return size;
    }

    /**
     * Colours the visible pixels of one hexagon in row {@code y}. The top-left pixel of its bounding box is (left,
     * top).
     */
    static void paint(Viewport view, int[] pixels, int colour, long left, int top, long y) {
        int size = view.pixelsPerCell();
        if (left + size <= 0 || left >= view.width()) {
            return;
        }
        int rowHeight = rowHeight(size);
        // Find the x of the hexagon's bottom tip, where two hexagons of the next row meet. If their width in pixels is
        // odd, the tip is half a pixel off centre.
        long point = left + (size + 1 - (y & 1)) / 2;
        int end = Math.min(rowHeight + capHeight(size), view.height() - top);
        for (int line = Math.max(0, -top); line < end; line++) {
            if (line < rowHeight) {
                int inset = inset(size, line);
                fill(view, pixels, colour, top + line, left + inset, left + size - inset);
            } else {
                int inset = inset(size, line - rowHeight);
                fill(view, pixels, colour, top + line, point - inset, point + inset);
            }
        }
    }

    /** Colours the left edge and the two upper edges of every cell, which together outline all the cells. */
    public static void paintLines(Viewport view, int[] pixels, int colour) {
        int size = view.pixelsPerCell();
        int rowHeight = rowHeight(size);
        for (long y = view.bounds().y(); view.pixelY(y) < view.height(); y++) {
            int top = view.pixelY(y);
            int firstLeft = view.pixelX(view.bounds().x(), y) % size - size;
            for (int line = Math.max(0, -top); line < Math.min(rowHeight, view.height() - top); line++) {
                int inset = inset(size, line);
                int insetAbove = line == 0 ? (size + 1) / 2 : inset(size, line - 1);
                for (long left = firstLeft; left < view.width(); left += size) {
                    fill(view, pixels, colour, top + line, left + inset, left + Math.max(insetAbove, inset + 1));
                    fill(view, pixels, colour, top + line, left + size - insetAbove, left + size - inset);
                }
            }
        }
    }

    private static void fill(Viewport view, int[] pixels, int colour, int row, long from, long to) {
        int first = (int) Math.max(from, 0);
        int end = (int) Math.min(to, view.width());
        if (first < end) {
            Arrays.fill(pixels, row * view.width() + first, row * view.width() + end, colour);
        }
    }
}
