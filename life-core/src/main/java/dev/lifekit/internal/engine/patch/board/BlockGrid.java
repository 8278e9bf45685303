package dev.lifekit.internal.engine.patch.board;

import static dev.lifekit.internal.kernel.StripRow.COLUMN_WIDTH;
import static dev.lifekit.internal.kernel.StripRow.MARGIN;

import dev.lifekit.Bounds;
import dev.lifekit.internal.engine.patch.PatchMap;
import dev.lifekit.internal.space.Surface;

/** Cuts a finite board into columns and horizontal <em>bands</em>. The blocks that this makes are numbered in reading order. */
final class BlockGrid implements PatchMap {
    /** Tall enough that margins and calls cost little, and short enough that a few strips fit the first-level cache. */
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

    /** The rows of the tallest block, with a margin above and below. */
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

    /** For a cell off the board, this is the nearest block. */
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
        return false; // every place of this grid has a block
    }

    /** The bits of a column's words that are not margin. */
    long ownCells(int column) {
        return ((1L << columns.size(column)) - 1) << MARGIN;
    }

    /** The bits of a column's words that may be alive: all but those past a dead edge. The column may be off the board. */
    long bitsOnBoard(int column) {
        if (wraps) {
            return -1;
        }
        return column < 0 || column == columns.count() ? 0 : surface.cellsOnBoard(columns.start(column) - MARGIN, 0);
    }

    /** Whether a block has no neighbour in a direction. Only on a plain torus do blocks have neighbours across an edge. */
    boolean lacksNeighbour(int column, int dx, int band, int dy) {
        return !wraps && (columns.isEnd(column, dx) || bands.isEnd(band, dy));
    }

    /** Clears the rows just above and just below the board, in a strip that has a band's first row at index {@code top}. */
    void clearPastEdges(long[] strip, int band, int top) {
        if (!wraps && bands.isEnd(band, -1)) {
            strip[top - 1] = 0;
        }
        if (!wraps && bands.isEnd(band, 1)) {
            strip[top + bands.size(band)] = 0;
        }
    }
}
