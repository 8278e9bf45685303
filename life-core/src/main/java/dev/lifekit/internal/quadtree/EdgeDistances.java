package dev.lifekit.internal.quadtree;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_LEVEL;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_SIDE;

import dev.lifekit.Bounds;
import dev.lifekit.internal.space.BoundingBox;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.LongMemo;
import java.util.Optional;

/**
 * Finds bounding boxes in a tree. For a node and one of its sides, it measures the distance from that side to the
 * nearest live cell. It remembers the distances, so a node that occurs many times is measured once. They are
 * valid only until the tree's store reuses its handles for other nodes.
 */
public final class EdgeDistances {
    /** A side of a square, with the two quadrants that touch it. */
    public enum Side {
        LEFT(0, 2),
        RIGHT(1, 3),
        TOP(0, 1),
        BOTTOM(2, 3);

        private final int first;
        private final int second;

        Side(int first, int second) {
            this.first = first;
            this.second = second;
        }
    }

    /**
     * The distance from a node's side to its nearest live cell is cached only for nodes of this level or higher. For
     * smaller nodes, measuring again is cheaper.
     */
    private static final int REMEMBERED_LEVEL = 7;

    private final Nodes nodes;
    private final LongMemo memo = new LongMemo(Budget.ofHeap());

    public EdgeDistances(Nodes nodes) {
        this.nodes = nodes;
    }

    /** The number of distances that this object has cached. */
    public int size() {
        return memo.size();
    }

    /**
     * Returns the bounding box of the cells in a root that is centred on the origin, or nothing if a cell lies beyond
     * the coordinate range.
     */
    public Optional<Bounds> bounds(int root, int level) {
        int top = TreeWalk.quadrantLevel(level);
        long last = (1L << top) - 1;
        BoundingBox box = new BoundingBox();
        for (int q = 0; q < 4; q++) {
            int node = nodes.child(root, q);
            for (int above = level - 1; above > top; above--) {
                if (!TreeWalk.hasOnly(nodes, node, 3 - q)) {
                    return Optional.empty();
                }
                node = nodes.child(node, 3 - q);
            }
            if (node != EMPTY) {
                long x = TreeWalk.left(q, top);
                long y = TreeWalk.top(q, top);
                box.include(x + of(node, top, Side.LEFT), y + of(node, top, Side.TOP));
                box.include(x + last - of(node, top, Side.RIGHT), y + last - of(node, top, Side.BOTTOM));
            }
        }
        return box.ifInRange();
    }

    public Nodes nodes() {
        return nodes;
    }

    public long of(int node, int level, Side side) {
        if (node == EMPTY) {
            return 1L << level;
        }
        if (level == LEAF_LEVEL) {
            return ofLeaf(node, side);
        }
        if (level < REMEMBERED_LEVEL) {
            return ofBranch(node, level, side);
        }
        long key = 4L * side.first + side.second;
        long known = memo.get(node, key);
        return known != LongMemo.UNKNOWN ? known : memo.put(node, key, ofBranch(node, level, side));
    }

    private long ofBranch(int node, int level, Side side) {
        long half = 1L << (level - 1);
        long near = ofPair(nodes.child(node, side.first), nodes.child(node, side.second), level - 1, side);
        return near < half
                ? near
                : half + ofPair(nodes.child(node, 3 - side.first), nodes.child(node, 3 - side.second), level - 1, side);
    }

    private long ofPair(int first, int second, int level, Side side) {
        return Math.min(of(first, level, side), of(second, level, side));
    }

    private int ofLeaf(int leaf, Side side) {
        int columns = 0;
        int rows = 0;
        for (int y = 0; y < LEAF_SIDE; y++) {
            int row = (int) nodes.row(leaf, y);
            columns |= row;
            rows |= Integer.signum(row) << y;
        }
        return switch (side) {
            case LEFT -> Integer.numberOfTrailingZeros(columns);
            case RIGHT -> Integer.numberOfLeadingZeros(columns) - LEAF_SIDE;
            case TOP -> Integer.numberOfTrailingZeros(rows);
            case BOTTOM -> Integer.numberOfLeadingZeros(rows) - LEAF_SIDE;
        };
    }
}
