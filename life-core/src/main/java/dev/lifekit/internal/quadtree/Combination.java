package dev.lifekit.internal.quadtree;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_LEVEL;

import dev.lifekit.internal.support.LongMemo;
import java.util.function.LongBinaryOperator;

/** Combines two trees cell by cell, with a bitwise operation under which two dead cells give a dead one. */
final class Combination {
    private final NodeTable result;
    private final LongMemo memo = new LongMemo();
    private final Padded first;
    private final Padded second;
    private final LongBinaryOperator operation;
    private final boolean keepsFirstAlone;
    private final boolean keepsSecondAlone;

    private Combination(Padded first, Padded second, LongBinaryOperator operation, Runnable checkpoint) {
        result = new NodeTable(0, checkpoint);
        this.first = first;
        this.second = second;
        this.operation = operation;
        keepsFirstAlone = operation.applyAsLong(1, 0) != 0;
        keepsSecondAlone = operation.applyAsLong(0, 1) != 0;
    }

    static Quadtree apply(Quadtree first, Quadtree second, LongBinaryOperator operation, Runnable checkpoint) {
        int level = Math.max(first.level(), second.level());
        return new Combination(new Padded(first, level), new Padded(second, level), operation, checkpoint)
                .toTree(level);
    }

    private Quadtree toTree(int level) {
        int[] parts = new int[4];
        for (int q = 0; q < 4; q++) {
            parts[q] = combine(first.quadrant(q), second.quadrant(q), level - 1);
        }
        return result.toTree(result.branch(parts[0], parts[1], parts[2], parts[3]), level);
    }

    private int combine(int a, int b, int level) {
        if ((a == EMPTY && (b == EMPTY || !keepsSecondAlone)) || (b == EMPTY && !keepsFirstAlone)) {
            return EMPTY;
        }
        if (level == LEAF_LEVEL) {
            return result.leaf(word(a, b, 0), word(a, b, 1), word(a, b, 2), word(a, b, 3));
        }
        long known = memo.get(a, b);
        if (known != LongMemo.UNKNOWN) {
            return (int) known;
        }
        int[] parts = new int[4];
        for (int q = 0; q < 4; q++) {
            parts[q] = combine(first.child(a, q), second.child(b, q), level - 1);
        }
        return (int) memo.put(a, b, result.branch(parts[0], parts[1], parts[2], parts[3]));
    }

    private long word(int a, int b, int index) {
        return operation.applyAsLong(first.word(a, index), second.word(b, index));
    }
}
