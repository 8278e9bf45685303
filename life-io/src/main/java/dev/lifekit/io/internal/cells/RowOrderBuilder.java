package dev.lifekit.io.internal.cells;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_LEVEL;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_SIDE;

import dev.lifekit.internal.quadtree.NodeTable;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.support.Budget;
import java.util.Arrays;

/**
 * Builds a tree from cells that come in reading order: row by row, and each row from the left. Sixteen rows make a band,
 * which is merged into a row of leaves. So no position is ever looked up, and a leaf that repeats costs only its place in a
 * list.
 */
final class RowOrderBuilder implements RowVisitor {
    private static final long NO_COLUMN = Long.MAX_VALUE;
    private static final int WORD_LEVEL = 6;

    private final Budget budget;
    private final NodeTable table;
    private final Squares leaves;

    /** For each row of the band, its words of 64 cells, as pairs of column and cells. */
    private final long[][] rows = new long[LEAF_SIDE][];

    private final int[] rowEnds = new int[LEAF_SIDE];
    private final int[] cursors = new int[LEAF_SIDE];
    private final long[] words = new long[LEAF_SIDE];
    private long band;
    private int longestRow;

    RowOrderBuilder(Budget budget) {
        this.budget = budget;
        table = new NodeTable(budget);
        leaves = new Squares(budget);
        for (int row = 0; row < LEAF_SIDE; row++) {
            rows[row] = budget.longs(4);
        }
    }

    @Override
    public void visit(long x, long y, long cells) {
        if (y >> LEAF_LEVEL != band) {
            endBand();
            band = y >> LEAF_LEVEL;
        }
        int row = (int) y & (LEAF_SIDE - 1);
        int shift = (int) x & (Long.SIZE - 1);
        add(row, x >> WORD_LEVEL, cells << shift);
        add(row, (x >> WORD_LEVEL) + 1, (cells >>> 1) >>> (Long.SIZE - 1 - shift));
    }

    private void add(int row, long column, long cells) {
        if (cells == 0) {
            return;
        }
        int end = rowEnds[row];
        if (end > 0 && rows[row][end - 2] == column) {
            rows[row][end - 1] |= cells;
            return;
        }
        if (end + 2 >= rows[row].length) {
            rows[row] = budget.atLeast(rows[row], end + 4L); // with room for the mark that ends a row
        }
        rows[row][end] = column;
        rows[row][end + 1] = cells;
        rowEnds[row] = end + 2;
        longestRow = Math.max(longestRow, end / 2 + 1);
    }

    /** At least this many leaves hold cells. After {@link #endBand} it is exact. */
    int leafCount() {
        return leaves.size() + longestRow;
    }

    /** Turns the rows so far into leaves. Later cells must lie in a later band. */
    void endBand() {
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

    /** Takes each row's word in a column, and returns the next column that has any. */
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

    /** Call {@link #endBand} first. */
    Quadtree build() {
        return leaves.toTree(table);
    }
}
