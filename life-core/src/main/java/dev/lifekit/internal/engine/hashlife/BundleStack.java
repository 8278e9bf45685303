package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;

import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.support.Budget;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * One thread's call stack for HashLife's recursion, with one bundle for each level. The top bundle is a dummy that only
 * waits for the result of the root.
 *
 * <p>Like a real call stack, a stack whose bundles hold just one square each does not count towards the memory limit.
 * So a deep tree can be stepped even under a small limit.
 */
final class BundleStack {
    private static final Bundle[] NONE = {};

    private final Budget memory;
    private Bundle[] bundles = NONE;
    private int level;
    private int top;
    private long bytes;

    /**
     * Set when the heap had no room to enlarge a bundle. Asking the heap is slow, so it is not asked again during this
     * jump.
     */
    private boolean heapIsFull;

    BundleStack(Budget memory) {
        this.memory = memory;
    }

    /**
     * Starts a jump of the given square. Returns the bundle at the top of the stack, a dummy that only waits for that
     * square's result.
     */
    Bundle start(int square, int squareLevel) {
        deepen(squareLevel + 1);
        level = top = squareLevel + 1;
        Bundle bundle = bundles[top];
        bundle.begin(1);
        bundle.stage = Bundle.Stage.JOIN;
        bundle.targets[0] = EMPTY;
        Arrays.fill(bundle.subsquares, EMPTY);
        bundle.subsquares[0] = square;
        return bundle;
    }

    private void deepen(int highest) {
        if (highest >= bundles.length) {
            bundles = memory.scratch(() -> {
                Bundle[] deeper = Arrays.copyOf(bundles, highest + 1);
                for (int i = bundles.length; i <= highest; i++) {
                    deeper[i] = new Bundle(1);
                }
                return deeper;
            });
        }
    }

    int level() {
        return level;
    }

    Bundle current() {
        return bundles[level];
    }

    Bundle above() {
        return bundles[level + 1];
    }

    /**
     * Returns the bundle one level below the current one, after trying to enlarge it to hold {@code squares} squares.
     * If memory is short the bundle stays small, and the jump is slower but still correct.
     */
    Bundle below(int squares) {
        if (squares > bundles[level - 1].capacity()
                && !heapIsFull
                && memory.available() >= 2L * squares * Bundle.BYTES_PER_SQUARE) {
            try {
                widen(level - 1, squares);
            } catch (LimitExceededException noRoom) {
                heapIsFull = true;
            }
        }
        return bundles[level - 1];
    }

    private void widen(int at, int squares) {
        int capacity = Integer.highestOneBit(2 * squares - 1);
        long more = (long) (capacity - bundles[at].capacity()) * Bundle.BYTES_PER_SQUARE;
        if (more > 0) {
            bundles[at] = memory.make(more, () -> new Bundle(capacity));
            bytes += more;
        }
    }

    void descend() {
        level--;
    }

    void ascend() {
        level++;
    }

    /** Whether this thread has no work left, because its jump is finished or none has been started. */
    boolean isIdle() {
        return level == top;
    }

    /** Returns the result of the root, once the jump is finished. */
    int result() {
        return bundles[top].subsquares[0];
    }

    /**
     * Makes this stack a copy of another thread's stack. If memory is short, it throws {@link LimitExceededException}
     * and leaves this stack empty.
     */
    void copyFrom(BundleStack other) {
        clear();
        deepen(other.top);
        for (int at = other.level; at <= other.top; at++) {
            widen(at, other.bundles[at].size);
            bundles[at].copyFrom(other.bundles[at]);
        }
        level = other.level;
        top = other.top;
    }

    void replaceHandles(IntUnaryOperator change) {
        for (int at = level; top > 0 && at <= top; at++) {
            bundles[at].replaceHandles(change);
        }
    }

    /** Abandons the jump that is under way. */
    void clear() {
        level = top = 0;
        heapIsFull = false;
    }

    /** Releases all the memory of this stack, without allocating. */
    void drop() {
        clear();
        memory.release(bytes);
        bytes = 0;
        bundles = NONE;
    }
}
