package dev.lifekit.internal.engine.hashlife;

import java.util.function.IntUnaryOperator;

/**
 * Squares of one level whose results are being found together. Each has nine <em>parts</em>, in reading order. A part is a square
 * of the level below, and later that square's result. The parts that lack their results are listed as <em>waiting</em>:
 *
 * <pre>
 *   | passed over | done with | handed to the bundle below | not yet looked at |
 *                 ^ passed    ^ handed                     ^ next              ^ waitingCount
 * </pre>
 */
final class Bundle {
    static final int PARTS = 9;
    static final int BYTES_PER_SQUARE = (1 + 2 * PARTS) * Integer.BYTES;

    /** What is done to the squares once no part is waiting. {@link Worker} has the order. */
    enum Stage {
        SPLIT,
        GROUP,
        JOIN
    }

    /** The nodes whose memos are to get the results: the squares themselves, or their annexes. */
    final int[] targets;

    final int[] parts;
    final int[] waiting;
    int size;
    Stage stage = Stage.SPLIT;
    int passed;
    int handed;
    int next;
    int waitingCount;

    /** Whether all the parts that still wait were passed over once, because another thread had claimed them. */
    boolean takesOver;

    Bundle(int capacity) {
        targets = new int[capacity];
        parts = new int[PARTS * capacity];
        waiting = new int[PARTS * capacity];
    }

    int capacity() {
        return targets.length;
    }

    /** Starts on the first {@code count} targets. */
    void begin(int count) {
        size = count;
        stage = Stage.SPLIT;
        await(0);
    }

    /** Notes that the first {@code count} of {@link #waiting} are the parts that wait. */
    void await(int count) {
        waitingCount = count;
        passed = handed = next = 0;
        takesOver = false;
    }

    /** Shows a collector every handle, and stores what it returns. */
    void replaceHandles(IntUnaryOperator change) {
        for (int i = 0; i < size; i++) {
            targets[i] = change.applyAsInt(targets[i]);
        }
        for (int i = 0; stage != Stage.SPLIT && i < PARTS * size; i++) {
            parts[i] = change.applyAsInt(parts[i]);
        }
    }

    void copyFrom(Bundle other) {
        size = other.size;
        stage = other.stage;
        passed = other.passed;
        handed = other.handed;
        next = other.next;
        waitingCount = other.waitingCount;
        takesOver = other.takesOver;
        System.arraycopy(other.targets, 0, targets, 0, size);
        System.arraycopy(other.parts, 0, parts, 0, PARTS * size);
        System.arraycopy(other.waiting, 0, waiting, 0, waitingCount);
    }
}
