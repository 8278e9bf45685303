package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Arena.EXTENSION;
import static dev.lifekit.internal.engine.hashlife.Arena.LEAF_WORDS;
import static dev.lifekit.internal.engine.hashlife.Arena.high;
import static dev.lifekit.internal.engine.hashlife.Arena.low;
import static dev.lifekit.internal.engine.hashlife.Arena.pair;
import static dev.lifekit.internal.engine.hashlife.Axis.BACKWARD;
import static dev.lifekit.internal.engine.hashlife.Axis.FORWARD;
import static dev.lifekit.internal.quadtree.Nodes.EMPTY;

import org.jspecify.annotations.Nullable;

/**
 * Makes and takes apart overlays for one thread. An <em>overlay</em> is a node that stands for the union of two
 * ordinary squares of its own size, which are its <em>layers</em>. One layer has ships that go forward along an
 * {@link Axis}, and the other has ships that go backward. Either may be empty. {@link Streams} says why this helps.
 *
 * <p>No method here changes the cells that a handle stands for. It only gives the same cells another form.
 */
final class Overlays {
    private final Arena arena;
    private final Memos memos;
    private final PausingWriter writer;
    private final long[] words = new long[LEAF_WORDS];

    Overlays(Arena arena, Memos memos, PausingWriter writer) {
        this.arena = arena;
        this.memos = memos;
        this.writer = writer;
    }

    int overlay(int forward, int backward, Axis axis) {
        return (forward | backward) == EMPTY
                ? EMPTY
                : writer.branch(pair(forward, backward), pair(EXTENSION, ~axis.number));
    }

    private boolean isOverlay(int node) {
        return node > 0 && low(arena.south(node)) == EXTENSION;
    }

    private Axis axis(int overlay) {
        return Axis.numbered(~high(arena.south(overlay)));
    }

    /**
     * An overlay keeps its forward and its backward ships in two separate squares. Returns the square for the direction
     * {@code way}, or the empty square if {@code overlay} is empty.
     */
    private int layer(int overlay, int way) {
        return arena.child(overlay, way == FORWARD ? 0 : 1);
    }

    /**
     * Returns the axis along which a branch's ships travel, if each non-empty quadrant is an overlay (a node of ships
     * separated by direction) for that same axis. Otherwise returns null.
     */
    @Nullable
    Axis commonAxis(int branch) {
        Axis common = null;
        for (int q = 0; q < 4; q++) {
            int quadrant = arena.child(branch, q);
            if (quadrant != EMPTY) {
                if (!isOverlay(quadrant) || (common != null && common != axis(quadrant))) {
                    return null;
                }
                common = axis(quadrant);
            }
        }
        return common;
    }

    /**
     * Returns an ordinary square with only those of a branch's ships that travel in the direction {@code way}. The
     * branch must have a {@link #commonAxis}, which means that its quadrants already keep the two directions separate.
     */
    int joinLayers(int branch, int way) {
        long north = arena.north(branch);
        long south = arena.south(branch);
        return writer.branch(
                pair(layer(low(north), way), layer(high(north), way)),
                pair(layer(low(south), way), layer(high(south), way)));
    }

    /**
     * Merges a branch's four quadrants into one overlay, if they are all overlays for the same axis. (An overlay is a
     * node that keeps ships of opposite directions in two separate squares.) Returns any other node unchanged. This
     * adds at most three branches to the store.
     */
    int close(int node) {
        Axis axis = node <= 0 || isOverlay(node) ? null : commonAxis(node);
        if (axis == null) {
            return node;
        }
        int overlay = overlay(joinLayers(node, FORWARD), joinLayers(node, BACKWARD), axis);
        memos.remember(overlay, Jump.OPENED, node);
        return overlay;
    }

    /**
     * Converts an overlay, a node that keeps ships of opposite directions in two separate squares, to a branch of four
     * smaller overlays. A leaf-sized overlay becomes an ordinary leaf, and any other node is returned unchanged. This
     * adds at most five branches or one leaf to the store.
     */
    int open(int node) {
        if (!isOverlay(node)) {
            return node;
        }
        long memo = memos.memo(node);
        if (memo > 0) {
            return low(memo);
        }
        int forward = layer(node, FORWARD);
        int backward = layer(node, BACKWARD);
        int opened = (forward | backward) < 0
                ? union(forward, backward)
                : writer.branch(
                        overlays(arena.north(forward), arena.north(backward), axis(node)),
                        overlays(arena.south(forward), arena.south(backward), axis(node)));
        memos.remember(node, Jump.OPENED, opened);
        return opened;
    }

    long openBoth(long nodes) {
        return pair(open(low(nodes)), open(high(nodes)));
    }

    private long overlays(long forward, long backward, Axis axis) {
        return pair(overlay(low(forward), low(backward), axis), overlay(high(forward), high(backward), axis));
    }

    private int union(int leaf, int other) {
        for (int i = 0; i < LEAF_WORDS; i++) {
            words[i] = arena.word(leaf, i) | arena.word(other, i);
        }
        return writer.leaf(words);
    }

    /**
     * Returns an ordinary tree with the same cells as {@code node}. Wherever ships of opposite directions were kept in
     * two separate squares (an overlay), the two are merged.
     *
     * @throws PausingWriter.Pause if the store is full or the work has taken long. Call this method again to continue.
     */
    int flatten(int node) {
        if (isOverlay(node) && (layer(node, FORWARD) == EMPTY || layer(node, BACKWARD) == EMPTY)) {
            return layer(node, FORWARD) | layer(node, BACKWARD);
        }
        int branch = open(node);
        if (branch <= 0) {
            return branch;
        }
        int holder = writer.holder(branch, Jump.FLATTENED);
        long memo = memos.memo(holder);
        if (high(memo) == Jump.FLATTENED) {
            return low(memo);
        }
        long north = arena.north(branch);
        long south = arena.south(branch);
        int flat = writer.branch(
                pair(flatten(low(north)), flatten(high(north))), pair(flatten(low(south)), flatten(high(south))));
        writer.remember(holder, Jump.FLATTENED, flat);
        return flat;
    }
}
