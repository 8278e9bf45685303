package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Arena.EXTENSION;
import static dev.lifekit.internal.engine.hashlife.Arena.high;
import static dev.lifekit.internal.engine.hashlife.Arena.pair;
import static dev.lifekit.internal.quadtree.Nodes.EMPTY;

/**
 * Adds nodes to the store for recursive methods, which keep handles in local variables and so cannot survive a garbage
 * collection. When the store is full, or the recursion has run for about a millisecond, it throws {@link Pause}. The
 * caller can then make room and check for a request to stop, and start the recursion again. Little is lost, because
 * the answers that were found are remembered. Each thread has its own instance.
 */
final class PausingWriter {
    /** Thrown to leave a recursive method, which its caller starts again after making room in the store. */
    static final class Pause extends RuntimeException {
        private static final long serialVersionUID = 1;

        Pause() {
            super(null, null, false, false);
        }
    }

    private static final int ANSWERS_PER_PAUSE = 2048;

    /**
     * Work that fills the store is restarted after a garbage collection, and is given up after this many collections.
     * Each collection discards some of the cached answers, so in a small store the work might never finish.
     */
    static final int MOST_COLLECTIONS = 2;

    private final NodeWriter writer;
    private final Memos memos;
    private int answers;

    PausingWriter(NodeWriter writer, Memos memos) {
        this.writer = writer;
        this.memos = memos;
    }

    int branch(long north, long south) {
        if ((north | south) == 0) {
            return EMPTY;
        }
        if (!writer.reserveBranches(1)) {
            throw new Pause();
        }
        return writer.branch(north, south);
    }

    int leaf(long[] words) {
        if (!writer.reserveLeaves(1)) {
            throw new Pause();
        }
        return writer.leaf(words, 0);
    }

    /**
     * Returns the node in which to cache a value computed from {@code branch}. That is the branch itself, or an extra
     * node if the branch already caches another kind of value.
     *
     * @param label the kind of value, for example {@link Jump#FLATTENED}
     */
    int holder(int branch, int label) {
        long memo = memos.memo(branch);
        return memo == 0 || high(memo) == label ? branch : branch(pair(branch, EMPTY), pair(EXTENSION, label));
    }

    void remember(int holder, int label, int answer) {
        memos.remember(holder, label, answer);
        if (++answers % ANSWERS_PER_PAUSE == 0) {
            throw new Pause();
        }
    }

    /**
     * Returns how many times {@link #remember} has been called since the last call of this method, as a measure of
     * work.
     */
    int takeAnswers() {
        int taken = answers;
        answers = 0;
        return taken;
    }
}
