package dev.lifekit.internal.engine.patch.board;

import static dev.lifekit.internal.kernel.StripRow.COLUMN_WIDTH;
import static dev.lifekit.internal.kernel.StripRow.MARGIN;

import dev.lifekit.Bounds;
import dev.lifekit.internal.engine.patch.PatchMap;
import dev.lifekit.internal.space.Surface;

/**
 * Cuts a finite board into columns and horizontal <em>bands</em>. Where a column crosses a band is one patch, called a
 * <em>block</em>. Blocks are numbered in reading order.
 */
final class BlockGrid implements PatchMap {
    /**
     * The most rows in a patch of the board. It is large enough that margins and kernel calls are a small part of the
     * work, and small enough that a few strips fit the first-level cache.
     */
    static final int BAND_HEIGHT = 768;

    final Partition columns;
    final Partition bands;

    private final Surface surface;
    private final boolean wraps;

    BlockGrid(Surface surface) {
        this.surface = surface;
        wraps = surface.isPlainTorus();
        columns = new Partition(surface.width(), COLUMN_WIDTH);
        bands = new Partition(surface.height(), BAND_HEIGHT);
    }

    static long blockCount(Surface surface) {
        return (long) Partition.count(surface.width(), COLUMN_WIDTH) * Partition.count(surface.height(), BAND_HEIGHT);
    }

    /** The number of rows that a strip needs: those of the tallest patch, and a margin above and below. */
    int stripRows() {
        return bands.size(0) + 2 * MARGIN;
    }

    int block(int column, int band) {
        return band * columns.count() + column;
    }

    int columnOf(int block) {
        return block % columns.count();
    }

    int bandOf(int block) {
        return block / columns.count();
    }

    @Override
    public int end() {
        return columns.count() * bands.count();
    }

    /** Returns the patch that holds a cell, or the nearest patch if the cell is off the board. */
    @Override
    public int find(long x, long y) {
        return block(columns.pieceOf(x), bands.pieceOf(y));
    }

    @Override
    public long left(int block) {
        return columns.start(columnOf(block));
    }

    @Override
    public long top(int block) {
        return bands.start(bandOf(block));
    }

    @Override
    public int width(int block) {
        return columns.size(columnOf(block));
    }

    @Override
    public int height(int block) {
        return bands.size(bandOf(block));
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
        return false; // a board has a patch at every position
    }

    /**
     * Returns a mask of the bits of a row that hold a patch's own cells and not its margins, for any patch in the given
     * column of patches.
     */
    long ownCells(int column) {
        return ((1L << columns.size(column)) - 1) << MARGIN;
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
     * band (row of patches), whose first row is at index {@code top}.
     */
    void clearPastEdges(long[] strip, int band, int top) {
        if (!wraps && bands.isEnd(band, -1)) {
            strip[top - 1] = 0;
        }
        if (!wraps && bands.isEnd(band, 1)) {
            strip[top + bands.size(band)] = 0;
        }
    }
}
