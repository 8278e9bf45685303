package dev.lifekit.internal.quadtree;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_LEVEL;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_SIDE;

import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.support.Memory;

/**
 * Reads a tree like a page. It keeps a band, the non-empty nodes that span the same rows, and splits it into an upper and
 * a lower band until they are leaves. Empty space costs nothing.
 */
final class RowOrder {
    private final Nodes nodes;
    private final RowVisitor visitor;
    private long[] bands = new long[32]; // a stack of bands, each a list of (x, node)
    private int end;

    private RowOrder(Nodes nodes, RowVisitor visitor) {
        this.nodes = nodes;
        this.visitor = visitor;
    }

    static void scan(Nodes nodes, int root, int level, RowVisitor visitor) {
        RowOrder order = new RowOrder(nodes, visitor);
        int top = TreeWalk.quadrantLevel(level);
        for (int west = 0; west < 4; west += 2) {
            order.push(TreeWalk.left(west, top), TreeWalk.quadrant(nodes, root, level, west));
            order.push(0, TreeWalk.quadrant(nodes, root, level, west + 1));
            order.popBand(0, top, TreeWalk.top(west, top));
        }
    }

    private void popBand(int start, int level, long y) {
        int stop = end;
        if (level == LEAF_LEVEL) {
            visitLeaves(start, y);
        } else if (start < stop) {
            long half = 1L << (level - 1);
            for (int west = 0; west < 4; west += 2) {
                for (int i = start; i < stop; i += 2) {
                    push(bands[i], nodes.child((int) bands[i + 1], west));
                    push(bands[i] + half, nodes.child((int) bands[i + 1], west + 1));
                }
                popBand(stop, level - 1, y + (west >> 1) * half);
            }
        }
        end = start;
    }

    private void visitLeaves(int start, long y) {
        for (int row = 0; row < LEAF_SIDE; row++) {
            for (int i = start; i < end; i += 2) {
                long cells = nodes.row((int) bands[i + 1], row);
                if (cells != 0) {
                    visitor.visit(bands[i], y + row, cells);
                }
            }
        }
    }

    private void push(long x, int node) {
        if (node != EMPTY) {
            bands = Memory.atLeast(bands, end + 2L);
            bands[end++] = x;
            bands[end++] = node;
        }
    }
}
