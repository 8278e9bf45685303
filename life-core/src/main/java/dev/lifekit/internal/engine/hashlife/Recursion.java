package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Arena.high;
import static dev.lifekit.internal.engine.hashlife.Arena.low;
import static dev.lifekit.internal.engine.hashlife.Arena.pair;
import static dev.lifekit.internal.quadtree.Nodes.EMPTY;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_LEVEL;

import java.util.Arrays;
import java.util.function.BooleanSupplier;

/**
 * Finds results, as the package describes.
 *
 * <p>Squares of one level do not depend on each other, so they are worked on in batches, whose cache misses overlap. Each
 * has a frame of handles on a stack among the store's roots, where a collection can find and change them. A batch is the
 * frames from {@code first} to {@code end}, and the batch of the level below comes straight after it.
 */
final class Recursion {
    private static final int BASE_LEVEL = LEAF_LEVEL + 1;

    /** A frame is nine parts in reading order, and then the square itself. */
    private static final int FRAME = 10;

    private static final int SELF = 9;

    /** Larger batches fall out of the first-level cache. */
    private static final int LARGEST_BATCH = 128;

    /** The squares being worked on cannot be collected, so a small store gets small batches: a square for this many words. */
    private static final int WORDS_PER_SQUARE = 1 << 13;

    /** About a tenth of a millisecond of work, or ten before the JIT has compiled it. */
    private static final int RESULTS_PER_POLL = 256;

    private static final long LEFT_HALVES = 0x00FF00FF00FF00FFL;

    /**
     * A pass over a batch that adds nodes. All are called from one place, which keeps the JIT from inlining them into the
     * recursion: compiling that would take seconds.
     */
    private interface Stage {
        void run(int first, int end, int level);
    }

    private final Stage stepCells = this::stepCells;
    private final Stage splitInNine = (first, end, level) -> splitInNine(first, end);
    private final Stage groupInFour = (first, end, level) -> groupInFour(first, end);
    private final Stage centreInFour = this::centreInFour;
    private final Stage joinFour = this::joinFour;
    private final NodeStore store;
    private final Arena arena;
    private final NodeIndex index;
    private final BaseCase baseCase;
    private final Searches searches;
    private final int batch;
    private final int bottom;
    private int[] frames = {};
    private int[] waiting = {}; // beside the frames of a batch, the places of its parts whose results are being found
    private int reached; // how much of the stack has been used in this jump
    private BooleanSupplier stop = NodeStore.NEVER_STOP;
    private int exponent;
    private int phase;
    private int untilPoll = RESULTS_PER_POLL;

    /** The stack starts at {@code bottom}, and leaves the roots before that to others. */
    Recursion(NodeStore store, BaseCase baseCase, int bottom) {
        this.bottom = bottom;
        this.store = store;
        this.baseCase = baseCase;
        arena = store.arena();
        index = store.index();
        searches = new Searches(store);
        batch = Math.min(LARGEST_BATCH, 1 + store.mostWords() / WORDS_PER_SQUARE);
    }

    /**
     * Returns the centre of a square after 2^exponent generations, for an exponent of at most {@code level - 2}.
     *
     * @throws Abandoned if asked to stop, or if there is no room
     */
    int jump(int node, int level, int jumpExponent, BooleanSupplier whenToStop) {
        exponent = jumpExponent;
        phase = baseCase.phase();
        stop = whenToStop;
        reached = bottom;
        try {
            reserve(bottom + FRAME);
            frames[bottom] = node;
            advanceParts(bottom, bottom + FRAME, 1, level);
            return frames[bottom];
        } finally {
            Arrays.fill(store.roots(), bottom, reached, EMPTY);
        }
    }

    /** Replaces the first parts of each frame with their results. */
    private void advanceParts(int first, int end, int parts, int level) {
        int own = exponentAt(level);
        int waiters = takeKnownResults(first, end, parts, own);
        int full = end + FRAME * Math.min(batch, waiters - first);
        reserve(full);
        for (int next = first; next < waiters; ) {
            int served = next;
            int top = end;
            for (; next < waiters && top < full; next++) {
                int node = frames[waiting[next]];
                if (arena.lacksResult(node, label(own)) == 1) {
                    top = push(node, end, top);
                } else {
                    // An earlier batch found it. It is taken now, since a collection might drop it.
                    frames[waiting[next]] = arena.result(node);
                    waiting[next] = waiting[served++];
                }
            }
            if (top > end) {
                compute(end, top, level);
            }
            for (; served < next; served++) {
                frames[waiting[served]] = arena.result(frames[waiting[served]]);
            }
        }
    }

    /** Lists the other parts in {@code waiting} from {@code first}, and returns where the list ends. */
    private int takeKnownResults(int first, int end, int parts, int own) {
        int waiters = first;
        for (int frame = first; frame < end; frame += FRAME) {
            for (int at = frame; at < frame + parts; at++) {
                int node = frames[at];
                int lacking = arena.lacksResult(node, label(own));
                frames[at] = (node & -lacking) | (arena.result(node) & (lacking - 1));
                waiting[waiters] = at;
                waiters += lacking;
            }
        }
        return waiters;
    }

