package dev.lifekit.internal.engine.patch.table;

import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Budget;
import java.util.Arrays;

/**
 * A copy of the rectangle of a tile that must be stepped, and of all the cells within the rule's range of it. The
 * rectangle's left and right edges are first moved outwards to multiples of eight. Like a tile, the copy is stored as
 * one column of words after another.
 */
final class Window {
    final int range;
    long[] words = new long[0];
    int rows;

    /** The generation that the copied cells belong to. */
    long generation;

    private final TableTiles tiles;
    private final Surface surface;
    private final Budget memory;
    private final int bitsPerCell;
    private int firstColumn; // the tile's column of words at which this window starts; may be negative
    private int columns;
    private long origin; // the x on the board at which this window's first column of words starts

    // The edges of the rectangle of cells that must be copied, in the board's coordinates.
    private long left;
    private long right;
    private long top;

    Window(Setup setup, TableTiles tiles) {
        this.tiles = tiles;
        surface = setup.surface();
        memory = setup.memory();
        range = setup.dynamics().range();
        bitsPerCell = tiles.packing.bitsPerCell();
    }

    /** Returns the index in {@link #words} of the first row to be stepped, in one of the tile's columns of words. */
    int indexOf(int column) {
        return (column - firstColumn) * rows + range;
    }

    /**
     * Returns the 64 cells that start at the tile's column x, in a row of this window. The tiles must use a
     * {@link PlanePacking}, with one bit for each cell.
     */
    long bits(int x, int row) {
        int at = ((x >> 6) - firstColumn) * rows + row;
        return words[at] >>> x | words[at + rows] << ~x << 1;
    }

    private int columnOf(long x) {
        return (int) ((x * bitsPerCell) >> 6);
    }

    void load(TableTile tile, long presentGeneration) {
        generation = presentGeneration;
        left = tile.x + (tile.due.left & -Lanes.COUNT) - range;
        right = tile.x + ((tile.due.right + Lanes.COUNT - 1) & -Lanes.COUNT) + range;
        top = tile.y + tile.due.top - range;
        rows = tile.due.height() + 2 * range;
        firstColumn = columnOf((tile.due.left & -(Long.SIZE / bitsPerCell)) - range);
        origin = tile.x + (long) firstColumn * (Long.SIZE / bitsPerCell);
        columns = columnOf(right - 1 - origin) + 1;
        int length = (columns + 1) * rows; // one extra column, as bits() also reads the next column of words
        if (words.length < length + rows) { // spare words, as SmallSquareStepper may read past the last row
            words = memory.resized(words, length + rows);
        }
        Arrays.fill(words, 0, length, 0);
        addBoard(0, 0);
        if (surface.hasGhosts() && !(surface.contains(left, top) && surface.contains(right - 1, top + rows - 1))) {
            if (surface.isPlainTorus()) {
                addRepeatsOfBoard();
            } else {
                addGhosts();
            }
        }
    }

    private void addRepeatsOfBoard() {
        int width = surface.width();
        int height = surface.height();
        for (long j = repeatAt(top, height); j <= repeatAt(top + rows - 1, height); j++) {
            for (long i = repeatAt(left, width); i <= repeatAt(right - 1, width); i++) {
                if (i != 0 || j != 0) {
                    addBoard(i * width, j * height);
                }
            }
        }
    }

    private static long repeatAt(long coordinate, int length) {
        return length == 0 ? 0 : Math.floorDiv(coordinate, length);
    }

    /**
     * Copies the board's cells into this window, shifted by (dx, dy). A torus is handled as a board that repeats, with
     * one call for each copy.
     */
    private void addBoard(long dx, long dy) {
        boolean ownWords = (dx == 0 && dy == 0) || surface.width() % Long.SIZE == 0;
        for (long y = tiles.corner(top - dy); y < top - dy + rows; y += tiles.side) {
            for (long x = tiles.corner(left - dx); x < right - dx; x += tiles.side) {
                TableTile tile = tiles.find(x, y);
                if (tile != null) {
                    addTile(tile, (int) (x + dx - origin), (int) (y + dy - top), ownWords);
                }
            }
        }
    }

    /**
     * Copies a tile's cells into this window, with the tile's top-left cell at (x, y) of the window. Pass true for
     * {@code ownWords} only if the tile's words line up with the window's, and share none with another tile. Whole
     * words are then copied without shifting.
     */
    private void addTile(TableTile tile, int x, int y, boolean ownWords) {
        long[] cells = tiles.newer(tile);
        int firstRow = Math.max(0, -y);
        int length = Math.min(tile.height, rows - y) - firstRow;
        int shift = (x * bitsPerCell) & (Long.SIZE - 1);
        int offset = columnOf(x);
        int endColumn = Math.min(columnOf(tile.width - 1L) + 1, columns - offset);
        for (int column = Math.max(0, -offset - Integer.signum(shift)); column < endColumn; column++) {
            int from = column * tiles.side + firstRow;
            int to = (column + offset) * rows + y + firstRow;
            if (ownWords && length > 0) {
                System.arraycopy(cells, from, words, to, length);
                continue;
            }
            for (int i = 0; i < length && column + offset >= 0; i++) {
                words[to + i] |= cells[from + i] << shift;
            }
            for (int i = 0; i < length && shift != 0; i++) {
                words[to + rows + i] |= cells[from + i] >>> -shift;
            }
        }
    }

    /**
     * Copies into this window, one by one, the cells that lie just outside the board. They are all alive if the board
     * has live walls. Otherwise they are copies of the cells across a shifted or twisted edge.
     */
    private void addGhosts() {
        long firstX = Math.max(left, -range);
        long endX = Math.min(right, (long) surface.width() + range);
        for (long y = top; y < top + rows; y++) {
            for (long x = firstX;
                    x < endX;
                    x = x < surface.width() && surface.contains(x, y) ? surface.width() : x + 1) {
                if (!surface.contains(x, y)) {
                    int state =
                            surface.hasLiveWalls() ? 1 : tiles.stateAt(surface.sourceX(x, y), surface.sourceY(x, y));
                    words[columnOf(x - origin) * rows + (int) (y - top)] |=
                            (long) state << ((x - origin) * bitsPerCell);
                }
            }
        }
    }
}
