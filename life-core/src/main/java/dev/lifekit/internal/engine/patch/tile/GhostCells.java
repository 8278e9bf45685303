package dev.lifekit.internal.engine.patch.tile;

import static dev.lifekit.internal.engine.patch.BitPlaneEngine.COLUMN_WIDTH;
import static dev.lifekit.internal.engine.patch.BitPlaneEngine.MARGIN;

import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.space.Surface;

/** Edits in, just outside the board, copies of the cells on joined edges. They last for one pass of one generation. */
final class GhostCells {
    private final Surface surface;
    private final TileSchedule schedule;
    private final TileMap tiles;
    private final TileRows rows;
    private final RowVisitor adder = this::add;
    private int plane; // the one being copied

    GhostCells(Surface surface, TileSchedule schedule, TileRows rows) {
        this.surface = surface;
        this.schedule = schedule;
        this.rows = rows;
        tiles = schedule.tiles;
    }

    void raise() {
        for (int tile = 1; surface.hasGhosts() && tile < tiles.end(); tile++) {
            for (plane = 0; plane < rows.newer.length && touchesAnEdge(tile); plane++) {
                for (int row = 0; row < Tile.HEIGHT; row++) {
                    long cells = rows.newer[plane][tile][row] & onBoard(tile, row);
                    surface.visitGhostsOf(tiles.x(tile), tiles.y(tile) + row, cells >>> MARGIN, adder);
                }
            }
        }
    }

    /** Takes away the ghosts of a pass that was abandoned. */
    void banish() {
        for (int tile = 1; surface.hasGhosts() && tile < tiles.end(); tile++) {
            for (plane = 0; plane < rows.newer.length && touchesAnEdge(tile); plane++) {
                for (int row = 0; row < Tile.HEIGHT; row++) {
                    rows.newer[plane][tile][row] &= onBoard(tile, row);
                }
            }
        }
    }

    /** The bits of a row that are not for ghosts. */
    long onBoard(int tile, int row) {
        return surface.cellsOnBoard(tiles.x(tile) - MARGIN, tiles.y(tile) + row);
    }

    private boolean touchesAnEdge(int tile) {
        long x = tiles.x(tile);
        long y = tiles.y(tile);
        return !surface.contains(x - 1, y - 1) || !surface.contains(x + COLUMN_WIDTH, y + Tile.HEIGHT);
    }

    /** The surface gives ghosts one at a time. */
    private void add(long x, long y, long one) {
        int tile = tiles.obtain(Tile.left(x), Tile.top(y));
        int row = (int) (y - tiles.y(tile));
        long cell = one << (x - tiles.x(tile) + MARGIN);
        rows.newer[plane][tile][row] |= cell;
        schedule.noteEdit(tile, row, cell);
    }
}
