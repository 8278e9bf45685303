package dev.lifekit.io.internal.format;

import static dev.lifekit.internal.quadtree.Nodes.LEAF_LEVEL;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_SIDE;

import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.Nodes;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.quadtree.ShiftedView;
import dev.lifekit.internal.quadtree.ShiftedView.Group;
import dev.lifekit.internal.support.LongMemo;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.internal.cells.FileLimits;
import dev.lifekit.io.internal.stream.Sink;
import java.util.Arrays;

/**
 * Writes a macrocell: each distinct node once, after its children. A file's squares do not line up with ours, and a moved copy
 * of a large pattern may not fit in the heap, so the cells are read through a {@link ShiftedView}.
 *
 * <p>The trees of a {@link Layers} are walked together, so a square is one {@link Group} in each tree.
 */
public final class MacrocellWriter {
    /** A leaf of 32 bytes becomes at most 85 nodes, so a pattern that takes this many is being written over and over. */
    private static final int MOST_NODES_PER_BYTE = 8;

    private final Sink out;

    /** The live cells, and then each bit of (state - 1). */
    private final ShiftedView[] trees;

    private final int viewLevel;

    /** Whether the smallest nodes are four states, and not a {@link Block}. */
    private final boolean hasStateLeaves;

    /** Each level has two tables: one that knows a node by its square, and one that knows it by what is written. */
    private final NodeMemo memo;

    private int written;

    private MacrocellWriter(Sink out, Layers cells, long dx, long dy, boolean hasStateLeaves) {
        this.out = out;
        this.hasStateLeaves = hasStateLeaves;
        viewLevel = ShiftedView.levelFor(cells.live(), dx, dy);
        trees = cells.trees().stream()
                .map(tree -> new ShiftedView(tree, viewLevel, dx, dy))
                .toArray(ShiftedView[]::new);
        long bytes = cells.trees().stream().mapToLong(Quadtree::bytes).sum();
        memo = new NodeMemo(2 * (viewLevel + 1), MOST_NODES_PER_BYTE * bytes, out.budget());
    }

    public static void write(PatternFile file, Sink out) {
        GollyFrame frame = GollyFrame.of(file);
        Layers cells = frame.cellsToWrite(file, out.budget());
        out.line("[M2] (LifeKit)");
        out.line("#R " + frame.spelling());
        if (file.exactGeneration().signum() > 0) {
            out.line("#G " + FileLimits.digitsOf(file.exactGeneration()));
        }
        Notes.writeTagged(file, out);
        // Golly reads only the kind of leaf that suits the engine for the rule.
        boolean hasStateLeaves =
                file.rule().stateCount() > 2 || file.rule().ruleFileText().isPresent();
        out.liftLimitOnBytes();
        // A macrocell's south-east quadrant starts at (0, 1).
        new MacrocellWriter(out, cells, -frame.originX(), -frame.originY() - 1L, hasStateLeaves).writeRoot();
    }

    private void writeRoot() {
        int rootLevel = trees[0].leastRootLevel(out.budget());
        if (rootLevel > Nodes.MAX_LEVEL) {
            throw FileLimits.refusal("it is wider than the limit of 2^" + Nodes.MAX_LEVEL + " cells");
        }
        Group[] whole = Arrays.stream(trees).map(ShiftedView::root).toArray(Group[]::new);
        long[] children = new long[4];
        for (int q = 0; q < 4; q++) {
            Group[] square = quadrant(whole, viewLevel, q);
            for (int level = viewLevel - 1; level >= rootLevel; level--) {
                square = quadrant(square, level, 3 - q);
            }
            children[q] = numberOf(square, rootLevel - 1);
        }
        defineNode(rootLevel, children);
    }

    private Group[] quadrant(Group[] square, int level, int quadrant) {
        Group[] part = new Group[trees.length];
        for (int tree = 0; tree < part.length; tree++) {
            part[tree] = trees[tree].quadrant(square[tree], level, quadrant);
        }
        return part;
    }

    /** Returns the number of a square in the file, having written whatever that takes. An empty square has number 0. */
    private long numberOf(Group[] square, int level) {
        if (square[0].hasNoNodes()) {
            return 0;
        }
        if (level == LEAF_LEVEL && !hasStateLeaves) {
            return numberOfLeaf(square); // too quick to be worth remembering
        }
        long[] key = new long[2 * trees.length];
        for (int tree = 0; tree < trees.length; tree++) {
            key[2 * tree] = square[tree].north();
            key[2 * tree + 1] = square[tree].south();
        }
        long number = memo.get(2 * level, key);
        if (number == LongMemo.UNKNOWN) {
            number = level == LEAF_LEVEL ? numberOfLeaf(square) : numberOfBranch(square, level);
            memo.put(2 * level, key, number);
        }
        return number;
    }

    private long numberOfBranch(Group[] square, int level) {
        long[] children = new long[4];
        for (int q = 0; q < 4; q++) {
            children[q] = numberOf(quadrant(square, level, q), level - 1);
        }
        return defineNode(level, children);
    }

    private long numberOfLeaf(Group[] square) {
        long[][] leaves = new long[trees.length][];
        for (int tree = 0; tree < leaves.length; tree++) {
            leaves[tree] = trees[tree].leaf(square[tree]);
        }
        return numberWithin(leaves, LEAF_LEVEL, 0, 0);
    }

    /** Returns the number of the part of a leaf whose corner is (x, y), or at level 0 the state of that cell. */
    private long numberWithin(long[][] leaves, int level, int x, int y) {
        if (level == Block.LEVEL && !hasStateLeaves) {
            return defineBlock(Block.at(leaves[0], x, y));
        }
        if (level == 0) {
            int bit = LEAF_SIDE * y + x;
            long state = leaves[0][bit >> 6] >>> bit & 1;
            for (int tree = 1; tree < leaves.length && state != 0; tree++) {
                state += (leaves[tree][bit >> 6] >>> bit & 1) << (tree - 1);
            }
            return state;
        }
        int half = 1 << (level - 1);
        long[] children = new long[4];
        for (int q = 0; q < 4; q++) {
            children[q] = numberWithin(leaves, level - 1, x + half * (q & 1), y + half * (q >> 1));
        }
        return defineNode(level, children);
    }

    private long defineNode(int level, long[] children) {
        long[] key = {children[0] << Integer.SIZE | children[1], children[2] << Integer.SIZE | children[3]};
        long known = (key[0] | key[1]) == 0 ? 0 : memo.get(2 * level + 1, key);
        if (known != LongMemo.UNKNOWN) {
            return known;
        }
        out.number(level);
        for (long child : children) {
            out.put(' ').number(child);
        }
        return endLine(level, key);
    }

    private long defineBlock(long block) {
        long[] key = {block, 0};
        long known = block == 0 ? 0 : memo.get(2 * Block.LEVEL + 1, key);
        if (known != LongMemo.UNKNOWN) {
            return known;
        }
        for (long rows = block; rows != 0; rows >>>= Block.SIDE) {
            for (long cells = Block.row(rows, 0); cells != 0; cells >>>= 1) {
                out.put((cells & 1) == 0 ? '.' : '*');
            }
            out.put('$');
        }
        return endLine(Block.LEVEL, key);
    }

    /** Returns the number of the node whose line has just been written. */
    private long endLine(int level, long[] key) {
        if (written == FileLimits.MOST_NODES) {
            throw FileLimits.refusal(FileLimits.TOO_MANY_NODES);
        }
        out.put('\n');
        memo.put(2 * level + 1, key, ++written);
        return written;
    }
}
