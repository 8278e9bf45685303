package dev.lifekit.internal.quadtree;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_LEVEL;

import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.LongMemo;
import java.util.function.IntUnaryOperator;
import java.util.function.LongBinaryOperator;

/**
 * Combines two trees cell by cell into a third. Each distinct pair of nodes is visited once. It keeps its own stack in
 * arrays, so a deep tree cannot overflow the thread's stack.
 */
public final class Combination {
    /**
     * The value that {@link Output#whole} returns if two nodes must be combined quadrant by quadrant. No node has this
     * handle.
     */
    public static final int OPEN = Integer.MIN_VALUE;

    /** Decides how a node of the first tree combines with one of the second, and stores the resulting nodes. */
    public interface Output {
        /**
         * Returns the combined node if it is known without looking inside the two nodes. Otherwise it returns
         * {@link #OPEN}, which asks the caller to combine their contents. Two empty nodes must never give {@code OPEN}.
         */
        int whole(int first, int second);

        /** Returns the combination of two leaves. */
        int leaf(int first, int second);

        int branch(int nw, int ne, int sw, int se);
    }

    private final LongMemo memo;
    private final Nodes first;
    private final PaddedTree second;
    private final Output output;

    // These arrays replace the call stack of a recursive walk. For each level they hold the two nodes being combined,
    // how many of their quadrants are done, and the new nodes for those quadrants.
    private final int[] firsts;
    private final int[] seconds;
    private final int[] done;
    private final int[] quadrants;

    private Combination(Nodes first, PaddedTree second, int level, Output output, Budget budget) {
        memo = new LongMemo(budget);
        this.first = first;
        this.second = second;
        this.output = output;
        firsts = new int[level];
        seconds = new int[level];
        done = new int[level];
        quadrants = new int[4 * level];
    }

    /**
     * Combines two trees cell by cell, and returns the new root. The first tree is stored in {@code nodes}. Its root is
     * centred on the origin, {@code level} is the root's level, and {@code rootQuadrants} returns its four quadrants.
     * The second tree is {@code tree}, whose level must not be higher.
     */
    public static int of(
            Nodes nodes, IntUnaryOperator rootQuadrants, int level, Quadtree tree, Output output, Budget budget) {
        Combination walk = new Combination(nodes, new PaddedTree(tree, level), level, output, budget);
        int[] parts = new int[4];
        for (int q = 0; q < 4; q++) {
            parts[q] = walk.combine(rootQuadrants.applyAsInt(q), walk.second.quadrant(q), level - 1);
        }
        return output.branch(parts[0], parts[1], parts[2], parts[3]);
    }

    /** Combines two trees cell by cell, with a bitwise operation under which two dead cells give a dead one. */
    static Quadtree apply(Quadtree first, Quadtree second, LongBinaryOperator operation, Budget budget) {
        int level = Math.max(first.level(), second.level());
        NodeTable table = new NodeTable(budget);
        PaddedTree padded = new PaddedTree(first, level);
        Output output = new Bitwise(padded, second.nodes(), operation, table);
        return table.toTree(of(padded, padded::quadrant, level, second, output, budget), level);
    }

    private int combine(int a, int b, int top) {
        int level = top;
        int outcome = enter(a, b, level);
        while (outcome == OPEN || level < top) {
            if (outcome != OPEN) {
                level++;
                quadrants[4 * level + done[level]++] = outcome;
            }
            int q = done[level];
            if (q == 4) {
                outcome = close(level);
            } else {
                outcome = enter(first.child(firsts[level], q), second.child(seconds[level], q), --level);
            }
        }
        return outcome;
    }

    private int enter(int a, int b, int level) {
        int whole = output.whole(a, b);
        if (whole != OPEN) {
            return whole;
        }
        if (level == LEAF_LEVEL) {
            return output.leaf(a, b);
        }
        firsts[level] = a;
        seconds[level] = b;
        done[level] = 0;
        long known = memo.get(a, b);
        return known == LongMemo.UNKNOWN ? OPEN : (int) known;
    }

    private int close(int level) {
        int at = 4 * level;
        int branch = output.branch(quadrants[at], quadrants[at + 1], quadrants[at + 2], quadrants[at + 3]);
        return (int) memo.put(firsts[level], seconds[level], branch);
    }

    private static final class Bitwise implements Output {
        private final Nodes first;
        private final Nodes second;
        private final LongBinaryOperator operation;
        private final NodeTable table;
        private final boolean keepsFirstAlone;
        private final boolean keepsSecondAlone;

        Bitwise(Nodes first, Nodes second, LongBinaryOperator operation, NodeTable table) {
            this.first = first;
            this.second = second;
            this.operation = operation;
            this.table = table;
            keepsFirstAlone = operation.applyAsLong(1, 0) != 0;
            keepsSecondAlone = operation.applyAsLong(0, 1) != 0;
        }

        @Override
        public int whole(int a, int b) {
            return (a == EMPTY && (b == EMPTY || !keepsSecondAlone)) || (b == EMPTY && !keepsFirstAlone) ? EMPTY : OPEN;
        }

        @Override
        public int leaf(int a, int b) {
            return table.leaf(word(a, b, 0), word(a, b, 1), word(a, b, 2), word(a, b, 3));
        }

        @Override
        public int branch(int nw, int ne, int sw, int se) {
            return table.branch(nw, ne, sw, se);
        }

        private long word(int a, int b, int index) {
            return operation.applyAsLong(first.word(a, index), second.word(b, index));
        }
    }
}
