package dev.lifekit.internal.engine.patch.board;

import static dev.lifekit.internal.kernel.StripRow.COLUMN_WIDTH;
import static dev.lifekit.internal.kernel.StripRow.MARGIN;

import dev.lifekit.Bounds;
import dev.lifekit.internal.engine.patch.PatchMap;
import dev.lifekit.internal.kernel.Layout;
import dev.lifekit.internal.space.Surface;

/**
 * Cuts a finite board into columns and horizontal <em>bands</em>. Where a column crosses a band is one patch. Patches
 * are numbered in reading order. This class also says where each row of a patch lies in the patch's array.
 */
final class BoardGrid implements PatchMap {
    /**
     * The most rows in a patch of the board. It is large enough that margins and kernel calls are a small part of the
     * work, and small enough that a few strips fit the first-level cache.
     */
    static final int BAND_HEIGHT = 1024;

    final Partition columns;
    final Partition bands;

    /** The length of a patch's array, which is a strip in {@link Layout#FOLDED}. */
    final int words;

    private final Surface surface;
    private final boolean wraps;
    private final int marginRows;
    private final int[] indexes;

    BoardGrid(Surface surface, int marginRows) {
        this.marginRows = marginRows;
        this.surface = surface;
        wraps = surface.isPlainTorus();
        columns = new Partition(surface.width(), COLUMN_WIDTH);
        bands = new Partition(surface.height(), BAND_HEIGHT);
        indexes = new int[bands.size(0) + 2 * marginRows];
        words = Layout.FOLDED.wordsFor(indexes.length);
        for (int row = 0; row < indexes.length; row++) {
            indexes[row] = Layout.FOLDED.indexOf(row, words);
        }
    }

    static long patchCount(Surface surface) {
        return (long) Partition.count(surface.width(), COLUMN_WIDTH) * Partition.count(surface.height(), BAND_HEIGHT);
    }

    /** Returns where row y of a patch lies in its array. The rows of the top margin have a negative y. */
    int indexOf(int y) {
        return indexes[y + marginRows];
    }

    int patch(int column, int band) {
        return band * columns.count() + column;
    }

    int columnOf(int patch) {
        return patch % columns.count();
    }

    int bandOf(int patch) {
        return patch / columns.count();
    }

    @Override
    public int end() {
        return columns.count() * bands.count();
    }

    /** Returns the patch that holds a cell, or the nearest patch if the cell is off the board. */
    @Override
    public int find(long x, long y) {
        return patch(columns.pieceOf(x), bands.pieceOf(y));
    }

    @Override
    public long left(int patch) {
        return columns.start(columnOf(patch));
    }

    @Override
    public long top(int patch) {
        return bands.start(bandOf(patch));
    }

    @Override
    public int width(int patch) {
        return columns.size(columnOf(patch));
    }

    @Override
    public int height(int patch) {
        return bands.size(bandOf(patch));
    }

    @Override
    public long nextLeft(long x) {
        return columns.nextStart(x);
    }

    @Override
    public long nextTop(long y) {
        return bands.nextStart(y);
    }

    @Override
    public boolean hasFewerPatchesThan(Bounds area) {
        return false;
    }

    /**
     * Returns a mask of the bits of a row that hold a patch's own cells and not its margins, for any patch in the given
     * column of patches.
     */
    long ownCells(int column) {
        return cellsOfWidth(columns.size(column));
    }

    /** Returns a mask of the bits of a row that are not margin, in a patch of the given width. */
    static long cellsOfWidth(int width) {
        return ((1L << width) - 1) << MARGIN;
    }

    /**
     * Returns a mask of the bits of a row that may be alive, for any patch in the given column of patches. Bits beyond
     * the board are left out, unless the board wraps around. The column may be just off the board.
     */
    long bitsOnBoard(int column) {
        if (wraps) {
            return -1;
        }
        return column < 0 || column == columns.count() ? 0 : surface.cellsOnBoard(columns.start(column) - MARGIN, 0);
    }

    /**
     * Whether a patch has no neighbour in the direction (dx, dy). Patches have neighbours across the board's edges only
     * on a torus with no shift or twist.
     */
    boolean lacksNeighbour(int column, int dx, int band, int dy) {
        return !wraps && (columns.isEnd(column, dx) || bands.isEnd(band, dy));
    }

    /**
     * Clears the rows of a strip that lie just above and just below the board. The strip holds a patch from the given
     * band (row of patches).
     */
    void clearPastEdges(long[] strip, int band) {
        if (!wraps && bands.isEnd(band, -1)) {
            strip[indexOf(-1)] = 0;
        }
        if (!wraps && bands.isEnd(band, 1)) {
            strip[indexOf(bands.size(band))] = 0;
        }
    }
}
