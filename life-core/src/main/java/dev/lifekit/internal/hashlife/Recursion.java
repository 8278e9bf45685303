package dev.lifekit.internal.hashlife;

import static dev.lifekit.internal.hashlife.Arena.high;
import static dev.lifekit.internal.hashlife.Arena.low;
import static dev.lifekit.internal.hashlife.Arena.pair;
import static dev.lifekit.internal.quadtree.Nodes.EMPTY;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_LEVEL;

import java.util.Arrays;
import java.util.function.BooleanSupplier;

/**
 * Finds results, as the package describes.
 *
 * <p>One square of each level is being worked on at a time. Its handles live in that level's frame among the store's
 * roots, not in local variables, so that a collection can find and change them. That also keeps the Java stack shallow.
 */
final class Recursion {
    private static final int BASE_LEVEL = LEAF_LEVEL + 1;

    /** A frame is nine parts in reading order, and then the square itself. The levels of leaves have no use for theirs. */
    private static final int FRAME = 10;

    private static final int SELF = 9;

    /** About a tenth of a millisecond of work, or ten before the JIT has compiled it. */
    private static final int RESULTS_PER_POLL = 256;

    private static final long LEFT_HALVES = 0x00FF00FF00FF00FFL;

    private final NodeStore store;
    private final Arena arena;
    private final NodeIndex index;
    private final BaseCase baseCase;
    private int[] frames = {};
    private BooleanSupplier stop = NodeStore.NEVER_STOP;
    private int exponent;
    private int untilPoll = RESULTS_PER_POLL;

    Recursion(NodeStore store, BaseCase baseCase) {
        this.store = store;
        this.baseCase = baseCase;
        arena = store.arena();
        index = store.index();
    }

    /**
     * Returns the centre of a square after 2^exponent generations, for an exponent of at most {@code level - 2}.
     *
     * @throws Abandoned if asked to stop, or if there is no room
     */
    int jump(int node, int level, int jumpExponent, BooleanSupplier whenToStop) {
        store.reserveRoots(FRAME * (level + 1));
        frames = store.roots();
        exponent = jumpExponent;
        stop = whenToStop;
        try {
            int known = arena.result(node, exponent);
            return known != Arena.UNKNOWN ? known : compute(node, level);
        } finally {
            Arrays.fill(frames, FRAME * BASE_LEVEL, FRAME * (level + 1), EMPTY);
        }
    }

    private int compute(int node, int level) {
        int frame = FRAME * level;
        int own = Math.min(exponent, level - 2);
        frames[frame + SELF] = node;
        if (--untilPoll == 0) {
            untilPoll = RESULTS_PER_POLL;
            Abandoned.check(stop);
        }
        requireRoom(frame);
        int result;
        if (level == BASE_LEVEL) {
            result = baseCase.result(frames[frame + SELF], 1 << own);
        } else {
            splitInNine(frame);
            advanceParts(frame, 9, level - 1);
            requireRoom(frame);
            if (own == level - 2) {
                groupInFour(frame);
                advanceParts(frame, 4, level - 1);
                requireRoom(frame);
            } else {
                centreInFour(frame, level - 2);
                requireRoom(frame);
            }
            result = index.branch(row(frame), row(frame + 2));
        }
        arena.remember(frames[frame + SELF], own, result);
        return result;
    }

    /** Replaces the first parts of a frame with their results. */
    private void advanceParts(int frame, int parts, int level) {
        int own = Math.min(exponent, level - 2);
        for (int at = frame; at < frame + parts; at++) {
            int result = arena.result(frames[at], own);
            if (result == Arena.UNKNOWN) {
                result = compute(frames[at], level);
            }
            frames[at] = result;
        }
    }

    private void splitInNine(int frame) {
        int node = frames[frame + SELF];
        int nw = low(arena.north(node));
        int ne = high(arena.north(node));
        int sw = low(arena.south(node));
        int se = high(arena.south(node));
        long top = between(arena.north(nw), arena.north(ne));
        long upper = between(arena.south(nw), arena.south(ne));
        long lower = between(arena.north(sw), arena.north(se));
        long bottom = between(arena.south(sw), arena.south(se));
        index.warm(top, upper);
        index.warm(arena.south(nw), arena.north(sw));
        index.warm(upper, lower);
        index.warm(arena.south(ne), arena.north(se));
        index.warm(lower, bottom);
        frames[frame] = nw;
        frames[frame + 1] = index.branch(top, upper);
        frames[frame + 2] = ne;
        frames[frame + 3] = index.branch(arena.south(nw), arena.north(sw));
        frames[frame + 4] = index.branch(upper, lower);
        frames[frame + 5] = index.branch(arena.south(ne), arena.north(se));
        frames[frame + 6] = sw;
        frames[frame + 7] = index.branch(lower, bottom);
        frames[frame + 8] = se;
    }

    /** Replaces the first four parts with the four overlapping squares that the nine make. */
    private void groupInFour(int frame) {
        for (int q = 0; q < 4; q++) {
            int corner = frame + q + (q >> 1);
            index.warm(row(corner), row(corner + 3));
        }
        for (int q = 0; q < 4; q++) {
            int corner = frame + q + (q >> 1);
            frames[frame + q] = index.branch(row(corner), row(corner + 3));
        }
    }

    /** Replaces the first four parts with the centres of those squares. */
    private void centreInFour(int frame, int partLevel) {
        for (int q = 0; q < 4; q++) {
            int corner = frame + q + (q >> 1);
            int nw = frames[corner];
            int ne = frames[corner + 1];
            int sw = frames[corner + 3];
            int se = frames[corner + 4];
            frames[frame + q] = partLevel == LEAF_LEVEL
                    ? index.leaf(between(nw, ne, 2), between(nw, ne, 3), between(sw, se, 0), between(sw, se, 1))
                    : index.branch(
                            between(arena.south(nw), arena.south(ne)), between(arena.north(sw), arena.north(se)));
        }
    }

    private long row(int at) {
        return pair(frames[at], frames[at + 1]);
    }

    /** The middle two of four squares in a row. */
    private static long between(long west, long east) {
        return pair(high(west), low(east));
    }

    /** A word of the leaf that straddles two others. */
    private long between(int west, int east, int word) {
        return ((arena.word(west, word) >>> 8) & LEFT_HALVES) | ((arena.word(east, word) & LEFT_HALVES) << 8);
    }

    private void requireRoom(int frame) {
        if (!store.hasRoom()) {
            Arrays.fill(frames, FRAME * BASE_LEVEL, frame, EMPTY); // the frames below are finished with
            store.makeRoom(stop);
        }
    }
}
