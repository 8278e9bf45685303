package dev.lifekit.internal.quadtree;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_LEVEL;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_SIDE;

import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.LongMemo;
import java.math.BigInteger;

/**
 * Shows a tree as it would be if it were moved, without making a copy.
 *
 * <p>A square of the moved tree overlaps at most 2x2 nodes of the same level in the original tree. Those four nodes are
 * its {@link Group}. The offset of a square within its four nodes is the same for all squares of one level. So two
 * squares that overlap the same four nodes have the same cells.
 */
public final class ShiftedView {
    /**
     * A square of the moved tree, described by the 2x2 nodes of the original tree that it overlaps. The square covers
     * only part of those nodes, so it can be empty even if they have live cells.
     */
    public record Group(int nw, int ne, int sw, int se) {
        public boolean hasNoNodes() {
            return (nw | ne | sw | se) == EMPTY;
        }

        public long north() {
            return NodeTable.pack(nw, ne);
        }

        public long south() {
            return NodeTable.pack(sw, se);
        }
    }

    private final PaddedTree source;
    private final int rootLevel;
    private final BigInteger offsetX;
    private final BigInteger offsetY;

    /**
     * Makes a view of the tree moved by (dx, dy). {@code rootLevel} must be at least what {@link #levelFor} returns.
     */
    public ShiftedView(Quadtree tree, int rootLevel, long dx, long dy) {
        this.rootLevel = rootLevel;
        source = new PaddedTree(tree, rootLevel + 1);
        BigInteger half = BigInteger.ONE.shiftLeft(rootLevel - 1);
        offsetX = half.subtract(BigInteger.valueOf(dx));
        offsetY = half.subtract(BigInteger.valueOf(dy));
    }

    /** Returns a level at which a root, centred on the origin, is sure to hold the tree moved by (dx, dy). */
    public static int levelFor(Quadtree tree, long dx, long dy) {
        int distance = Math.max(
                BigInteger.valueOf(dx).bitLength(), BigInteger.valueOf(dy).bitLength());
        return Math.max(tree.level(), distance + 1) + 1;
    }

    public Group root() {
        return group(source.quadrant(0), source.quadrant(1), source.quadrant(2), source.quadrant(3), rootLevel);
    }

    /** Returns one quadrant of {@code square}, which is a square of the moved tree and must be larger than a leaf. */
    public Group quadrant(Group square, int level, int quadrant) {
        int x = (quadrant & 1) + (offsetX.testBit(level - 1) ? 1 : 0);
        int y = (quadrant >> 1) + (offsetY.testBit(level - 1) ? 1 : 0);
        return group(at(square, x, y), at(square, x + 1, y), at(square, x, y + 1), at(square, x + 1, y + 1), level - 1);
    }

    /**
     * Makes the {@link Group} of the 2x2 original nodes under a square of the moved tree. If the square lines up
     * exactly with those nodes in x or y, it overlaps only one or two of them. The others are then replaced by empty
     * nodes, so that more squares are recognised as equal.
     */
    private Group group(int nw, int ne, int sw, int se, int level) {
        boolean east = !isAligned(offsetX, level);
        boolean south = !isAligned(offsetY, level);
        return new Group(nw, east ? ne : EMPTY, south ? sw : EMPTY, east && south ? se : EMPTY);
    }

    private static boolean isAligned(BigInteger offset, int level) {
        return offset.signum() == 0 || offset.getLowestSetBit() >= level;
    }

    /** Returns the child at (x, y) in {@code group}, whose 2x2 nodes together have 4x4 children. */
    private int at(Group group, int x, int y) {
        int node = y < 2 ? (x < 2 ? group.nw : group.ne) : (x < 2 ? group.sw : group.se);
        return source.child(node, (x & 1) + 2 * (y & 1));
    }

    /** Returns the cells of a 16x16 square of the moved tree, packed into four longs as in a leaf. */
    public long[] leaf(Group square) {
        int left = offsetX.intValue() & 15;
        int top = offsetY.intValue() & 15;
        long[] words = new long[4];
        for (int y = 0; y < LEAF_SIDE; y++) {
            int from = (y + top) & 15;
            boolean north = y + top < LEAF_SIDE;
            long wide = source.row(north ? square.nw : square.sw, from)
                    | (source.row(north ? square.ne : square.se, from) << LEAF_SIDE);
            words[y >> 2] |= ((wide >>> left) & 0xFFFF) << (LEAF_SIDE * (y & 3));
        }
        return words;
    }

    /** The level of the smallest root that is centred on the origin and holds all the live cells of the moved tree. */
    public int leastRootLevel(Budget budget) {
        LongMemo knownEmpty = new LongMemo(budget);
        int least = Nodes.MIN_ROOT_LEVEL;
        for (int side = 0; side < 4; side++) {
            // Start with one quadrant of the root, and keep shrinking it to its quarter that touches the origin. As
            // soon as one of the other three quarters has live cells, the root must be large enough to include it.
            Group square = quadrant(root(), rootLevel, side);
            for (int level = rootLevel - 1; level >= least; level--) {
                for (int outer = 0; outer < 4; outer++) {
                    if (outer != 3 - side && !isEmpty(quadrant(square, level, outer), level - 1, knownEmpty)) {
                        least = level + 1;
                    }
                }
                square = quadrant(square, level, 3 - side);
            }
        }
        return least;
    }

    private boolean isEmpty(Group square, int level, LongMemo knownEmpty) {
        if (square.hasNoNodes() || knownEmpty.get(square.north(), square.south()) == level) {
            return true;
        }
        if (level == LEAF_LEVEL) {
            long[] words = leaf(square);
            return (words[0] | words[1] | words[2] | words[3]) == 0;
        }
        for (int q = 0; q < 4; q++) {
            if (!isEmpty(quadrant(square, level, q), level - 1, knownEmpty)) {
                return false;
            }
        }
        knownEmpty.put(square.north(), square.south(), level);
        return true;
    }
}
