package dev.lifekit.internal.kernel;

/**
 * One row of a strip, as one {@code long}: 56 cells, with a margin on each side for a copy of the four neighbouring cells.
 *
 * <pre>
 *   bit   0..3           4..59           60..63
 *       | margin |  the row's own cells  | margin |
 * </pre>
 *
 * <p>Each generation spoils one more cell of each margin, so a row can be stepped four times from one copy.
 */
public final class StripRow {
    public static final int MARGIN = 4;
    public static final int COLUMN_WIDTH = Long.SIZE - 2 * MARGIN;
    public static final long OWN_CELLS = ((1L << COLUMN_WIDTH) - 1) << MARGIN;

    /** Rows are stepped in groups. A group is as high as a margin is wide, so one above and one below are margin enough. */
    public static final int GROUP_ROWS = MARGIN;

    // The bits at which a change is flagged, if it is close enough to a side to affect the next column.
    public static final int WEST_FLAG = 20;
    public static final int EAST_FLAG = 60;
    public static final long BORDER_FLAGS = (1L << WEST_FLAG) | (1L << EAST_FLAG);

    /** Adding this to the cells of the {@link #borders} carries a bit into the flag of each border that is not 0. */
    public static final long BORDER_CARRIES =
            ((1L << WEST_FLAG) - (1L << MARGIN)) + ((1L << EAST_FLAG) - (1L << COLUMN_WIDTH));

    private StripRow() {}

    /** Fills the margins of a row from the rows on each side. The margins of all three must be 0. */
    public static long withMargins(long west, long own, long east) {
        return (west >>> COLUMN_WIDTH) | own | (east << COLUMN_WIDTH);
    }

    /** The cells whose influence crosses the west or the east edge within {@code depth} generations. */
    public static long borders(int depth) {
        long west = ((1L << depth) - 1) << MARGIN;
        return west | (west << (COLUMN_WIDTH - depth));
    }

    /** Flags each border that has some of these cells. It uses carries, because a branch here could not be predicted. */
    public static long borderFlags(long cells, long borders) {
        return ((cells & borders) + BORDER_CARRIES) & BORDER_FLAGS;
    }

    /** Returns 1 if there are any cells, or else 0, also without a branch. The margins must be 0. */
    public static long anyFlag(long cells) {
        return (cells + OWN_CELLS) >>> EAST_FLAG;
    }
}
