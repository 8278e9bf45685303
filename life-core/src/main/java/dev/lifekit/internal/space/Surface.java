package dev.lifekit.internal.space;

import static dev.lifekit.internal.space.Areas.bitsBelow;

import dev.lifekit.Bounds;
import dev.lifekit.CellVisitor;

/**
 * The size of a board, and how its edges are joined. Engines handle edges with <em>ghost cells</em>, which are the ring
 * of positions just outside the board. A ghost is always dead, or is always alive (a wall), or is a copy of one cell on
 * an edge.
 *
 * @param width 0 for an infinite width
 * @param height 0 for an infinite height
 * @param shiftX how far a cell moves along x when it crosses the bottom edge
 * @param shiftY how far a cell moves along y when it crosses the right edge
 */
public record Surface(Kind kind, int width, int height, int shiftX, int shiftY) {
    /** The ways in which the edges of a board can be joined, or left unjoined. */
    public enum Kind {
        DEAD_EDGES,
        /** Every cell just outside the board is in state 1 for ever. No edges are joined. */
        LIVE_WALLS,
        TORUS,
        /** A Klein bottle whose top edge is joined to its bottom edge with x reversed. */
        KLEIN_TWISTED_X,
        /** A Klein bottle whose left edge is joined to its right edge with y reversed. */
        KLEIN_TWISTED_Y,
        CROSS_SURFACE,
        SPHERE
    }

    public static final Surface PLANE = new Surface(Kind.DEAD_EDGES, 0, 0, 0, 0);

    public boolean isFinite() {
        return width > 0 && height > 0;
    }

    public boolean isPlane() {
        return width == 0 && height == 0;
    }

    public boolean hasGhosts() {
        return kind != Kind.DEAD_EDGES;
    }

    /** Whether some edges are joined. */
    public boolean hasSeams() {
        return hasGhosts() && !hasLiveWalls();
    }

    public boolean hasLiveWalls() {
        return kind == Kind.LIVE_WALLS;
    }

    /** Whether this is a torus on which a pattern crosses the edges without being moved or turned. */
    public boolean isPlainTorus() {
        return kind == Kind.TORUS && shiftX == 0 && shiftY == 0;
    }

    /**
     * Whether the board has a wall of live cells, or edges that are joined with a shift, a twist or a turn. The cells
     * just outside such a board must be filled in one by one, and cannot be copied a row at a time.
     */
    public boolean hasIrregularEdges() {
        return hasGhosts() && !isPlainTorus();
    }

    /** The rectangle of the board. Along an infinite side it spans the whole coordinate range. */
    public Bounds area() {
        Bounds all = Coordinates.RANGE;
        return Bounds.of(
                width > 0 ? 0 : all.x(),
                height > 0 ? 0 : all.y(),
                width > 0 ? width : all.width(),
                height > 0 ? height : all.height());
    }

    public boolean contains(long x, long y) {
        return !isOutside(x, width) && !isOutside(y, height);
    }

    /** Returns a mask with bit i set for each cell (x + i, y) that is on the board. */
    public long cellsOnBoard(long x, long y) {
        if (isOutside(y, height)) {
            return 0;
        }
        return width == 0 ? -1 : bitsBelow(width - x) & ~bitsBelow(-x);
    }

    /**
     * Returns the x of the board's cell that the ghost cell (x, y) copies. A ghost cell lies just outside the board,
     * and copies the cell across a joined edge.
     */
    public long sourceX(long x, long y) {
        return source(x, y, width, height, shiftX, kind == Kind.KLEIN_TWISTED_X);
    }

    /**
     * Returns the y of the board's cell that the ghost cell (x, y) copies. A ghost cell lies just outside the board,
     * and copies the cell across a joined edge.
     */
    public long sourceY(long x, long y) {
        return source(y, x, height, width, shiftY, kind == Kind.KLEIN_TWISTED_Y);
    }

    private long source(long along, long across, int length, int breadth, int shift, boolean twisted) {
        if (length == 0) {
            return along;
        }
        boolean crosses = isOutside(across, breadth);
        boolean wraps = isOutside(along, length);
        if ((kind == Kind.CROSS_SURFACE || kind == Kind.SPHERE) && crosses && wraps) {
            // On a cross-surface or a sphere, the position diagonally outside a corner copies that corner's cell.
            return along < 0 ? 0 : length - 1;
        }
        if (kind == Kind.SPHERE) {
            return Math.max(0, Math.min(across, length - 1));
        }
        return wrapped(along, across, length, breadth, shift, twisted);
    }

