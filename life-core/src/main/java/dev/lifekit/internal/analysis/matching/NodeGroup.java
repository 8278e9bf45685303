package dev.lifekit.internal.analysis.matching;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_LEVEL;
import static dev.lifekit.internal.quadtree.Nodes.LEAF_SIDE;

import dev.lifekit.CellVisitor;
import dev.lifekit.internal.quadtree.Nodes;

/** Four nodes of the same level, arranged 2x2. Coordinates count from the top-left cell of the group. */
final class NodeGroup {
    private final Nodes nodes;
    private final int[] quadrants;
    private final int level;

    NodeGroup(Nodes nodes, int[] quadrants, int level) {
        this.nodes = nodes;
        this.quadrants = quadrants;
        this.level = level;
    }

    /** Returns the side of one node in cells, which is half the side of the 2x2 group. */
    long half() {
        return 1L << level;
    }

    /**
     * Returns the row of 16 cells that starts at (x, y), with the leftmost in bit 0. Cells outside this 2x2 group of
     * nodes are dead.
     */
    long cellsFrom(long x, long y) {
        long both = leafRow(x, y) | leafRow(x + LEAF_SIDE, y) << LEAF_SIDE;
        return (both >>> (x % LEAF_SIDE)) & 0xFFFF;
    }

    private long leafRow(long x, long y) {
        int node = x >> level > 1 ? EMPTY : quadrants[(int) ((x >> level) + 2 * (y >> level))];
        for (int bit = level - 1; bit >= LEAF_LEVEL && node != EMPTY; bit--) {
            node = nodes.child(node, (int) ((x >> bit & 1) + 2 * (y >> bit & 1)));
        }
        return nodes.row(node, (int) (y % LEAF_SIDE));
    }

    void forEachCell(CellVisitor visitor) {
        for (int q = 0; q < 4; q++) {
            visit(quadrants[q], level, (q & 1) * half(), (q >> 1) * half(), visitor);
        }
    }

    private void visit(int node, int nodeLevel, long x, long y, CellVisitor visitor) {
        for (int q = 0; q < 4 && node != EMPTY; q++) {
            if (nodeLevel > LEAF_LEVEL) {
                long side = 1L << (nodeLevel - 1);
                visit(nodes.child(node, q), nodeLevel - 1, x + (q & 1) * side, y + (q >> 1) * side, visitor);
                continue;
            }
            for (long word = nodes.word(node, q); word != 0; word &= word - 1) {
                int bit = Long.numberOfTrailingZeros(word);
                visitor.visit(x + bit % LEAF_SIDE, y + 4L * q + bit / LEAF_SIDE);
            }
        }
    }
}
