package dev.lifekit.internal.engine.tile;

import static dev.lifekit.internal.engine.BitParallelEngine.COLUMN_WIDTH;

import dev.lifekit.internal.support.Account;

/** Decides which rows of which tiles the next pass works on: those within its depth of a change. */
final class TileSchedule {
    /** Empty tiles are looked for once every tile could have been stepped this often, so the search costs little. */
    private static final int VISITS_PER_SWEEP = 32;

    private final TileMap tiles;
    private final Account memory;
    private TileList stirred = new TileList(); // every tile with a changed row, and maybe others
    private TileList due = new TileList();
    private long visitsSinceSweep;
    private int lastCount;

    TileSchedule(TileMap tiles, Account memory) {
        this.tiles = tiles;
        this.memory = memory;
    }

    /** Makes room to note an edit of every tile. */
    void makeRoom() {
        stirred.reserve(2 * tiles.size(), memory);
    }

    void noteEdit(Tile tile, long rows, long cells) {
        if (tile.editedRows == 0) {
            stirred.add(tile);
        }
        tile.editedRows |= rows;
        tile.editedCells |= cells;
        tile.markEditsChanged();
    }

    /** Forgets any pass under way, and counts every live cell of both buffers as edited. */
    void wakeAll() {
        stirred.clear();
        due.clear();
        for (int i = 0; i < tiles.size(); i++) {
            Tile tile = tiles.get(i);
            tile.due = tile.changed = tile.changedWest = tile.changedEast = tile.editedRows = tile.editedCells = 0;
            long rows = 0;
            long cells = 0;
            for (int row = 0; row < Tile.HEIGHT; row++) {
                long word = tile.rows[row] | tile.rows[Tile.HEIGHT + row];
                rows |= word == 0 ? 0 : 1L << row;
                cells |= word;
            }
            if (rows != 0) {
                noteEdit(tile, rows, cells);
            }
        }
        lastCount = tiles.size();
    }

    /** Marks the rows of the next pass, making tiles where cells could be born, and returns how many tiles have some. */
    int plan(int depth) {
        visitsSinceSweep += stirred.size() + 1;
        boolean sweep = visitsSinceSweep > VISITS_PER_SWEEP * (tiles.size() + 16L);
        if (sweep) {
            visitsSinceSweep = 0;
            tiles.sweep();
        }
        for (int i = 0; i < stirred.size(); i++) {
            Tile tile = stirred.get(i);
            if (tile.changed != 0) {
                wakeColumn(tile, 0, tile.changed, depth);
                if (tile.changedWest != 0) {
                    wakeColumn(tile, -1, tile.changedWest, depth);
                }
                if (tile.changedEast != 0) {
                    wakeColumn(tile, 1, tile.changedEast, depth);
                }
            }
        }
        stirred.clear();
        if (sweep) {
            stirred.releaseOld();
            due.releaseOld();
        }
        lastCount = due.size();
        return lastCount;
    }

    private void wakeColumn(Tile tile, int dx, long rows, int depth) {
        long near = rows;
        for (int i = 0; i < depth; i++) {
            near |= (near << 1) | (near >>> 1);
        }
        wake(tile, dx, 0, near);
        int pastTop = depth - Long.numberOfTrailingZeros(rows);
        if (pastTop > 0) {
            wake(tile, dx, -1, -1L << (Tile.HEIGHT - pastTop));
        }
        int pastBottom = depth - Long.numberOfLeadingZeros(rows);
        if (pastBottom > 0) {
            wake(tile, dx, 1, (1L << pastBottom) - 1);
        }
    }

    private void wake(Tile from, int dx, int dy, long rows) {
        Tile tile = from.around[Tile.index(dx, dy)];
        if (tile == tiles.nowhere) {
            tile = tiles.obtain(from.x + (long) dx * COLUMN_WIDTH, from.y + (long) dy * Tile.HEIGHT);
        }
        if (tile.due == 0) {
            due.add(tile);
        }
        tile.due |= rows;
    }

    Tile tile(int item) {
        return due.get(item);
    }

    /** Ends a pass. Only the tiles that it worked on can have changed. */
    void finish() {
        TileList spare = stirred;
        stirred = due;
        due = spare;
    }

    double shareAwake() {
        return Math.min(1, (lastCount + 1.0) / (tiles.size() + 1));
    }
}
