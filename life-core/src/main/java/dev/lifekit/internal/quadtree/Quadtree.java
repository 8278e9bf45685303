package dev.lifekit.internal.quadtree;

import static dev.lifekit.internal.quadtree.Nodes.LEAF_LEVEL;

import dev.lifekit.Bounds;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Guard;
import dev.lifekit.internal.support.Hashing;
import dev.lifekit.internal.support.PagedLongs;
import dev.lifekit.internal.support.TupleIndex;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.LongBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of cells, stored as a tree that {@link Nodes} describes. Its root is the smallest one that is
 * centred on the origin and holds the cells. The same cells always give the same shape of tree. The cost of an
 * operation depends on the number of distinct nodes, not of cells. An operation that is given no {@link Budget} is
 * limited by the heap and the stack alone.
 */
public final class Quadtree {
    public static final Quadtree EMPTY = new Quadtree(
            new NodeArrays(TupleIndex.ofPairs(Budget.ofHeap()), TupleIndex.ofPairs(Budget.ofHeap())),
            Nodes.EMPTY,
            Nodes.MIN_ROOT_LEVEL);

    private final NodeArrays nodes;
    private final int root;
    private final int level;

    // These fields are computed on first use. Two threads may both compute one, which is harmless because they get
    // equal values.
    private volatile @Nullable BigInteger population;
    private volatile @Nullable BigInteger leafCount;
    private volatile @Nullable Bounds bounds;
    private volatile long digest;

    Quadtree(NodeArrays nodes, int root, int level) {
        this.nodes = nodes;
        this.root = root;
        this.level = level;
    }

    /** Copies a root, which is centred on the origin, and all the nodes below it out of another store. */
    public static Quadtree copyOf(Nodes nodes, int root, int level, Budget budget) {
        return Guard.call(() -> new Reflection(nodes, false, false, false, budget).apply(root, level));
    }

    /**
     * Makes a tree of existing arrays, without copying them. They must be in the encoding of {@link NodeTable}, with no
     * square stored twice, and the root must be the smallest that holds the cells.
     */
    public static Quadtree wrap(
            PagedLongs branches, int branchCount, PagedLongs leaves, int leafCount, int root, int level) {
        NodeArrays nodes = new NodeArrays(branches, branchCount, leaves, leafCount);
        return root == Nodes.EMPTY ? EMPTY : new Quadtree(nodes, root, level);
    }

    public Nodes nodes() {
        return nodes;
    }

    NodeArrays arrays() {
        return nodes;
    }

    public int root() {
        return root;
    }

    public int level() {
        return level;
    }

    public boolean isEmpty() {
        return root == Nodes.EMPTY;
    }

    public long bytes() {
        return nodes.bytes();
    }

    public BigInteger population() {
        BigInteger known = population;
        if (known == null) {
            population = known = TreeCount.cells(nodes, root, level);
        }
        return known;
    }

    /**
     * The number of 16x16 squares that hold cells, counting a shared leaf each time it occurs. It shows how large the
     * pattern would be if equal squares were not shared.
     */
    public double leafCount() {
        BigInteger known = leafCount;
        if (known == null) {
            leafCount = known = TreeCount.leaves(nodes, root, level);
        }
        return known.doubleValue();
    }

    /** Returns the bounding box, or nothing if a cell lies beyond the coordinate range. */
    public Optional<Bounds> bounds() {
        if (bounds == null) {
            bounds = new EdgeDistances(nodes).bounds(root, level).orElse(null);
        }
        return Optional.ofNullable(bounds);
    }

    public boolean isAlive(long x, long y) {
        return TreeWalk.isAlive(nodes, root, level, x, y);
    }

    /** Visits the live cells of {@code area} and some just around it, in no promised order. */
    public void scan(Bounds area, RowVisitor visitor) {
        TreeWalk.scan(nodes, root, level, area, visitor);
    }

    /**
     * Visits the live cells from the top row down, and each row from the left. All must lie within 2^62 of the origin.
     */
    public void scanInRowOrder(RowVisitor visitor, Budget budget) {
        RowOrder order = new RowOrder(this, budget);
        while (order.visitNext(visitor)) {
            // The body is empty because visitNext itself calls the visitor.
        }
    }

