package dev.lifekit.internal.engine.patch.board;

import static dev.lifekit.internal.engine.patch.BitPlaneEngine.COLUMN_WIDTH;
import static dev.lifekit.internal.engine.patch.BitPlaneEngine.MARGIN;

import dev.lifekit.internal.kernel.StripKernel;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Account;
import java.util.Arrays;

/**
 * The two buffers of one bit plane of a finite board. Columns and bands cut it into blocks, numbered along each band. A block's array is laid
 * out as a strip, with its first row at index {@code MARGIN}, so a finished strip becomes a block without being copied.
 * Its last word is a {@link BlockSummary}. With margins, that is under 2.5 bits a cell for both buffers.
 *
 * <p>A block keeps its margins, so readers must mask them off. A pass of depth 1 spoils only a quarter of them, and the next
 * three can step the block as it stands. That makes single steps nearly as fast as long ones.
 */
final class Blocks {
    /** Tall enough that margins and calls cost little, and short enough that a few strips fit the first-level cache. */
    private static final int BAND_HEIGHT = 768;

    private final Surface surface;
    private final Account memory;
    private final boolean wraps;

    final Partition columns;
    final Partition bands;

    /** Stands for every block that has never held a cell, and is never written. */
    final long[] empty;

    long[][] newer;
    long[][] older;

    Blocks(Surface surface, Account memory) {
        this.memory = memory;
        this.surface = surface;
        wraps = surface.isPlainTorus();
        columns = new Partition(surface.width(), COLUMN_WIDTH);
        bands = new Partition(surface.height(), BAND_HEIGHT);
        empty = new long[stripRows() + StripKernel.PADDING + 1];
        newer = new long[columns.count() * bands.count()][];
        Arrays.fill(newer, empty);
        older = newer.clone();
    }

    static long blockCount(Surface surface) {
        return (long) Partition.count(surface.width(), COLUMN_WIDTH) * Partition.count(surface.height(), BAND_HEIGHT);
    }

    /** For one plane. */
    static double bytesWhenFull(Surface surface) {
        int summaryAndHeader = 4;
        int words = Math.min(surface.height(), BAND_HEIGHT) + 2 * MARGIN + StripKernel.PADDING + summaryAndHeader;
        return 2.0 * (double) blockCount(surface) * words * Long.BYTES;
    }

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

    /** Kills the rows that touch the board from outside, in a strip that has a band's first row at {@code top}. */
    void clearPastEdges(long[] strip, int band, int top) {
        if (!wraps && bands.isEnd(band, -1)) {
            strip[top - 1] = 0;
        }
        if (!wraps && bands.isEnd(band, 1)) {
            strip[top + bands.size(band)] = 0;
        }
    }

    /** A block of the newer buffer next to another. Past any edge but a plain torus's, it is empty. */
    long[] neighbour(int column, int dx, int band, int dy) {
        return !wraps && (columns.isEnd(column, dx) || bands.isEnd(band, dy))
                ? empty
                : newer[block(columns.beside(column, dx), bands.beside(band, dy))];
    }

    boolean isSet(long x, long y) {
        int column = columns.pieceOf(x);
        int band = bands.pieceOf(y);
        long word = newer[block(column, band)][(int) y - bands.start(band) + MARGIN];
        return ((word >>> (x - columns.start(column) + MARGIN)) & 1) != 0;
    }

    /** Returns a block of the newer buffer that may be written to. */
    long[] writable(int block) {
        if (newer[block] == empty) {
            newer[block] = newArray();
        }
        BlockSummary.forget(newer[block]);
        return newer[block];
    }

    long[] newArray() {
        return memory.longs(empty.length);
    }

    long summary(int block) {
        return newer[block] == empty
                ? 0
                : BlockSummary.of(newer[block], ownCells(columnOf(block)), bands.size(bandOf(block)));
    }

    /** Lets go of the older buffer, and of the blocks of the newer that have no cells. */
    void shed() {
        for (int block = 0; block < newer.length; block++) {
            drop(older, block);
            if (BlockSummary.population(summary(block)) == 0) {
                drop(newer, block);
            }
        }
    }

    private void drop(long[][] buffer, int block) {
        memory.release(buffer[block] == empty ? 0 : (long) empty.length * Long.BYTES);
        buffer[block] = empty;
    }

    void swap() {
        long[][] spare = newer;
        newer = older;
        older = spare;
    }
}
