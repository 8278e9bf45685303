package dev.lifekit.internal.engine.bytetile;

import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Account;
import java.util.Arrays;

/** A copy of the due words of a tile and of all that they see, laid out like a tile: column of words after column. */
final class Window {
    /** The columns of words on each side of the due ones. */
    final int marginColumns;

    long[] words = new long[0];
    int columns;
    int rows;

    private final ByteTiles tiles;
    private final Surface surface;
    private final Account memory;
    private final int range;
    private int firstColumn; // of the tile; may be negative
    private long left;
    private long top;

    Window(Setup setup, ByteTiles tiles) {
        this.tiles = tiles;
        surface = setup.surface();
        memory = setup.memory();
        range = setup.dynamics().range();
        marginColumns = (range + Lanes.COUNT - 1) / Lanes.COUNT;
    }

    /** Where the first due row of one of the tile's columns is. */
    int indexOf(int column) {
        return (column - firstColumn) * rows + range;
    }

    void load(ByteTile tile) {
        firstColumn = tile.due.firstColumn() - marginColumns;
        columns = tile.due.endColumn() + marginColumns - firstColumn;
        rows = tile.due.height() + 2 * range;
        left = tile.x + (long) firstColumn * Lanes.COUNT;
        top = tile.y + tile.due.top - range;
        if (words.length < columns * rows) {
            words = memory.resized(words, (long) columns * rows);
        }
        Arrays.fill(words, 0, columns * rows, 0);
        addBoard(0, 0);
        if (surface.hasGhosts() && !(surface.contains(left, top) && surface.contains(right() - 1, top + rows - 1))) {
            if (surface.isPlainTorus()) {
                addRepeatsOfBoard();
            } else {
                addGhosts();
            }
        }
    }

    private long right() {
        return left + (long) columns * Lanes.COUNT;
    }

    private void addRepeatsOfBoard() {
        int width = surface.width();
        int height = surface.height();
        for (long j = repeatAt(top, height); j <= repeatAt(top + rows - 1, height); j++) {
            for (long i = repeatAt(left, width); i <= repeatAt(right() - 1, width); i++) {
                if (i != 0 || j != 0) {
                    addBoard(i * width, j * height);
                }
            }
        }
    }

    private static long repeatAt(long coordinate, int length) {
        return length == 0 ? 0 : Math.floorDiv(coordinate, length);
    }

    /** Adds the cells of the board as they would lie if it were moved. */
    private void addBoard(long dx, long dy) {
        for (long y = tiles.corner(top - dy); y < top - dy + rows; y += tiles.side) {
            for (long x = tiles.corner(left - dx); x < right() - dx; x += tiles.side) {
                ByteTile tile = tiles.find(x, y);
                if (tile != null) {
                    addTile(tile, (int) (x + dx - left), (int) (y + dy - top), dx == 0 && dy == 0);
                }
            }
        }
    }

    /** Adds a tile whose corner is at (x, y) of this window. Nothing is there yet if it is {@code first}. */
    private void addTile(ByteTile tile, int x, int y, boolean first) {
        int firstRow = Math.max(0, -y);
        int length = Math.min(tile.height, rows - y) - firstRow;
        int shift = 8 * (x & (Lanes.COUNT - 1));
        int offset = x >> 3;
        int endColumn = Math.min((tile.width + Lanes.COUNT - 1) / Lanes.COUNT, columns - offset);
        for (int column = Math.max(0, -offset - Integer.signum(shift)); column < endColumn; column++) {
            int from = tiles.newer(column, firstRow);
            int to = (column + offset) * rows + y + firstRow;
            if (first && length > 0) {
                System.arraycopy(tile.words, from, words, to, length);
                continue;
            }
            for (int i = 0; i < length && column + offset >= 0; i++) {
                words[to + i] |= tile.words[from + i] << shift;
            }
            for (int i = 0; i < length && shift != 0 && column + offset + 1 < columns; i++) {
                words[to + rows + i] |= tile.words[from + i] >>> -shift;
            }
        }
    }

    /** Adds, cell by cell, what is seen across edges that are walls or are joined with a shift or a twist. */
    private void addGhosts() {
        long firstX = Math.max(left, -range);
        long endX = Math.min(right(), (long) surface.width() + range);
        for (long y = top; y < top + rows; y++) {
            for (long x = firstX;
                    x < endX;
                    x = x < surface.width() && surface.contains(x, y) ? surface.width() : x + 1) {
                if (!surface.contains(x, y)) {
                    int state = surface.hasLiveWalls() ? 1 : tiles.state(surface.sourceX(x, y), surface.sourceY(x, y));
                    int at = (int) (x - left) / Lanes.COUNT * rows + (int) (y - top);
                    words[at] = Lanes.with(words[at], (int) (x - left) % Lanes.COUNT, state);
                }
            }
        }
    }
}
