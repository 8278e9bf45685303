package dev.lifekit.internal.render;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_LEVEL;

import dev.lifekit.Bounds;
import dev.lifekit.Viewport;
import dev.lifekit.internal.quadtree.Nodes;
import dev.lifekit.internal.quadtree.TreeWalk;
import dev.lifekit.internal.space.StateVisitor;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.LongMemo;

/**
 * Draws a quadtree whose cells have states. Zoomed out, each pixel gets the lowest live state among its
 * cells. Like {@link TreePainter}, this class never looks inside a node that falls in one pixel.
 */
public final class StateTreePainter {
    /** A quadtree whose cells have states, as this painter needs to read it. */
    public interface Tree {
        Nodes nodes();

        /**
         * Returns the lowest state above 0 in a node that is not empty. Repeated calls for the same node must be quick.
         */
        int lowestState(int node, int level);

        /** Visits the live cells of the 16x16 square whose top-left cell is (x, y). */
        void visitStates(long x, long y, int square, StateVisitor visitor);
    }

    /** Nodes below this level are not remembered in {@link #painted}, because drawing them again is cheap. */
    private static final int REMEMBERED_LEVEL = 10;

    private static final int MOST_REMEMBERED = 1 << 12;

    private final Tree tree;

    /**
     * A cache of the nodes already drawn that overlap two pixels. The key is the node, one of the two pixels, and where
     * the edge between them cuts the node. A regular pattern may repeat one node billions of times along that edge, and
     * only the first needs to be drawn.
     */
    private final LongMemo painted = new LongMemo(Budget.ofHeap());

    public StateTreePainter(Tree tree) {
        this.tree = tree;
    }

    /**
     * Draws a tree that is centred on the origin. The canvas must have been given a colour for each state, so that
     * {@link Canvas#showsStates} is true.
     */
    public void paint(int root, int level, Canvas canvas) {
        painted.clear();
        int top = TreeWalk.quadrantLevel(level);
        for (int q = 0; q < 4; q++) {
            int node = TreeWalk.quadrant(tree.nodes(), root, level, q);
            paint(node, top, TreeWalk.left(q, top), TreeWalk.top(q, top), canvas);
        }
    }

    private void paint(int node, int level, long x, long y, Canvas canvas) {
        if (node == EMPTY || !TreeWalk.meets(canvas.view().bounds(), x, y, level)) {
            return;
        }
        if (1L << level <= canvas.view().cellsPerPixel() && tryToPaintWhole(node, level, x, y, canvas)) {
            return;
        }
        if (level == LEAF_LEVEL) {
            tree.visitStates(x, y, node, canvas);
            return;
        }
        long half = 1L << (level - 1);
        for (int q = 0; q < 4; q++) {
            paint(tree.nodes().child(node, q), level - 1, x + (q & 1) * half, y + (q >> 1) * half, canvas);
        }
    }

    /**
     * Tries to draw a node that is no larger than a pixel without visiting its children, and returns whether it
     * succeeded.
     */
    private boolean tryToPaintWhole(int node, int level, long x, long y, Canvas canvas) {
        Viewport view = canvas.view();
        Bounds area = view.bounds();
        long side = 1L << level;
        long toRightEdge = view.cellsPerPixel() - Math.floorMod(x - area.x(), view.cellsPerPixel());
        long toBottomEdge = view.cellsPerPixel() - Math.floorMod(y - area.y(), view.cellsPerPixel());
        int lowest = tree.lowestState(node, level);
        if (toRightEdge >= side && toBottomEdge >= side) {
            canvas.visit(x, y, 1, lowest);
            return true;
        }
        boolean changesNothing = true;
        for (int q = 0; q < 4; q++) {
            int pixel = pixelOf(x + (q & 1) * (side - 1), y + (q >> 1) * (side - 1), view);
            changesNothing &= pixel < 0 || canvas.pixels()[pixel] <= lowest;
        }
        if (changesNothing || level < REMEMBERED_LEVEL || (toRightEdge < side && toBottomEdge < side)) {
            return changesNothing;
        }
        // The node overlaps two pixels, and its cache key must name one that is in view. A pixel out of view has index
        // -1, so take the higher index. Double it, and add 1 if it is the right or lower pixel of the two.
        long pixel = Math.max(2L * pixelOf(x, y, view), 2L * pixelOf(x + side - 1, y + side - 1, view) + 1);
        long nodeInPixel = (pixel << Integer.SIZE) | Integer.toUnsignedLong(node);
        long edge = toRightEdge < side ? toRightEdge : -toBottomEdge;
        if (painted.get(nodeInPixel, edge) != LongMemo.UNKNOWN) {
            return true;
        }
        if (painted.size() >= MOST_REMEMBERED) {
            painted.clear();
        }
        painted.put(nodeInPixel, edge, 0);
        return false;
    }

    /** Returns the index of the pixel that shows a cell, or -1 if the cell is out of view. */
    private static int pixelOf(long x, long y, Viewport view) {
        int column = view.pixelX(x, y);
        return view.bounds().contains(x, y) && column >= 0 && column < view.width()
                ? view.pixelY(y) * view.width() + column
                : -1;
    }
}
