package dev.lifekit.internal.quadtree;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_LEVEL;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_SIDE;
import static dev.lifekit.internal.quadtree.TreeWalk.WORD_LEVEL;

import dev.lifekit.internal.support.Budget;
import java.util.Arrays;

/**
 * The faster way in which {@link QuadtreeBuilder} builds a tree, for cells that come row by row and each row from the
 * left. It buffers a <em>band</em> of sixteen rows, and then merges them into one row of leaves. So it never looks up a
 * position in a hash table, and it stores the cells of a repeated leaf only once.
 */
final class RowOrderLeaves {
    private static final long NO_COLUMN = Long.MAX_VALUE;

    private final Budget budget;
    private final NodeTable table;
    private final LevelNodes leaves;

    /**
     * The cells of the sixteen buffered rows that will become one row of leaves. Each row is a list of pairs of longs:
     * x / 64, and then the word of 64 cells there.
     */
    private final long[][] rows = new long[LEAF_SIDE][];

    private final int[] rowEnds = new int[LEAF_SIDE];
    private final int[] cursors = new int[LEAF_SIDE];
    private final long[] words = new long[LEAF_SIDE];
    private long band;
    private int longestRow;

    RowOrderLeaves(Budget budget) {
        this.budget = budget;
        table = new NodeTable(budget);
        leaves = new LevelNodes(budget);
        for (int row = 0; row < LEAF_SIDE; row++) {
            rows[row] = budget.longs(4);
        }
    }

    /** Adds the cells (x + i, y) for each set bit i. */
    void add(long x, long y, long cells) {
        if (y >> LEAF_LEVEL != band) {
            endBand();
            band = y >> LEAF_LEVEL;
        }
        int row = (int) y & (LEAF_SIDE - 1);
        int shift = (int) x & (Long.SIZE - 1);
        addWord(row, x >> WORD_LEVEL, cells << shift);
        addWord(row, (x >> WORD_LEVEL) + 1, (cells >>> 1) >>> (Long.SIZE - 1 - shift));
    }

    private void addWord(int row, long column, long cells) {
        if (cells == 0) {
            return;
        }
        int end = rowEnds[row];
        if (end > 0 && rows[row][end - 2] == column) {
            rows[row][end - 1] |= cells;
            return;
        }
        if (end + 2 >= rows[row].length) {
            // Leave room for the NO_COLUMN that marks the end of the row.
            rows[row] = budget.atLeast(rows[row], end + 4L);
        }
        rows[row][end] = column;
        rows[row][end + 1] = cells;
        rowEnds[row] = end + 2;
        longestRow = Math.max(longestRow, end / 2 + 1);
    }

    /** A lower bound on the number of leaves that hold cells. After {@link #build} it is exact. */
    int leafCount() {
        return leaves.size() + longestRow;
    }

    /** Turns the sixteen buffered rows into one row of leaves. Cells that are added later must lie below those rows. */
    private void endBand() {
        long column = NO_COLUMN;
        for (int row = 0; row < LEAF_SIDE; row++) {
            rows[row][rowEnds[row]] = NO_COLUMN;
            column = Math.min(column, rows[row][0]);
        }
        while (column != NO_COLUMN) {
            long next = takeWords(column);
            for (int part = 0; part < 4; part++) {
                int leaf = table.leafOf(words, LEAF_SIDE * part, 0);
                if (leaf != EMPTY) {
                    leaves.add(4 * column + part, band, leaf);
                }
            }
            column = next;
        }
        Arrays.fill(rowEnds, 0);
        Arrays.fill(cursors, 0);
        longestRow = 0;
    }

    /**
     * Copies 64 cells from each of the sixteen buffered rows into {@code words}, starting at x = 64 * {@code column}.
     * It returns the next value of {@code column} at which any of the rows has cells.
     */
    private long takeWords(long column) {
        long next = NO_COLUMN;
        for (int row = 0; row < LEAF_SIDE; row++) {
            int at = cursors[row];
            int taken = rows[row][at] == column ? 1 : 0;
            words[row] = rows[row][at + taken] & -taken;
            cursors[row] = at + 2 * taken;
            next = Math.min(next, rows[row][at + 2 * taken]);
        }
        return next;
    }

    Quadtree build() {
        endBand();
        return leaves.toTree(table);
    }
}