    /** Visits the leaves that hold cells and overlap {@code area}. */
    public void scanLeaves(Bounds area, TreeWalk.LeafVisitor visitor) {
        TreeWalk.scanLeaves(nodes, root, level, area, visitor);
    }

    int leafAt(long x, long y) {
        return TreeWalk.leafAt(nodes, root, level, x, y);
    }

    public Quadtree translate(long dx, long dy) {
        return translate(dx, dy, Budget.ofHeap());
    }

    public Quadtree translate(long dx, long dy, Budget budget) {
        return isEmpty() || (dx == 0 && dy == 0) ? this : Guard.call(() -> Translation.apply(this, dx, dy, budget));
    }

    /**
     * Returns this tree rotated or reflected about cell (0, 0). It first swaps x with y if {@code swap} is set, and
     * then negates x and y as the other flags say.
     */
    public Quadtree reflect(boolean swap, boolean negateX, boolean negateY, Budget budget) {
        // The class Reflection mirrors about the top-left corner of cell (0, 0), so it sends x to -1 - x. Adding 1 then
        // gives -x.
        return Guard.call(() -> new Reflection(nodes, swap, negateX, negateY, budget).apply(root, level))
                .translate(negateX ? 1 : 0, negateY ? 1 : 0, budget);
    }

    /** Applies a bitwise {@code operation}, which must give 0 for two zeros, to the cells of both trees. */
    public Quadtree combine(Quadtree other, LongBinaryOperator operation) {
        return combine(other, operation, Budget.ofHeap());
    }

    public Quadtree combine(Quadtree other, LongBinaryOperator operation, Budget budget) {
        return Guard.call(() -> Combination.apply(this, other, operation, budget));
    }

    public Quadtree intersection(Quadtree other) {
        return combine(other, (mine, theirs) -> mine & theirs);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof Quadtree that
                        && level == that.level
                        && Guard.call(() -> matches(
                                root,
                                that.nodes,
                                that.root,
                                level,
                                Budget.ofHeap().ints(nodes.lastBranch() + 1L))));
    }

    /**
     * Whether {@code node} of this tree has the same cells as {@code other} in {@code others}. Equal squares are stored
     * once, so a node can equal only one node of the other tree. {@code counterparts} remembers which, so that no pair
     * of branches is compared twice.
     */
    private boolean matches(int node, Nodes others, int other, int nodeLevel, int[] counterparts) {
        if (node == Nodes.EMPTY || other == Nodes.EMPTY) {
            return node == other;
        }
        if (nodeLevel > LEAF_LEVEL) {
            if (counterparts[node] != Nodes.EMPTY) {
                return counterparts[node] == other;
            }
            counterparts[node] = other;
        }
        for (int i = 0; i < 4; i++) {
            boolean same = nodeLevel == LEAF_LEVEL
                    ? nodes.word(node, i) == others.word(other, i)
                    : matches(nodes.child(node, i), others, others.child(other, i), nodeLevel - 1, counterparts);
            if (!same) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        return (int) digest();
    }

    /** A 64-bit hash of the cells. */
    public long digest() {
        long known = digest;
        if (known == 0) {
            digest = known =
                    Guard.call(() -> digestOf(root, level, Budget.ofHeap().longs(nodes.lastBranch() + 1L)));
        }
        return known;
    }

    private long digestOf(int node, int nodeLevel, long[] digests) {
        boolean leaf = nodeLevel == LEAF_LEVEL;
        if (node == Nodes.EMPTY || (!leaf && digests[node] != 0)) {
            return digests[node];
        }
        long folded = nodeLevel;
        for (int i = 0; i < 4; i++) {
            folded = Hashing.fold(
                    folded, leaf ? nodes.word(node, i) : digestOf(nodes.child(node, i), nodeLevel - 1, digests));
        }
        if (!leaf) {
            digests[node] = folded;
        }
        return folded;
    }
}
