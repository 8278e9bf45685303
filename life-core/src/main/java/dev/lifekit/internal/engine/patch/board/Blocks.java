package dev.lifekit.internal.engine.patch.board;

import static dev.lifekit.internal.kernel.StripRow.MARGIN;

import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.engine.patch.BitPlanes;
import dev.lifekit.internal.kernel.StripKernel;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Budget;

/**
 * The cells of a finite board, in patches called <em>blocks</em>. A block's array is laid out as a strip, with its
 * first row at index {@code MARGIN}, so a stepped strip becomes a block without being copied. A bit plane takes under
 * 2.5 bits a cell, counting the margins and both the present and the next generation.
 *
 * <p>A block is stored with its margins, which are good for four generations. So after a pass of one generation, the
 * next three such passes can step the block without copying it. That makes single steps nearly as fast as long ones.
 */
final class Blocks extends BitPlanes {
    final BlockGrid grid;

    private final Budget memory;

    Blocks(Setup setup, BlockGrid grid) {
        super(setup, grid.end(), grid.stripRows() + StripKernel.PADDING, MARGIN);
        this.grid = grid;
        memory = setup.memory();
    }

    /** The memory that one bit plane takes, for the present and the next generation, when no patch is empty. */
    static double bytesWhenFull(Surface surface) {
        int summaryAndHeader = 4;
        int rows = Math.min(surface.height(), BlockGrid.BAND_HEIGHT) + 2 * MARGIN;
        return 2.0
                * (double) BlockGrid.blockCount(surface)
                * (rows + StripKernel.PADDING + summaryAndHeader)
                * Long.BYTES;
    }

    /**
     * Returns the present cells of the patch that lies in the direction (dx, dy) from a given one, or the shared empty
     * array if there is no such patch.
     */
    long[] neighbour(int plane, int column, int dx, int band, int dy) {
        return grid.lacksNeighbour(column, dx, band, dy)
                ? blank
                : newer[plane][grid.block(grid.columns.beside(column, dx), grid.bands.beside(band, dy))];
    }

    int stateAt(long x, long y) {
        int column = grid.columns.pieceOf(x);
        int band = grid.bands.pieceOf(y);
        return state(grid.block(column, band), (int) x - grid.columns.start(column), (int) y - grid.bands.start(band));
    }

    boolean isSet(int plane, long x, long y) {
        int column = grid.columns.pieceOf(x);
        int band = grid.bands.pieceOf(y);
        long word = newer[plane][grid.block(column, band)][(int) y - grid.bands.start(band) + MARGIN];
        return ((word >>> (x - grid.columns.start(column) + MARGIN)) & 1) != 0;
    }

    /** Whether two arrays hold different cells for the patch numbered {@code block}. Margins do not count. */
    boolean differ(long[] a, long[] b, int block) {
        long own = grid.ownCells(grid.columnOf(block));
        for (int i = MARGIN, end = MARGIN + grid.height(block); i < end; i++) {
            if (((a[i] ^ b[i]) & own) != 0) {
                return true;
            }
        }
        return false;
    }

    /** Gives a patch its own array for the present cells in each bit plane, and returns whether it lacked any. */
    boolean make(int block) {
        boolean made = false;
        for (long[][] plane : newer) {
            if (plane[block] == blank) {
                plane[block] = newArray();
                made = true;
            }
        }
        return made;
    }

    long[] newArray() {
        return memory.longs(blank.length);
    }

    @Override
    protected void dropOlder() {
        for (long[][] plane : older) {
            for (int block = 0; block < plane.length; block++) {
                drop(plane, block);
            }
        }
    }

    /** Frees each array of the present generation in which all cells are dead. */
    void dropEmpty() {
        for (long[][] plane : newer) {
            for (int block = 0; block < plane.length; block++) {
                if (plane[block] != blank && !differ(plane[block], blank, block)) {
                    drop(plane, block);
                }
            }
        }
    }

    private void drop(long[][] plane, int block) {
        if (plane[block] != blank) {
            memory.release((long) blank.length * Long.BYTES);
            plane[block] = blank;
        }
    }
}
