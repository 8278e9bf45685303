package dev.lifekit.internal.quadtree;

import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.TupleIndex;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * Builds a tree from squares of one size, which are given in any order with the coordinates of their top-left corners.
 * It partitions the list into four quadrants, and then each quadrant again, as quicksort would.
 */
final class TreeAssembler {
    private static final int X = 0;
    private static final int Y = 1;

    private final NodeTable table;
    private final TupleIndex corners;
    private final int squareLevel;
    private final IntUnaryOperator squares;
    private final int[] order;

    private TreeAssembler(NodeTable table, TupleIndex corners, int squareLevel, IntUnaryOperator squares) {
        this.table = table;
        this.corners = corners;
        this.squareLevel = squareLevel;
        this.squares = squares;
        order = Budget.ofHeap().ints(corners.size());
        Arrays.setAll(order, square -> square);
    }

    /**
     * Joins equal-sized squares into one tree in {@code table}. For square i, entry i of {@code corners} is its
     * top-left cell, and {@code squares.applyAsInt(i)} is the handle of its node.
     */
    static Quadtree of(NodeTable table, TupleIndex corners, int squareLevel, IntUnaryOperator squares) {
        int level = squareLevel;
        for (int square = 0; square < corners.size(); square++) {
            level = Math.max(level, quadrantLevel(corners.get(square, X), corners.get(square, Y), 0, 0));
        }
        TreeAssembler assembler = new TreeAssembler(table, corners, squareLevel, squares);
        return table.toTree(assembler.node(0, corners.size(), level + 1, 0, 0), level + 1);
    }

    /**
     * Joins equal-sized squares into one node of the given level, and returns its handle. The node's top-left cell is
     * (0, 0), and all the squares must lie in it.
     */
    static int nodeOf(NodeTable table, TupleIndex corners, int squareLevel, IntUnaryOperator squares, int level) {
        long centre = 1L << (level - 1);
        return new TreeAssembler(table, corners, squareLevel, squares).node(0, corners.size(), level, centre, centre);
    }

    /**
     * Returns the lowest level at which the four nodes that touch the origin together cover all the given coordinates.
     */
    static int quadrantLevel(long... coordinates) {
        long magnitudes = Nodes.LEAF_SIDE - 1;
        for (long coordinate : coordinates) {
            magnitudes |= coordinate < 0 ? ~coordinate : coordinate;
        }
        return Long.SIZE - Long.numberOfLeadingZeros(magnitudes);
    }

    /** Builds the node centred on (x, y) from the smaller squares in it, whose indexes are {@code order[from..to)}. */
    private int node(int from, int to, int level, long x, long y) {
        if (from == to) {
            return Nodes.EMPTY;
        }
        if (level == squareLevel) {
            return squares.applyAsInt(order[from]);
        }
        int south = partition(from, to, Y, y);
        int northEast = partition(from, south, X, x);
        int southEast = partition(south, to, X, x);
        long quarter = 1L << (level - 2);
        return table.branch(
                node(from, northEast, level - 1, x - quarter, y - quarter),
                node(northEast, south, level - 1, x + quarter, y - quarter),
                node(south, southEast, level - 1, x - quarter, y + quarter),
                node(southEast, to, level - 1, x + quarter, y + quarter));
    }

    /**
     * Partitions {@code order[from..to)} so that the squares whose coordinate on {@code axis} is below {@code border}
     * come first. Returns the index at which the remaining squares start.
     */
    private int partition(int from, int to, int axis, long border) {
        for (int i = from; i < to; i++) {
            int square = order[i];
            if (corners.get(square, axis) < border) {
                order[i] = order[from];
                order[from++] = square;
            }
        }
        return from;
    }
}
