package dev.lifekit.internal.quadtree;

import static dev.lifekit.internal.quadtree.Nodes.LEAF_SIDE;

import dev.lifekit.Bounds;
import dev.lifekit.internal.space.CellSource;
import dev.lifekit.internal.space.Coordinates;
import dev.lifekit.internal.space.PollingVisitor;
import dev.lifekit.internal.space.StateVisitor;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.TupleIndex;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Copies an engine's cells into trees. It needs little memory beyond the trees, so a universe that has nearly run out
 * of memory can still be saved. A first scan finds the 64x64 squares that hold cells, and counts their leaves, so that
 * the table of nodes can be allocated at the right size. The squares are then copied one at a time. At most about 50
 * bytes are in use for each leaf.
 */
public final class Snapshot {
    private static final int SQUARE_LEVEL = 6;
    private static final int SIDE = 1 << SQUARE_LEVEL;

    private final CellSource source;
    private final Budget budget;
    private final TupleIndex corners;
    private long[] occupied; // for each 64x64 square, a bit for each of its 16 leaves that holds cells
    private int lastSquare = TupleIndex.ABSENT;
    private final List<Layer> layers = new ArrayList<>();
    private long left;
    private long top;

    private Snapshot(CellSource source, Budget budget) {
        this.source = source;
        this.budget = budget;
        corners = TupleIndex.ofPairs(budget);
        occupied = budget.longs(4);
    }

    public static Layers of(CellSource source, Budget budget) {
        return new Snapshot(source, budget).copy();
    }

    private Layers copy() {
        source.scan(
                Coordinates.EVERYWHERE,
                new PollingVisitor((x, y, cells, state) -> findSquares(x, y, cells), budget.stop()));
        long leaves = 0;
        for (int square = 0; square < corners.size(); square++) {
            leaves += Long.bitCount(occupied[square]);
        }
        layers.add(new Layer(leaves));
        StateVisitor reader = new PollingVisitor(this::read, budget.stop());
        for (int square = 0; square < corners.size(); square++) {
            left = corners.get(square, 0);
            top = corners.get(square, 1);
            source.scanStates(Bounds.of(left, top, SIDE, SIDE), reader);
            for (Layer layer : layers) {
                layer.finishSquare(square);
            }
        }
        List<Quadtree> trees = new ArrayList<>();
        for (Layer layer : layers) {
            trees.add(TreeAssembler.of(layer.table, corners, SQUARE_LEVEL, square -> layer.squares[square]));
        }
        return Layers.ofTrees(trees);
    }

    private void findSquares(long x, long y, long cells) {
        int offset = (int) x & (SIDE - 1);
        mark(x - offset, y, cells << offset);
        mark(x - offset + SIDE, y, offset == 0 ? 0 : cells >>> -offset);
    }

    private void mark(long x, long y, long cells) {
        if (cells == 0) {
            return;
        }
        long squareY = y & -SIDE;
        if (lastSquare == TupleIndex.ABSENT
                || corners.get(lastSquare, 0) != x
                || corners.get(lastSquare, 1) != squareY) {
            occupied = budget.atLeast(occupied, corners.size() + 1L);
            lastSquare = corners.intern(x, squareY);
        }
        for (int column = 0; column < 4; column++) {
            long present = Long.signum((cells >>> (LEAF_SIDE * column)) & 0xFFFF);
            occupied[lastSquare] |= present << (column + 4 * ((y - squareY) / LEAF_SIDE));
        }
    }

    private void read(long x, long y, long cells, int state) {
        if (y < top || y >= top + SIDE || x <= left - SIDE || x >= left + SIDE) {
            return;
        }
        long row = x < left ? cells >>> (left - x) : cells << (x - left);
        int present = Layers.treesHolding(state);
        for (int i = 0; present >> i != 0; i++) {
            if (i == layers.size()) {
                layers.add(new Layer(0));
            }
            layers.get(i).rows[(int) (y - top)] |= row & -((present >> i) & 1L);
        }
    }

    /** Builds the quadtree of one bit plane: either that of the live cells, or that of one bit of (state - 1). */
    private final class Layer {
        private final NodeTable table;
        private final int[] squares = budget.ints(corners.size());
        private final long[] rows = new long[SIDE];

        Layer(long leaves) {
            table = new NodeTable(leaves, budget);
        }

        void finishSquare(int square) {
            squares[square] = node(0, 0, SIDE);
            Arrays.fill(rows, 0);
        }

        private int node(int x, int y, int side) {
            if (side == LEAF_SIDE) {
                return table.leafOf(rows, x, y);
            }
            int half = side / 2;
            return table.branch(
                    node(x, y, half), node(x + half, y, half), node(x, y + half, half), node(x + half, y + half, half));
        }
    }
}