    /** Adds a square to a batch unless it is there already, and returns the new end. A note may be stale, so is checked. */
    private int push(int node, int first, int end) {
        int noted = arena.note(node);
        if (noted >= first && noted < end && frames[noted + SELF] == node) {
            return end;
        }
        arena.setNote(node, end);
        frames[end + SELF] = node;
        return end + FRAME;
    }

    /** Gives each square of a batch its result. They last until the next search for room. */
    private void compute(int first, int end, int level) {
        untilPoll -= (end - first) / FRAME;
        if (untilPoll <= 0) {
            untilPoll = RESULTS_PER_POLL;
            Abandoned.check(stop);
        }
        if (level == BASE_LEVEL) {
            run(stepCells, first, end, level);
            return;
        }
        run(splitInNine, first, end, level);
        advanceParts(first, end, 9, level - 1);
        if (exponent >= level - 2) {
            run(groupInFour, first, end, level);
            advanceParts(first, end, 4, level - 1);
        } else {
            run(centreInFour, first, end, level);
        }
        run(joinFour, first, end, level);
    }

    /** First makes room for what the stage can add, which may change every handle. */
    private void run(Stage stage, int first, int end, int level) {
        int squares = (end - first) / FRAME;
        if (!store.hasRoom(squares)) {
            Arrays.fill(frames, end, reached, EMPTY); // the frames below are finished with
            store.makeRoom(squares, stop);
        }
        searches.begin(5 * squares, frames);
        stage.run(first, end, level);
    }

    private void stepCells(int first, int end, int level) {
        int own = exponentAt(level);
        for (int frame = first; frame < end; frame += FRAME) {
            arena.remember(frames[frame + SELF], label(own), baseCase.result(frames[frame + SELF], 1 << own));
        }
    }

    private void splitInNine(int first, int end) {
        for (int frame = first; frame < end; frame += FRAME) {
            int node = frames[frame + SELF];
            int nw = low(arena.north(node));
            int ne = high(arena.north(node));
            int sw = low(arena.south(node));
            int se = high(arena.south(node));
            long belowNw = arena.south(nw);
            long belowNe = arena.south(ne);
            long aboveSw = arena.north(sw);
            long aboveSe = arena.north(se);
            long top = between(arena.north(nw), arena.north(ne));
            long upper = between(belowNw, belowNe);
            long lower = between(aboveSw, aboveSe);
            long base = between(arena.south(sw), arena.south(se));
            frames[frame] = nw;
            searches.add(top, upper, frame + 1);
            frames[frame + 2] = ne;
            searches.add(belowNw, aboveSw, frame + 3);
            searches.add(upper, lower, frame + 4);
            searches.add(belowNe, aboveSe, frame + 5);
            frames[frame + 6] = sw;
            searches.add(lower, base, frame + 7);
            frames[frame + 8] = se;
        }
        searches.finish();
    }

    /** Replaces the first four parts with the four overlapping squares that the nine make. */
    private void groupInFour(int first, int end) {
        for (int frame = first; frame < end; frame += FRAME) {
            for (int q = 0; q < 4; q++) {
                int corner = frame + q + (q >> 1);
                searches.add(row(corner), row(corner + 3), frame + q);
            }
        }
        searches.finish();
    }

    /** Replaces the first four parts with the centres of those squares. */
    private void centreInFour(int first, int end, int level) {
        for (int frame = first; frame < end; frame += FRAME) {
            for (int q = 0; q < 4; q++) {
                int corner = frame + q + (q >> 1);
                int nw = frames[corner];
                int ne = frames[corner + 1];
                int sw = frames[corner + 3];
                int se = frames[corner + 4];
                if (level - 2 == LEAF_LEVEL) {
                    frames[frame + q] =
                            index.leaf(between(nw, ne, 2), between(nw, ne, 3), between(sw, se, 0), between(sw, se, 1));
                } else {
                    long upper = between(arena.south(nw), arena.south(ne));
                    searches.add(upper, between(arena.north(sw), arena.north(se)), frame + q);
                }
            }
        }
        searches.finish();
    }

    /** Remembers the square that the first four parts make as the result. */
    private void joinFour(int first, int end, int level) {
        for (int frame = first; frame < end; frame += FRAME) {
            searches.add(row(frame), row(frame + 2), frame);
        }
        searches.finish();
        for (int frame = first; frame < end; frame += FRAME) {
            arena.remember(frames[frame + SELF], label(exponentAt(level)), frames[frame]);
        }
    }

    /** What a result is remembered under. */
    private int label(int own) {
        return 2 * own + phase;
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

    /** A square too small for the whole jump goes as far as it can. */
    private int exponentAt(int level) {
        return Math.min(exponent, level - 2);
    }

    private void reserve(int end) {
        if (end > frames.length) {
            store.reserveRoots(2 * end);
            frames = store.roots();
            waiting = Arrays.copyOf(waiting, frames.length);
        }
        reached = Math.max(reached, end);
    }
}
