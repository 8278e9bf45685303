package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.quadtree.Nodes;
import dev.lifekit.internal.support.Memory;
import java.util.Arrays;

/**
 * The nodes themselves, in order of age, from both ends of one row of words. So neither kind can run out while there is room.
 *
 * <pre>
 *   | 0 | branch 1 | branch 2 | ...   free   ... | leaf -2 | leaf -1 | 0 |
 *
 *   branch:  NE NW | SE SW | label result      three words, the high half written first
 *   leaf:    rows 0-3 | 4-7 | 8-11 | 12-15     four words
 * </pre>
 *
 * <p>The zeros at each end are the empty square, which is then read like any other. A branch is always younger than its
 * children.
 *
 * <p>A long row is cut into pages. It then grows by a page in the middle, which takes milliseconds and no spare memory.
 */
final class Arena implements Nodes {
    static final int BRANCH_WORDS = 3;
    static final int LEAF_WORDS = 4;

    /** No node straddles two pages of this size. With its header a page is just under 8 MB, so it wastes no heap region. */
    static final int PAGE_WORDS = (1 << 20) - 4;

    /** The 31 bits of a position and the 20 of a page's size, which make the quotient exact. */
    private static final int RECIPROCAL_BITS = 51;

    private static final long PAGE_RECIPROCAL = (1L << RECIPROCAL_BITS) / PAGE_WORDS + 1;

    private long[][] pages = {new long[BRANCH_WORDS + LEAF_WORDS]};
    private int capacity = pages[0].length;
    private int branches;
    private int leaves;

    static long pair(int first, int second) {
        return Integer.toUnsignedLong(first) | ((long) second << Integer.SIZE);
    }

    static int low(long pair) {
        return (int) pair;
    }

    static int high(long pair) {
        return (int) (pair >> Integer.SIZE);
    }

    /** Counts without an "if", where the processor could not predict one. */
    static int oneUnlessZero(long value) {
        return (int) ((value | -value) >>> 63);
    }

    int branches() {
        return branches;
    }

    int leaves() {
        return leaves;
    }

    int capacity() {
        return capacity;
    }

    int freeWords() {
        return capacity - BRANCH_WORDS * (branches + 1) - LEAF_WORDS * (leaves + 1);
    }

    long north(int branch) {
        return read(BRANCH_WORDS * branch, 0);
    }

    long south(int branch) {
        return read(BRANCH_WORDS * branch, 1);
    }

    @Override
    public int child(int node, int quadrant) {
        return (int) (read(BRANCH_WORDS * node, quadrant >> 1) >> (Integer.SIZE * (quadrant & 1)));
    }

    @Override
    public long word(int leaf, int index) {
        return read(start(leaf), index);
    }

    /** Returns 0 if a branch's {@link #result} has this label, or else 1. */
    int lacksResult(int branch, int label) {
        return oneUnlessZero((long) branch * (high(memo(branch)) - label - 1));
    }

    int result(int branch) {
        return low(memo(branch));
    }

    void remember(int branch, int label, int result) {
        write(BRANCH_WORDS * branch, 2, pair(result, label + 1));
    }

    /** Leaves a note in place of the result of a branch that is about to get one. Notes are negative labels. */
    void setNote(int branch, int note) {
        write(BRANCH_WORDS * branch, 2, pair(EMPTY, ~note));
    }

    /** Returns the last note, or a negative number if a result has replaced it. */
    int note(int branch) {
        return ~high(memo(branch));
    }

    /** A branch's result and its label as a pair, or 0 if it has none. */
    long memo(int branch) {
        return read(BRANCH_WORDS * branch, 2);
    }

    int addBranch(long north, long south) {
        putBranch(++branches, north, south, 0);
        return branches;
    }

    void putBranch(int branch, long north, long south, long memo) {
        int at = BRANCH_WORDS * branch;
        write(at, 0, north);
        write(at, 1, south);
        write(at, 2, memo);
    }

    int addLeaf(long word0, long word1, long word2, long word3) {
        int at = start(- ++leaves);
        write(at, 0, word0);
        write(at, 1, word1);
        write(at, 2, word2);
        write(at, 3, word3);
        return -leaves;
    }

    void moveLeaf(int from, int to) {
        for (int i = 0; i < LEAF_WORDS; i++) {
            write(start(to), i, word(from, i));
        }
    }

    /** Drops all but the oldest nodes. */
    void truncate(int keptBranches, int keptLeaves) {
        branches = keptBranches;
        leaves = keptLeaves;
    }

    /** Grows to at most a page, or else by exactly a page. Handles stay as they are. */
    void grow(int larger) {
        int gap = page(BRANCH_WORDS * (branches + 1));
        long[] page = Memory.resized(pages[gap], Math.min(larger, PAGE_WORDS));
        if (larger <= PAGE_WORDS) {
            int leafWords = LEAF_WORDS * (leaves + 1);
            System.arraycopy(page, capacity - leafWords, page, larger - leafWords, leafWords);
        } else {
            // The page where branches and leaves meet becomes two: the copy serves the first, and the original the
            // second.
            pages = Arrays.copyOf(pages, pages.length + 1);
            System.arraycopy(pages, gap, pages, gap + 1, pages.length - 1 - gap);
        }
        pages[gap] = page;
        capacity = larger;
    }

    private int start(int leaf) {
        return capacity + LEAF_WORDS * (leaf - 1);
    }

    /** Divides by the page size, without the correction for negative numbers that the JIT would add. */
    private static int page(int start) {
        return (int) ((start * PAGE_RECIPROCAL) >>> RECIPROCAL_BITS);
    }

    private long read(int start, int word) {
        return pages[page(start)][start - page(start) * PAGE_WORDS + word];
    }

    private void write(int start, int word, long value) {
        pages[page(start)][start - page(start) * PAGE_WORDS + word] = value;
    }
}
