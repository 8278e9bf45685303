package dev.lifekit.internal.quadtree;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_LEVEL;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_SIDE;

import dev.lifekit.Bounds;
import dev.lifekit.internal.space.RowVisitor;

/** Reads cells from a tree in any store of nodes, whose root is centred on the origin, without allocating. */
public final class TreeWalk {
    /**
     * The level at which the four nodes that touch the origin cover the whole coordinate range. The side of such a node
     * still fits in a long.
     */
    private static final int ADDRESSABLE_LEVEL = 62;

    /** Receives a leaf whose top-left cell is (x, y). */
    public interface LeafVisitor {
        void visit(long x, long y, int leaf);
    }

    private TreeWalk() {}

    public static boolean isAlive(Nodes nodes, int root, int level, long x, long y) {
        return ((nodes.row(leafAt(nodes, root, level, x, y), (int) y & 15) >> (x & 15)) & 1) != 0;
    }

    /** Returns the leaf that covers cell (x, y), which is {@link Nodes#EMPTY} if it has no live cells. */
    public static int leafAt(Nodes nodes, int root, int level, long x, long y) {
        int quadrant = (x < 0 ? 0 : 1) + (y < 0 ? 0 : 2);
        int top = quadrantLevel(level);
        if (x >> top != x >> 63 || y >> top != y >> 63) {
            return EMPTY;
        }
        int node = quadrant(nodes, root, level, quadrant);
        for (int bit = top - 1; bit >= LEAF_LEVEL; bit--) {
            node = nodes.child(node, (int) (((x >> bit) & 1) + 2 * ((y >> bit) & 1)));
        }
        return node;
    }

    /** Visits the live cells of every leaf that overlaps {@code area}, so some may lie outside it. */
    public static void scan(Nodes nodes, int root, int level, Bounds area, RowVisitor visitor) {
        walk(nodes, root, level, area, visitor, TreeWalk::visitRows);
    }

    /** Visits every leaf that holds cells and overlaps {@code area}. */
    public static void scanLeaves(Nodes nodes, int root, int level, Bounds area, LeafVisitor visitor) {
        walk(nodes, root, level, area, visitor, (store, leaf, x, y, leafVisitor) -> leafVisitor.visit(x, y, leaf));
    }

    /**
     * The action that a walk over a tree performs at each leaf. The caller's visitor is passed to it as an argument,
     * because a lambda that captured the visitor would have to be allocated.
     */
    private interface LeafAction<V> {
        void apply(Nodes nodes, int leaf, long x, long y, V visitor);
    }

    private static <V> void walk(Nodes nodes, int root, int level, Bounds area, V visitor, LeafAction<V> action) {
        int top = quadrantLevel(level);
        for (int q = 0; q < 4; q++) {
            walk(nodes, quadrant(nodes, root, level, q), top, left(q, top), top(q, top), area, visitor, action);
        }
    }

    private static <V> void walk(
            Nodes nodes, int node, int level, long x, long y, Bounds area, V visitor, LeafAction<V> action) {
        if (node == EMPTY || !meets(area, x, y, level)) {
            return;
        }
        if (level == LEAF_LEVEL) {
            action.apply(nodes, node, x, y, visitor);
            return;
        }
        long half = 1L << (level - 1);
        for (int q = 0; q < 4; q++) {
            walk(
                    nodes,
                    nodes.child(node, q),
                    level - 1,
                    x + (q & 1) * half,
                    y + (q >> 1) * half,
                    area,
                    visitor,
                    action);
        }
    }

    private static void visitRows(Nodes nodes, int leaf, long x, long y, RowVisitor visitor) {
        for (int row = 0; row < LEAF_SIDE; row++) {
            long cells = nodes.row(leaf, row);
            if (cells != 0) {
                visitor.visit(x, y + row, cells);
            }
        }
    }

    /**
     * Whether all the cells of a node lie in its central square, which has half the node's side. The node must be at
     * least two levels above the leaves.
     */
    public static boolean hasEmptyRim(Nodes nodes, int node) {
        for (int q = 0; q < 4; q++) {
            if (!hasOnly(nodes, nodes.child(node, q), 3 - q)) {
                return false;
            }
        }
        return true;
    }

    /** Whether all the quadrants of a node other than {@code quadrant} are empty. */
    public static boolean hasOnly(Nodes nodes, int node, int quadrant) {
        return (nodes.child(node, quadrant ^ 1) | nodes.child(node, quadrant ^ 2) | nodes.child(node, quadrant ^ 3))
                == EMPTY;
    }

    public static boolean meets(Bounds area, long x, long y, int level) {
        long last = (1L << level) - 1;
        return x < area.x() + area.width()
                && y < area.y() + area.height()
                && x + last >= area.x()
                && y + last >= area.y();
    }

    /**
     * Returns the level of the nodes that {@link #quadrant} returns for a root: one below the root's level, but at most
     * 62, so that their side fits in a long.
     */
    public static int quadrantLevel(int rootLevel) {
        return Math.min(rootLevel - 1, ADDRESSABLE_LEVEL);
    }

    /**
     * Returns one quadrant of a root. If that is too large for long coordinates, it returns only the part next to the
     * origin, which covers the coordinate range.
     */
    public static int quadrant(Nodes nodes, int root, int rootLevel, int quadrant) {
        int node = nodes.child(root, quadrant);
        for (int level = rootLevel - 1; level > ADDRESSABLE_LEVEL; level--) {
            node = nodes.child(node, 3 - quadrant);
        }
        return node;
    }

    public static long left(int quadrant, int quadrantLevel) {
        return ((quadrant & 1) - 1L) << quadrantLevel;
    }

    public static long top(int quadrant, int quadrantLevel) {
        return ((quadrant >> 1) - 1L) << quadrantLevel;
    }
}
