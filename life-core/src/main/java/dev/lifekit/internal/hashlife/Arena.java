package dev.lifekit.internal.hashlife;

import dev.lifekit.internal.quadtree.Nodes;
import dev.lifekit.internal.support.Memory;

/**
 * The nodes themselves, in order of age, from both ends of one array. So neither kind can run out while there is room.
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
 */
final class Arena implements Nodes {
    static final int BRANCH_WORDS = 3;
    static final int LEAF_WORDS = 4;

    /** What {@link #result} returns if it has none. */
    static final int UNKNOWN = Integer.MIN_VALUE;

    private long[] words = new long[BRANCH_WORDS + LEAF_WORDS];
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

    int branches() {
        return branches;
    }

    int leaves() {
        return leaves;
    }

    int capacity() {
        return words.length;
    }

    int freeWords() {
        return words.length - BRANCH_WORDS * (branches + 1) - LEAF_WORDS * (leaves + 1);
    }

    long north(int branch) {
        return words[BRANCH_WORDS * branch];
    }

    long south(int branch) {
        return words[BRANCH_WORDS * branch + 1];
    }

    @Override
    public int child(int node, int quadrant) {
        return (int) (words[BRANCH_WORDS * node + (quadrant >> 1)] >> (Integer.SIZE * (quadrant & 1)));
    }

    @Override
    public long word(int leaf, int index) {
        return words[start(leaf) + index];
    }

    /** Returns the centre of a branch after 2^exponent generations, or {@link #UNKNOWN}. */
    int result(int branch, int exponent) {
        long memo = memo(branch);
        return high(memo) == exponent + 1 || branch == EMPTY ? low(memo) : UNKNOWN;
    }

    void remember(int branch, int exponent, int result) {
        words[BRANCH_WORDS * branch + 2] = pair(result, exponent + 1);
    }

    /** A branch's result and its label as a pair, or 0 if it has none. */
    long memo(int branch) {
        return words[BRANCH_WORDS * branch + 2];
    }

    int addBranch(long north, long south) {
        putBranch(++branches, north, south, 0);
        return branches;
    }

    void putBranch(int branch, long north, long south, long memo) {
        int at = BRANCH_WORDS * branch;
        words[at] = north;
        words[at + 1] = south;
        words[at + 2] = memo;
    }

    int addLeaf(long word0, long word1, long word2, long word3) {
        int at = start(- ++leaves);
        words[at] = word0;
        words[at + 1] = word1;
        words[at + 2] = word2;
        words[at + 3] = word3;
        return -leaves;
    }

    void moveLeaf(int from, int to) {
        System.arraycopy(words, start(from), words, start(to), LEAF_WORDS);
    }

    /** Drops all but the oldest nodes. */
    void truncate(int keptBranches, int keptLeaves) {
        branches = keptBranches;
        leaves = keptLeaves;
    }

    /** Moves to a larger array. Handles stay as they are. */
    void grow(int capacity) {
        long[] larger = Memory.allocate((double) capacity * Long.BYTES, () -> new long[capacity]);
        int leafWords = LEAF_WORDS * (leaves + 1);
        System.arraycopy(words, 0, larger, 0, BRANCH_WORDS * (branches + 1));
        System.arraycopy(words, words.length - leafWords, larger, capacity - leafWords, leafWords);
        words = larger;
    }

    private int start(int leaf) {
        return words.length + LEAF_WORDS * (leaf - 1);
    }
}
