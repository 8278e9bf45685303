package dev.lifekit.internal.render;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_LEVEL;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_SIDE;

import dev.lifekit.Bounds;
import dev.lifekit.Viewport;
import dev.lifekit.internal.quadtree.EdgeDistances;
import dev.lifekit.internal.quadtree.EdgeDistances.Side;
import dev.lifekit.internal.quadtree.TreeWalk;

/**
 * Draws a quadtree in a time that depends on the number of pixels, not of cells. It never looks inside a node whose
 * cells all fall in one pixel.
 *
 * <p>Pixels need not line up with nodes, so a node that is no larger than a pixel may still overlap four of them. Then
 * this class checks whether the bounding box of the node's live cells falls in one pixel. Without that check, a long
 * line of cells beside the edge of a pixel would be drawn leaf by leaf.
 */
public final class TreePainter {
    private TreePainter() {}

    /**
     * Colours the pixels that show live cells of a tree that is centred on the origin, and leaves the other pixels
     * unchanged.
     */
    public static void paint(
            EdgeDistances edgeDistances, int root, int level, Viewport view, int[] pixels, int colour) {
        int top = TreeWalk.quadrantLevel(level);
        for (int q = 0; q < 4; q++) {
            int node = TreeWalk.quadrant(edgeDistances.nodes(), root, level, q);
            paint(edgeDistances, node, top, TreeWalk.left(q, top), TreeWalk.top(q, top), view, pixels, colour);
        }
    }

    private static void paint(
            EdgeDistances edgeDistances, int node, int level, long x, long y, Viewport view, int[] pixels, int colour) {
        if (node == EMPTY || !TreeWalk.meets(view.bounds(), x, y, level)) {
            return;
        }
        long last = (1L << level) - 1;
        boolean small = last < view.cellsPerPixel();
        if (small && tryToPaintBox(x, y, x + last, y + last, view, pixels, colour)) {
            return;
        }
        if (level == LEAF_LEVEL) {
            for (int row = 0; row < LEAF_SIDE; row++) {
                Raster.paint(
                        view, pixels, colour, x, y + row, edgeDistances.nodes().row(node, row));
            }
            return;
        }
        if (small) {
            long left = x + edgeDistances.of(node, level, Side.LEFT);
            long top = y + edgeDistances.of(node, level, Side.TOP);
            long right = x + last - edgeDistances.of(node, level, Side.RIGHT);
            long bottom = y + last - edgeDistances.of(node, level, Side.BOTTOM);
            if (tryToPaintBox(left, top, right, bottom, view, pixels, colour)) {
                return;
            }
        }
        long half = 1L << (level - 1);
        for (int q = 0; q < 4; q++) {
            int child = edgeDistances.nodes().child(node, q);
            paint(edgeDistances, child, level - 1, x + (q & 1) * half, y + (q >> 1) * half, view, pixels, colour);
        }
    }

    /**
     * Tries to draw a box that holds at least one live cell, without knowing where the cells are. That is possible if
     * the box lies within one pixel, or if all the pixels that it touches are already painted. Returns whether it
     * succeeded.
     */
    private static boolean tryToPaintBox(
            long left, long top, long right, long bottom, Viewport view, int[] pixels, int colour) {
        Bounds area = view.bounds();
        long firstColumn = Math.floorDiv(left - area.x(), view.cellsPerPixel());
        long lastColumn = Math.floorDiv(right - area.x(), view.cellsPerPixel());
        long firstRow = Math.floorDiv(top - area.y(), view.cellsPerPixel());
        long lastRow = Math.floorDiv(bottom - area.y(), view.cellsPerPixel());
        for (long row = Math.max(firstRow, 0); row <= Math.min(lastRow, view.height() - 1); row++) {
            int first = Raster.firstPixelOfRow(view, area.y() + row * view.cellsPerPixel());
            long end = Math.min(first + lastColumn + 1, view.width());
            for (long column = Math.max(first + firstColumn, 0); column < end; column++) {
                int pixel = (int) (row * view.width() + column);
                if (firstColumn == lastColumn && firstRow == lastRow) {
                    pixels[pixel] = colour;
                } else if (pixels[pixel] != colour) {
                    return false;
                }
            }
        }
        return true;
    }
}
