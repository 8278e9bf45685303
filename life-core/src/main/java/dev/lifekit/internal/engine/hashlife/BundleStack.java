package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;

import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.support.Budget;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * One thread's place in the recursion: a bundle for each level, from the one that it is working on up to the top. The top one has
 * no square, and its one part is the square of the whole jump.
 *
 * <p>Room for one square a level stands in for a call stack, and does not count towards the memory limit. That lets a small store
 * hold a deep tree.
 */
final class BundleStack {
    private static final Bundle[] NONE = {};

    private final Budget memory;
    private Bundle[] bundles = NONE;
    private int level;
    private int top;
    private long bytes;
    private boolean heapIsFull; // finding that out is slow, so it is remembered for the rest of the jump

    BundleStack(Budget memory) {
        this.memory = memory;
    }

    /** Returns the top bundle, for a jump of a square of this level. */
    Bundle start(int square, int squareLevel) {
        deepen(squareLevel + 1);
        level = top = squareLevel + 1;
        Bundle bundle = bundles[top];
        bundle.begin(1);
        bundle.stage = Bundle.Stage.JOIN;
        bundle.targets[0] = EMPTY;
        Arrays.fill(bundle.parts, EMPTY);
        bundle.parts[0] = square;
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

    /** Returns the bundle below the current one, with room for so many squares if there is memory. A narrower one is only slower. */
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

    /** Whether the jump is done, or none is under way. */
    boolean isIdle() {
        return level == top;
    }

    /** The result of a jump that is done. */
    int result() {
        return bundles[top].parts[0];
    }

    /** Takes up the place of another thread, or throws {@link LimitExceededException} and stays idle. */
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

    /** Drops the jump. */
    void clear() {
        level = top = 0;
        heapIsFull = false;
    }

    /** Gives back all its memory, without allocating. */
    void drop() {
        clear();
        memory.release(bytes);
        bytes = 0;
        bundles = NONE;
    }
}
