package dev.lifekit.internal.engine.hashlife;

import java.util.function.IntUnaryOperator;

/**
 * Squares of one level whose results are found together. Each square needs the results of nine overlapping
 * <em>subsquares</em>, half as wide as itself. The array {@link #subsquares} lists their handles row by row, and each
 * handle is later replaced by that of its result.
 *
 * <p>The array {@link #waiting} lists the subsquares that had no result. Four fields divide it into regions:
 *
 * <pre>
 *   | left to other threads | finished | passed to the bundle one level down | not yet looked at |
 *                           ^ skipped  ^ handed                              ^ next              ^ waitingCount
 * </pre>
 */
final class Bundle {
    static final int SUBSQUARES = 9;
    static final int BYTES_PER_SQUARE = (1 + 2 * SUBSQUARES) * Integer.BYTES;

    /**
     * The part of HashLife's recursion that the bundle does next, once it has the results that it needs from the level
     * below. {@link Stages} describes each stage.
     */
    enum Stage {
        SHIFT,
        SPLIT,
        GROUP,
        JOIN
    }

    /**
     * For each square of the bundle, the node that will store the square's result. That is usually the square itself. A
     * square that already has a result for another size of jump uses an extra node, called an extension (see
     * {@link Arena}).
     */
    final int[] targets;

    final int[] subsquares;
    final int[] waiting;
    int size;
    Stage stage = Stage.SPLIT;
    int skipped;
    int handed;
    int next;
    int waitingCount;

    /**
     * Whether this thread now also works on squares that other threads have started. It skips such squares at first,
     * and returns to them when this bundle has no other work left.
     */
    boolean takesOver;

    Bundle(int capacity) {
        targets = new int[capacity];
        subsquares = new int[SUBSQUARES * capacity];
        waiting = new int[SUBSQUARES * capacity];
    }

    int capacity() {
        return targets.length;
    }

    /** Starts a new bundle, whose squares are the first {@code count} entries of {@link #targets}. */
    void begin(int count) {
        size = count;
        stage = Stage.SPLIT;
        await(0);
    }

    /**
     * Makes the bundle wait for the results of the smaller squares that the first {@code count} entries of
     * {@link #waiting} refer to.
     */
    void await(int count) {
        waitingCount = count;
        skipped = handed = next = 0;
        takesOver = false;
    }

    /**
     * Replaces every handle in the bundle with what {@code change} returns for it. The collector uses this to mark
     * nodes and to move them.
     */
    void replaceHandles(IntUnaryOperator change) {
        for (int i = 0; i < size; i++) {
            targets[i] = change.applyAsInt(targets[i]);
        }
        boolean hasSubsquares = stage == Stage.GROUP || stage == Stage.JOIN;
        for (int i = 0; hasSubsquares && i < SUBSQUARES * size; i++) {
            subsquares[i] = change.applyAsInt(subsquares[i]);
        }
    }

    void copyFrom(Bundle other) {
        size = other.size;
        stage = other.stage;
        skipped = other.skipped;
        handed = other.handed;
        next = other.next;
        waitingCount = other.waitingCount;
        takesOver = other.takesOver;
        System.arraycopy(other.targets, 0, targets, 0, size);
        System.arraycopy(other.subsquares, 0, subsquares, 0, SUBSQUARES * size);
        System.arraycopy(other.waiting, 0, waiting, 0, waitingCount);
    }
}
