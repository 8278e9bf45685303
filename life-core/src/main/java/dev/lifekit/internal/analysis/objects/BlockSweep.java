package dev.lifekit.internal.analysis.objects;

/**
 * Slides a 3x3 window over the plane in reading order, and stops at each position where it holds a live cell. So the
 * work depends on the number of cells, and not on the area that they cover.
 */
public final class BlockSweep {
    private static final long ROW = Cells.at(0, 1);

    /** A mask for the middle and right columns of a 3x3 window of cells, which is stored as three bits a row. */
    private static final int RIGHT_COLUMNS = 0b011_011_011;

    private final long[] cells;
    private final int size;
    private final int[] passed = new int[3];
    private int block;
    private long right; // the position just right of the 3x3 window's centre, as Cells.at(x, y)

    /** Sweeps over the first {@code size} elements of a sorted array of {@link Cells}. */
    public BlockSweep(long[] cells, int size) {
        this.cells = cells;
        this.size = size;
    }

    /** Slides a 3x3 window on to the next place where it covers a live cell. Returns false if there is none. */
    public boolean advance() {
        if ((block & RIGHT_COLUMNS) != 0) {
            right++;
        } else if (passed[0] < size) {
            right = Math.min(upcoming(0), Math.min(upcoming(1), upcoming(2)));
        } else {
            return false;
        }
        block = (block & RIGHT_COLUMNS) << 1 | take(0) << 6 | take(1) << 3 | take(2);
        return true;
    }

    /**
     * Returns the cells in the sliding 3x3 window as an index into a rule's table: nine bits, from top left (bit 8) to
     * bottom right (bit 0).
     */
    public int block() {
        return block;
    }

    public long centre() {
        return right - 1;
    }

    /**
     * Returns the index in the sorted {@link #cells} of the next cell that will enter one row of the sliding 3x3
     * window. The live cells that are now in that row come just before this index.
     *
     * @param row 0 for the top row of the window, 1 for the middle, or 2 for the bottom
     */
    public int endOfRow(int row) {
        return passed[row];
    }

    /**
     * Returns the position of the next live cell that will enter one row (0 to 2) of the sliding 3x3 window, or {@code
     * Long.MAX_VALUE} if there is none. The position is moved to the window's middle row, so that the answers for all
     * three rows can be compared.
     */
    private long upcoming(int row) {
        return passed[row] < size ? cells[passed[row]] + (1 - row) * ROW : Long.MAX_VALUE;
    }

    private int take(int row) {
        int alive = upcoming(row) == right ? 1 : 0;
        passed[row] += alive;
        return alive;
    }
}
