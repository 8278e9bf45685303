package dev.lifekit.internal.analysis.objects;

/**
 * Slides a 3x3 block over the plane in reading order, and stops at each position where it holds a live cell. So the
 * work depends on the number of cells, and not on the area that they cover.
 */
public final class BlockSweep {
    private static final long ROW = Cells.at(0, 1);

    /**
     * The bits of the middle and right columns of the 3x3 block. Those cells are still in the block after it moves one
     * cell to the right.
     */
    private static final int RIGHT_COLUMNS = 0b011_011_011;

    private final long[] cells;
    private final int size;
    private final int[] passed = new int[3];
    private int block;
    private long right; // the packed coordinates of the middle cell in the 3x3 block's right column

    /** Sweeps over the first {@code size} elements of a sorted array of {@link Cells}. */
    public BlockSweep(long[] cells, int size) {
        this.cells = cells;
        this.size = size;
    }

    /** Moves the 3x3 block to the next position where it holds a live cell. Returns false if there is none. */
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

    /** Returns the nine cells of the 3x3 block as bits, in the order that rule tables use. */
    public int block() {
        return block;
    }

    public long centre() {
        return right - 1;
    }

    /**
     * Returns the index in {@link #cells} just past the live cells that are now in the given row (0, 1 or 2) of the
     * sliding 3x3 block.
     */
    public int endOfRow(int row) {
        return passed[row];
    }

    /**
     * Returns the next position of the sliding 3x3 block at which a live cell enters its given row (0, 1 or 2). A
     * position is the packed coordinates of the middle cell in the block's right column.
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
