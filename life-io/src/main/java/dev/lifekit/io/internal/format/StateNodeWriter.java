package dev.lifekit.io.internal.format;

import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.Nodes;
import dev.lifekit.internal.quadtree.Padded;
import dev.lifekit.internal.support.LongMemo;
import dev.lifekit.internal.support.TupleIndex;
import dev.lifekit.io.internal.cells.FileLimits;
import dev.lifekit.io.internal.stream.Sink;
import java.util.List;
import java.util.function.IntToLongFunction;

/**
 * Writes the nodes of a macrocell whose leaves are four states. It walks the trees of a {@link Layers} together, so a square
 * is one handle in each tree.
 */
final class StateNodeWriter {
    private static final int NUMBER_BITS = 27;

    private final Sink out;
    private final int rootLevel;

    /** The live cells, and then each bit of (state - 1). */
    private final List<Padded> trees;

    /** Folds the handles of a square into one key, by interning the key so far with each handle in turn. */
    private final TupleIndex keys = TupleIndex.ofPairs();

    private final LongMemo numbersByKey = new LongMemo();
    private final LongMemo numbersByChildren = new LongMemo();

    StateNodeWriter(Sink out, Layers cells) {
        this.out = out;
        rootLevel = cells.live().level();
        trees = cells.trees().stream().map(tree -> new Padded(tree, rootLevel)).toList();
    }

    /** Returns the number of the root. */
    long write() {
        return define(rootLevel, quadrant -> numberOf(rootLevel - 1, quadrantOfRoot(quadrant)));
    }

    private int[] quadrantOfRoot(int quadrant) {
        return trees.stream().mapToInt(tree -> tree.quadrant(quadrant)).toArray();
    }

    private long numberOf(int level, int[] square) {
        if (square[0] == Nodes.EMPTY) {
            return 0;
        }
        long key = -1;
        for (int handle : square) {
            key = keys.intern(key, handle);
        }
        long known = numbersByKey.get(level, key);
        if (known != LongMemo.UNKNOWN) {
            return known;
        }
        if (level == Nodes.LEAF_LEVEL) {
            return numbersByKey.put(level, key, numberWithin(square, level, 0, 0));
        }
        long[] children = new long[4];
        for (int quadrant = 0; quadrant < 4; quadrant++) {
            int[] child = new int[square.length];
            for (int tree = 0; tree < child.length; tree++) {
                child[tree] = trees.get(tree).child(square[tree], quadrant);
            }
            children[quadrant] = numberOf(level - 1, child);
        }
        return numbersByKey.put(level, key, define(level, quadrant -> children[quadrant]));
    }

    /** Returns the number of the part of a leaf whose corner is (x, y), or at level 0 the state of that cell. */
    private long numberWithin(int[] leaves, int level, int x, int y) {
        if (level > 0) {
            int half = 1 << (level - 1);
            return define(level, q -> numberWithin(leaves, level - 1, x + half * (q & 1), y + half * (q >> 1)));
        }
        long state = trees.get(0).row(leaves[0], y) >> x & 1;
        for (int tree = 1; tree < leaves.length && state != 0; tree++) {
            state += (trees.get(tree).row(leaves[tree], y) >> x & 1) << (tree - 1);
        }
        return state;
    }

    /** Returns the number of the node with these children, and writes it if it is new. */
    private long define(int level, IntToLongFunction child) {
        long nw = child.applyAsLong(0);
        long ne = child.applyAsLong(1);
        long sw = child.applyAsLong(2);
        long se = child.applyAsLong(3);
        if ((nw | ne | sw | se) == 0) {
            return 0;
        }
        // The children of level 1 are states, not node numbers, so the top bit keeps their keys apart.
        long north = (level == 1 ? Long.MIN_VALUE : 0) | nw << NUMBER_BITS | ne;
        long south = sw << NUMBER_BITS | se;
        long known = numbersByChildren.get(north, south);
        if (known != LongMemo.UNKNOWN) {
            return known;
        }
        if (numbersByChildren.size() == FileLimits.MOST_NODES) {
            throw FileLimits.refusal(FileLimits.TOO_MANY_NODES);
        }
        out.number(level).put(' ').number(nw).put(' ').number(ne);
        out.put(' ').number(sw).put(' ').number(se).put('\n');
        return numbersByChildren.put(north, south, numbersByChildren.size() + 1L);
    }
}
