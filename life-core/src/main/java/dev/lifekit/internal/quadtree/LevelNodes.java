package dev.lifekit.internal.quadtree;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_LEVEL;

import dev.lifekit.internal.support.Budget;

/**
 * The non-empty nodes of one level of a tree, row by row and each row from the left. A node's column and row are its
 * coordinates divided by its side. Because the list is sorted, the level above can be built by merging pairs of rows.
 */
final class LevelNodes {
    private final Budget budget;
    private long[] triples;
    private int size;

    LevelNodes(Budget budget) {
        this.budget = budget;
        triples = budget.longs(12);
    }

    void add(long column, long row, int node) {
        triples = budget.atLeast(triples, 3 * (size + 1L));
        triples[3 * size] = column;
        triples[3 * size + 1] = row;
        triples[3 * size + 2] = node;
        size++;
    }

    int size() {
        return size;
    }

    /** Builds all the levels above this one, which must be the level of the leaves. */
    Quadtree toTree(NodeTable table) {
        LevelNodes squares = this;
        int level = LEAF_LEVEL;
        for (; !squares.allTouchOrigin(); level++) {
            squares = squares.parents(table);
        }
        int[] quadrants = new int[4];
        for (int i = 0; i < squares.size; i++) {
            quadrants[(int) (2 * (squares.row(i) + 1) + squares.column(i) + 1)] = squares.node(i);
        }
        return table.toTree(table.branch(quadrants[0], quadrants[1], quadrants[2], quadrants[3]), level + 1);
    }

    private boolean allTouchOrigin() {
        for (int i = 0; i < size; i++) {
            if (Math.min(column(i), row(i)) < -1 || Math.max(column(i), row(i)) > 0) {
                return false;
            }
        }
        return true;
    }

    /** Returns the parents of these nodes. Each 2x2 block of nodes gets one parent. */
    private LevelNodes parents(NodeTable table) {
        LevelNodes parents = new LevelNodes(budget);
        for (int start = 0; start < size; ) {
            long row = row(start) >> 1;
            Cursor north = new Cursor(start, 2 * row);
            Cursor south = new Cursor(north.end, 2 * row + 1);
            while (north.at < north.end || south.at < south.end) {
                long west = Math.min(north.nextColumn(), south.nextColumn()) & -2;
                int parent =
                        table.branch(north.take(west), north.take(west + 1), south.take(west), south.take(west + 1));
                parents.add(west >> 1, row, parent);
            }
            start = south.end;
        }
        return parents;
    }

    private long column(int i) {
        return triples[3 * i];
    }

    private long row(int i) {
        return triples[3 * i + 1];
    }

    private int node(int i) {
        return (int) triples[3 * i + 2];
    }

    /** A position in one row of nodes. The row may be empty. */
    private final class Cursor {
        int at;
        int end;

        Cursor(int start, long row) {
            at = start;
            end = start;
            while (end < size && row(end) == row) {
                end++;
            }
        }

        long nextColumn() {
            return at < end ? column(at) : Long.MAX_VALUE;
        }

        int take(long column) {
            return nextColumn() == column ? node(at++) : EMPTY;
        }
    }
}
