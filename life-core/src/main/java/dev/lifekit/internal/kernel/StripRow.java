package dev.lifekit.internal.kernel;

/**
 * One row of a strip, as one {@code long}: 56 cells, with a margin on each side for a copy of the four neighbouring
 * cells.
 *
 * <pre>
 *   bit   0..3           4..59           60..63
 *       | margin |  the row's own cells  | margin |
 * </pre>
 *
 * <p>Each generation makes one more cell of each margin wrong, so a row can be stepped four times from one copy.
 */
public final class StripRow {
    public static final int MARGIN = 4;
    public static final int COLUMN_WIDTH = Long.SIZE - 2 * MARGIN;
    public static final long OWN_CELLS = ((1L << COLUMN_WIDTH) - 1) << MARGIN;

    /**
     * The number of consecutive rows that an engine steps or skips together, as a group. It equals the width of the
     * margin at each end of a row, so one group of rows is also enough as a margin above or below.
     */
    public static final int GROUP_ROWS = MARGIN;

    // The positions of two flag bits. Each says that a cell has changed close enough to the west or the east end of the
    // row to affect the cells beyond that end.
    public static final int WEST_FLAG = 20;
    public static final int EAST_FLAG = 60;
    public static final long BORDER_FLAGS = (1L << WEST_FLAG) | (1L << EAST_FLAG);

    /**
     * A constant for testing both ends of a row for set bits with one addition. Add it to a row that has been masked
     * with {@link #borders}. A set bit at the west end then carries into bit {@link #WEST_FLAG}, and one at the east
     * end into bit {@link #EAST_FLAG}.
     */
    public static final long BORDER_CARRIES =
            ((1L << WEST_FLAG) - (1L << MARGIN)) + ((1L << EAST_FLAG) - (1L << COLUMN_WIDTH));

    private StripRow() {}

    /**
     * Returns the row {@code own} with its margins filled from the words to its west and east. The margins of all three
     * arguments must be 0.
     */
    public static long withMargins(long west, long own, long east) {
        return (west >>> COLUMN_WIDTH) | own | (east << COLUMN_WIDTH);
    }

    /**
     * Returns a mask of the {@code depth} cells at each end of a row, not counting the margins. These cells can affect
     * the cells beyond that end within {@code depth} generations.
     */
    public static long borders(int depth) {
        long west = ((1L << depth) - 1) << MARGIN;
        return west | (west << (COLUMN_WIDTH - depth));
    }

    /**
     * Returns a word with bit {@link #WEST_FLAG} set if {@code cells} has a bit in the west part of the mask
     * {@code borders}, and {@link #EAST_FLAG} if it has one in the east part. It uses the carries of an addition,
     * because the processor could not predict an "if" here.
     */
    public static long borderFlags(long cells, long borders) {
        return ((cells & borders) + BORDER_CARRIES) & BORDER_FLAGS;
    }

    /**
     * Returns 1 if any bit of {@code cells} is set, and otherwise 0, without using an "if". Its four lowest and four
     * highest bits must be 0.
     */
    public static long anyFlag(long cells) {
        return (cells + OWN_CELLS) >>> EAST_FLAG;
    }
}