    /**
     * Visits the cell of the board that (x, y) wraps around to, however far outside it is. The board must have joined
     * edges.
     */
    public void visitWrapped(long x, long y, CellVisitor visitor) {
        if (kind == Kind.SPHERE) {
            // A sphere joins the board's top edge to its left, and its bottom edge to its right. Unfolded, that is a
            // repeating 2x2 block of boards, each rotated differently. Find (x, y) in the block, and undo the rotation.
            long last = 2L * width - 1;
            long u = Math.floorMod(x, last + 1);
            long v = Math.floorMod(y, last + 1);
            long nearU = Math.min(u, last - u);
            long nearV = Math.min(v, last - v);
            boolean turned = (u < width) != (v < width);
            visitor.visit(turned ? nearV : nearU, turned ? nearU : nearV);
        } else {
            visitor.visit(
                    wrapped(x, y, width, height, shiftX, kind == Kind.KLEIN_TWISTED_X),
                    wrapped(y, x, height, width, shiftY, kind == Kind.KLEIN_TWISTED_Y));
        }
    }

    private long wrapped(long along, long across, int length, int breadth, int shift, boolean twisted) {
        if (length == 0) {
            return along;
        }
        long crossings = isOutside(across, breadth) ? Math.floorDiv(across, breadth) : 0;
        if (twisted || kind == Kind.CROSS_SURFACE) {
            along = (crossings & 1) == 0 ? along : length - 1 - along - shift;
        } else if (shift != 0) {
            along += crossings % length * shift;
        }
        return isOutside(along, length) ? Math.floorMod(along, length) : along;
    }

    /** Visits the ring of cells just outside the board, which are always alive on a board with walls. */
    public void visitWalls(RowVisitor ghosts) {
        for (long x = -1; x <= width; x += Long.SIZE) {
            ghosts.visit(x, -1, bitsBelow(width + 1 - x));
            ghosts.visit(x, height, bitsBelow(width + 1 - x));
        }
        for (long y = 0; y < height; y++) {
            ghosts.visit(-1, y, 1);
            ghosts.visit(width, y, 1);
        }
    }

    /**
     * Visits every ghost cell that copies one of the cells (x + i, y), for each set bit i. A ghost cell lies just
     * outside the board, and copies the cell across a joined edge.
     */
    public void visitGhostsOf(long x, long y, long cells, RowVisitor ghosts) {
        if (height == 0 || (y != 0 && y != height - 1)) {
            cells &= width == 0
                    ? 0
                    : (bitsBelow(1 - x) ^ bitsBelow(-x)) | (bitsBelow(width - x) ^ bitsBelow(width - 1 - x));
        }
        for (; cells != 0; cells &= cells - 1) {
            visitGhostsOfCell(x + Long.numberOfTrailingZeros(cells), y, ghosts);
        }
    }

    private void visitGhostsOfCell(long x, long y, RowVisitor ghosts) {
        for (int out = -1; out <= 1; out += 2) {
            visitGhostAcross(x, y, out, 0, ghosts);
            visitGhostAcross(x, y, 0, out, ghosts);
        }
        for (int corner = 0; corner < 4 && isFinite(); corner++) {
            long ghostX = (corner & 1) == 0 ? -1 : width;
            long ghostY = (corner & 2) == 0 ? -1 : height;
            if (sourceX(ghostX, ghostY) == x && sourceY(ghostX, ghostY) == y) {
                ghosts.visit(ghostX, ghostY, 1);
            }
        }
    }

    /**
     * Visits the ghost (a copy just outside the board) of cell (x, y) that lies across the edge in direction (dx, dy).
     * Does nothing if the cell is not at that edge. On a torus, for example, a cell in the last column has a ghost just
     * left of the first column.
     */
    private void visitGhostAcross(long x, long y, int dx, int dy, RowVisitor ghosts) {
        if (!contains(x + dx, y + dy)) {
            boolean sphere = kind == Kind.SPHERE;
            ghosts.visit(
                    sourceX(x + dx, y + dy) + (sphere ? dy : -dx), sourceY(x + dx, y + dy) + (sphere ? dx : -dy), 1);
        }
    }

    private static boolean isOutside(long coordinate, int length) {
        return length > 0 && (coordinate < 0 || coordinate >= length);
    }
}
