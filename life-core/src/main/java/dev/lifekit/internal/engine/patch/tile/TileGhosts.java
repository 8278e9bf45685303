package dev.lifekit.internal.engine.patch.tile;

import static dev.lifekit.internal.kernel.StripRow.COLUMN_WIDTH;
import static dev.lifekit.internal.kernel.StripRow.MARGIN;

import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.space.Surface;

/**
 * Lets the tile engine run a board whose edges are joined, such as a torus. Before a pass, each cell on a joined edge
 * is copied to the place just outside the board where its neighbours across the edge look for it. These copies are the
 * <em>ghost cells</em>. They are valid for only one generation.
 */
final class TileGhosts {
    private final Surface surface;
    private final TileSchedule schedule;
    private final TileMap tiles;
    private final TileRows rows;
    private final RowVisitor adder = this::addOne;
    private int plane; // the bit plane that is being copied

    TileGhosts(Surface surface, TileSchedule schedule, TileRows rows) {
        this.surface = surface;
        this.schedule = schedule;
        this.rows = rows;
        tiles = schedule.tiles;
    }

    void add() {
        for (int tile = 1; surface.hasGhosts() && tile < tiles.end(); tile++) {
            for (plane = 0; plane < rows.newer.length && touchesAnEdge(tile); plane++) {
                addGhostsOf(tile);
            }
        }
    }

    /**
     * Copies each cell of a tile that lies on a joined edge to just outside the board, beside its neighbours across
     * that edge. On a torus, for example, the top row is copied to just below the bottom row. Asking the
     * {@link Surface} for those places is slow, so rows with no live cell on an edge are skipped.
     */
    private void addGhostsOf(int tile) {
        long x = tiles.x(tile);
        long y = tiles.y(tile);
        long onBoard = surface.cellsOnBoard(x - MARGIN, 0);
        long onSides = onBoard & ~(surface.cellsOnBoard(x - MARGIN - 1, 0) & surface.cellsOnBoard(x - MARGIN + 1, 0));
        long[] words = rows.newer[plane][tile];
        for (int row = 0; row < Tile.HEIGHT; row++) {
            boolean isTopOrBottom = y + row == 0 || y + row == surface.height() - 1;
            long cells = words[row] & (isTopOrBottom ? onBoard : onSides);
            if (cells != 0 && surface.contains(0, y + row)) {
                surface.visitGhostsOf(x, y + row, cells >>> MARGIN, adder);
            }
        }
    }

    /** Clears every cell outside the board. A pass that was stopped early may have left copies of edge cells there. */
    void remove() {
        for (int tile = 1; surface.hasGhosts() && tile < tiles.end(); tile++) {
            for (plane = 0; plane < rows.newer.length && touchesAnEdge(tile); plane++) {
                for (int row = 0; row < Tile.HEIGHT; row++) {
                    rows.newer[plane][tile][row] &= onBoard(tile, row);
                }
            }
        }
    }

    private long onBoard(int tile, int row) {
        return surface.cellsOnBoard(tiles.x(tile) - MARGIN, tiles.y(tile) + row);
    }

    private boolean touchesAnEdge(int tile) {
        long x = tiles.x(tile);
        long y = tiles.y(tile);
        return !surface.contains(x - 1, y - 1) || !surface.contains(x + COLUMN_WIDTH, y + Tile.HEIGHT);
    }

    /**
     * Sets the cell (x, y), just outside the board, in the bit plane that is being copied. {@code one} is always 1: it
     * is a parameter only so that this method can be a {@link RowVisitor}.
     */
    private void addOne(long x, long y, long one) {
        int tile = tiles.obtain(Tile.left(x), Tile.top(y));
        int row = (int) (y - tiles.y(tile));
        long cell = one << (x - tiles.x(tile) + MARGIN);
        rows.newer[plane][tile][row] |= cell;
        schedule.noteEdit(tile, row, cell);
    }
}
