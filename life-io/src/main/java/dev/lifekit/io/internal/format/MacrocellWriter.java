package dev.lifekit.io.internal.format;

import static dev.lifekit.internal.quadtree.Nodes.LEAF_LEVEL;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_SIDE;

import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.Nodes;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.quadtree.ShiftedView;
import dev.lifekit.internal.quadtree.ShiftedView.Group;
import dev.lifekit.internal.quadtree.StateBits;
import dev.lifekit.internal.support.LongMemo;
import dev.lifekit.io.internal.cells.FileLimits;
import dev.lifekit.io.internal.content.FileContent;
import dev.lifekit.io.internal.stream.Sink;
import java.util.Arrays;

/**
 * Writes a macrocell file: each distinct node once, after its children. The file's coordinates differ from ours, and a
 * shifted copy of a large pattern might not fit in the heap. So the cells are read through a {@link ShiftedView}.
 *
 * <p>A pattern's {@link Layers} are several quadtrees: one for the live cells and more for their states. So the methods
 * here take a square of cells as an array with one entry for each quadtree. Because of the shift, a square of the file
 * overlaps up to four nodes of a quadtree. Each entry is a {@link Group} of those four nodes.
 */
public final class MacrocellWriter {
    /**
     * When memory is too short to remember which nodes were written, the same nodes are written again and again.
     * Writing then gives up after about this number of nodes for each byte that the pattern takes in memory. A normal
     * file has fewer than 3.
     */
    private static final int MOST_NODES_PER_BYTE = 8;

    private final Sink out;

    /**
     * The pattern's quadtrees, shifted to the file's coordinates. Tree 0 holds the live cells. If there are more than
     * two states, tree k holds bit (k - 1) of each live cell's (state - 1).
     */
    private final ShiftedView[] trees;

    private final int viewLevel;

    /** Whether the smallest nodes in the file list the states of 2x2 cells. If not, they are 8x8 bitmaps. */
    private final boolean hasStateLeaves;

    /**
     * Remembers the number that each written node has in the file, so that an equal node is not written again. A key is
     * either the handles of the quadtree nodes that its cells come from, or the content of its line in the file.
     */
    private final NodeMemo memo;

    /**
     * The states of the cells in the 16x16 leaf that is being written. Element [i][b] holds bit b of (state - 1) for
     * each of the 64 cells in rows 4i to 4i + 3.
     */
    private final long[][] stateBits;

    private int written;

    private MacrocellWriter(Sink out, Layers cells, long dx, long dy, boolean hasStateLeaves) {
        this.out = out;
        this.hasStateLeaves = hasStateLeaves;
        viewLevel = ShiftedView.levelFor(cells.live(), dx, dy);
        trees = cells.trees().stream()
                .map(tree -> new ShiftedView(tree, viewLevel, dx, dy))
                .toArray(ShiftedView[]::new);
        stateBits = new long[4][cells.bits().size()];
        long bytes = cells.trees().stream().mapToLong(Quadtree::bytes).sum();
        memo = new NodeMemo(2 * (viewLevel + 1), MOST_NODES_PER_BYTE * bytes, out.budget());
    }

    public static void write(FileContent file, Sink out) {
        GollyConventions golly = GollyConventions.of(file);
        Layers cells = golly.cellsToWrite(file, out.budget());
        out.line("[M2] (LifeKit)");
        out.line("#R " + golly.spelling());
        RuleComments.ruleFileLines(file.rule(), "#").forEach(out::line);
        if (file.generation().signum() > 0) {
            out.line("#G " + FileLimits.digitsOf(file.generation()));
        }
        NoteLines.writeTagged(file.notes(), out);
        // If the rule has more than two states or comes from a rule file, Golly expects the smallest nodes to be 2x2
        // cell states. Otherwise it expects 8x8 bitmaps.
        boolean hasStateLeaves =
                file.rule().stateCount() > 2 || file.rule().ruleFileText().isPresent();
        out.liftLimitOnBytes();
        // In a macrocell file the south-east quadrant of the root starts at (0, 1), while in our quadtrees it starts at
        // (0, 0). So the cells are moved up by one row.
        new MacrocellWriter(out, cells, -golly.originX(), -golly.originY() - 1L, hasStateLeaves).writeRoot();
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

    /**
     * Returns the node number that a square has in the file, after writing any of its nodes that are not in the file
     * yet. An empty square has number 0.
     */
    private long numberOf(Group[] square, int level) {
        if (square[0].hasNoNodes()) {
            return 0;
        }
        if (level == LEAF_LEVEL && !hasStateLeaves) {
            // A 16x16 leaf is not looked up here, because splitting it into the file's 8x8 bitmaps is faster.
            return numberOfLeaf(square);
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
        for (int tree = 1; tree < trees.length; tree++) {
            long[] leaf = trees[tree].leaf(square[tree]);
            for (int word = 0; word < leaf.length; word++) {
                stateBits[word][tree - 1] = leaf[word];
            }
        }
        return numberWithin(trees[0].leaf(square[0]), LEAF_LEVEL, 0, 0);
    }

    /**
     * Returns the number that the file gives to a square inside a leaf, and writes the square if it is new. Its
     * top-left cell is (x, y) and its side is 2^level. For a single cell (level 0), returns the cell's state instead.
     */
    private long numberWithin(long[] live, int level, int x, int y) {
        if (level == MacrocellLeaf.LEVEL && !hasStateLeaves) {
            return defineBitmap(MacrocellLeaf.at(live, x, y));
        }
        if (level == 0) {
            int bit = LEAF_SIDE * y + x;
            return (live[bit >> 6] >>> bit & 1) == 0 ? 0 : StateBits.stateOf(1L << bit, stateBits[bit >> 6]);
        }
        int half = 1 << (level - 1);
        long[] children = new long[4];
        for (int q = 0; q < 4; q++) {
            children[q] = numberWithin(live, level - 1, x + half * (q & 1), y + half * (q >> 1));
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

    private long defineBitmap(long bitmap) {
        long[] key = {bitmap, 0};
        long known = bitmap == 0 ? 0 : memo.get(2 * MacrocellLeaf.LEVEL + 1, key);
        if (known != LongMemo.UNKNOWN) {
            return known;
        }
        for (long rows = bitmap; rows != 0; rows >>>= MacrocellLeaf.SIDE) {
            for (long cells = MacrocellLeaf.row(rows, 0); cells != 0; cells >>>= 1) {
                out.put((cells & 1) == 0 ? '.' : '*');
            }
            out.put('$');
        }
        return endLine(MacrocellLeaf.LEVEL, key);
    }

    /**
     * Ends the line of the node that has just been written, and returns that node's number in the file. The number is
     * also remembered under {@code key}.
     */
    private long endLine(int level, long[] key) {
        if (written == FileLimits.MOST_NODES) {
            throw FileLimits.refusal(FileLimits.TOO_MANY_NODES);
        }
        out.put('\n');
        memo.put(2 * level + 1, key, ++written);
        return written;
    }
}
