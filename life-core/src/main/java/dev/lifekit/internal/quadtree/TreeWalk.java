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

    /** The level of a node that is 64 cells wide, so that each of its rows fits in a long. */
    static final int WORD_LEVEL = 6;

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
        walk(nodes, root, level, area, WORD_LEVEL, visitor, TreeWalk::visitRows);
    }

    /** Visits every leaf that holds cells and overlaps {@code area}. */
    public static void scanLeaves(Nodes nodes, int root, int level, Bounds area, LeafVisitor visitor) {
        walk(nodes, root, level, area, LEAF_LEVEL, visitor, (store, leaf, k, x, y, in, to) -> to.visit(x, y, leaf));
    }

    /**
     * What to do with each node at the level where a walk down the tree stops. The caller's visitor is passed as an
     * argument, because a lambda that captured the visitor would have to be allocated.
     */
    private interface Action<V> {
        void apply(Nodes nodes, int node, int level, long x, long y, Bounds area, V visitor);
    }

    private static <V> void walk(
            Nodes nodes, int root, int level, Bounds area, int lowest, V visitor, Action<V> action) {
        int top = quadrantLevel(level);
        for (int q = 0; q < 4; q++) {
            walk(nodes, quadrant(nodes, root, level, q), top, left(q, top), top(q, top), area, lowest, visitor, action);
        }
    }

    private static <V> void walk(
            Nodes nodes, int node, int level, long x, long y, Bounds area, int lowest, V visitor, Action<V> action) {
        if (node == EMPTY || !meets(area, x, y, level)) {
            return;
        }
        if (level <= lowest) {
            action.apply(nodes, node, level, x, y, area, visitor);
            return;
        }
        long half = 1L << (level - 1);
        for (int q = 0; q < 4; q++) {
            long left = x + (q & 1) * half;
            long top = y + (q >> 1) * half;
            walk(nodes, nodes.child(node, q), level - 1, left, top, area, lowest, visitor, action);
        }
    }

    /**
     * Visits the cells of a node of up to 64x64. Each call of the visitor gets a row of up to 64 cells, taken from
     * leaves that lie side by side.
     */
    private static void visitRows(Nodes nodes, int node, int level, long x, long y, Bounds area, RowVisitor visitor) {
        for (int top = 0; top < 1 << level; top += LEAF_SIDE) {
            int a = leafMeeting(area, nodes, node, level, x, y, 0, top);
            int b = leafMeeting(area, nodes, node, level, x, y, LEAF_SIDE, top);
            int c = leafMeeting(area, nodes, node, level, x, y, 2 * LEAF_SIDE, top);
            int d = leafMeeting(area, nodes, node, level, x, y, 3 * LEAF_SIDE, top);
            for (int word = 0; word < 4 && (a | b | c | d) != EMPTY; word++) {
                visitFourRows(
                        nodes.word(a, word),
                        nodes.word(b, word),
                        nodes.word(c, word),
                        nodes.word(d, word),
                        x,
                        y + top + 4L * word,
                        visitor);
            }
        }
    }

    /**
     * Returns the leaf at offset (dx, dy) within a node whose top-left cell is (x, y). A leaf that lies outside the
     * node or outside {@code area} counts as empty.
     */
    private static int leafMeeting(Bounds area, Nodes nodes, int node, int level, long x, long y, int dx, int dy) {
        if (dx >> level != 0 || !meets(area, x + dx, y + dy, LEAF_LEVEL)) {
            return EMPTY;
        }
        for (int bit = level - 1; bit >= LEAF_LEVEL; bit--) {
            node = nodes.child(node, ((dx >> bit) & 1) + 2 * ((dy >> bit) & 1));
        }
        return node;
    }

    /**
     * Visits four rows of 64 cells. Each of {@code a} to {@code d}, from left to right, holds 16 columns of those rows:
     * 16 bits for each row, with the top row in the lowest bits.
     */
    private static void visitFourRows(long a, long b, long c, long d, long x, long y, RowVisitor visitor) {
        for (; (a | b | c | d) != 0; y++) {
            long cells = (a & 0xFFFF) | (b & 0xFFFF) << 16 | (c & 0xFFFF) << 32 | d << 48;
            if (cells != 0) {
                visitor.visit(x, y, cells);
            }
            a >>>= LEAF_SIDE;
            b >>>= LEAF_SIDE;
            c >>>= LEAF_SIDE;
            d >>>= LEAF_SIDE;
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
     * Returns the level of a root's quadrants, capped at 62 so that their side fits in a long. {@link #quadrant}
     * returns nodes of this level.
     */
    public static int quadrantLevel(int rootLevel) {
        return Math.min(rootLevel - 1, ADDRESSABLE_LEVEL);
    }

    /**
     * Returns one quadrant of a root. If the quadrant is over 2^62 cells wide, it returns only the square of that width
     * at the origin, because the rest lies outside the coordinate range.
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
