package dev.lifekit.internal.quadtree;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_LEVEL;

import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Guard;
import dev.lifekit.internal.support.TupleIndex;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * Counts the cells or the leaves of a tree. The time depends on the number of distinct nodes, however often each one
 * occurs.
 */
public final class TreeCount {
    /** The lowest level of node whose count is remembered. For smaller nodes, counting again is cheaper. */
    private static final int REMEMBERED_LEVEL = 7;

    /** The memory for one remembered count: a {@code BigInteger} without its digits, and its entry in a list. */
    private static final int COUNT_BYTES = 72;

    private final Nodes nodes;
    private final boolean countsCells;
    private final Budget budget = Budget.ofHeap();
    private final TupleIndex counted = TupleIndex.ofPairs(budget);
    private final List<BigInteger> counts = new ArrayList<>();

    private TreeCount(Nodes nodes, boolean countsCells) {
        this.nodes = nodes;
        this.countsCells = countsCells;
    }

    /**
     * Makes a counter of live cells that remembers each node's count between calls. The counts are valid only until the
     * store reuses its handles for other nodes.
     */
    public TreeCount(Nodes nodes) {
        this(nodes, true);
    }

    /** The number of nodes whose counts are remembered. */
    public int size() {
        return counts.size();
    }

    public static BigInteger cells(Nodes nodes, int node, int level) {
        return Guard.call(() -> new TreeCount(nodes, true).count(node, level));
    }

    /** Counts the 16x16 squares of a node that hold live cells. A shared leaf counts each time it occurs. */
    public static BigInteger leaves(Nodes nodes, int node, int level) {
        return Guard.call(() -> new TreeCount(nodes, false).count(node, level));
    }

    /**
     * Returns the number of live cells in a node, or of its non-empty leaves if this object counts leaves. If it
     * throws, this object must not be used again.
     */
    public BigInteger count(int node, int level) {
        if (node == EMPTY || level < REMEMBERED_LEVEL) {
            return BigInteger.valueOf(countSmall(node, level));
        }
        int known = counted.find(node, 0);
        if (known != TupleIndex.ABSENT) {
            return counts.get(known);
        }
        BigInteger sum = BigInteger.ZERO;
        for (int q = 0; q < 4; q++) {
            sum = sum.add(count(nodes.child(node, q), level - 1));
        }
        budget.charge(COUNT_BYTES + sum.bitLength() / Byte.SIZE);
        counted.intern(node, 0);
        counts.add(sum);
        return sum;
    }

    private int countSmall(int node, int level) {
        if (node == EMPTY) {
            return 0;
        }
        if (level == LEAF_LEVEL && !countsCells) {
            return 1;
        }
        int sum = 0;
        for (int i = 0; i < 4; i++) {
            sum += level == LEAF_LEVEL
                    ? Long.bitCount(nodes.word(node, i))
                    : countSmall(nodes.child(node, i), level - 1);
        }
        return sum;
    }
}
