package dev.lifekit.internal.analysis.objects;

/** Slides a 3x3 block through some cells in reading order, stopping wherever it holds one of them. */
public final class BlockSweep {
    private static final long ROW = Cells.at(0, 1);

    /** The two columns of a block that are still in view when it moves one cell to the right. */
    private static final int RIGHT_COLUMNS = 0b011_011_011;

    private final long[] cells;
    private final int size;
    private final int[] passed = new int[3];
    private int block;
    private long right; // the middle cell of the block's right column

    /** Takes the first {@code size} cells of an array. */
    public BlockSweep(long[] cells, int size) {
        this.cells = cells;
        this.size = size;
    }

    /** Moves on, unless there is nowhere left to stop. */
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

    /** The cells in view, numbered as rules number them. */
    public int block() {
        return block;
    }

    public long centre() {
        return right - 1;
    }

    /** The index after those of the cells in row 0, 1 or 2 of the block. */
    public int endOfRow(int row) {
        return passed[row];
    }

    /** Where the right column is when the next cell enters one of its rows. */
    private long upcoming(int row) {
        return passed[row] < size ? cells[passed[row]] + (1 - row) * ROW : Long.MAX_VALUE;
    }

    private int take(int row) {
        int alive = upcoming(row) == right ? 1 : 0;
        passed[row] += alive;
        return alive;
    }
}
