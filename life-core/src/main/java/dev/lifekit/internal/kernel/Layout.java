package dev.lifekit.internal.kernel;

/**
 * The order of a strip's rows in its array. The {@link #stride} words at each end of the array are read and never
 * stepped.
 */
public enum Layout {
    /** The rows of the strip are in order in the array, one word each. */
    STRAIGHT(1),

    /**
     * The strip is cut into eight sections of equal length, which are interleaved. So the rows above and below a row
     * are eight words away.
     *
     * <pre>
     *   words  8..15    row 0   row n     row 2n    ..   row 7n
     *   words 16..23    row 1   row n+1   row 2n+1  ..   row 7n+1
     * </pre>
     *
     * <p>HotSpot vectorises a plain loop only if the words that it uses are a whole number of vectors apart. To meet
     * that condition, a {@link #STRAIGHT} strip must be copied twice in every generation, which takes about 50% more
     * time.
     */
    FOLDED(8);

    /** The distance in the array, in words, from one row to the next. */
    public final int stride;

    Layout(int stride) {
        this.stride = stride;
    }

    /** Returns the length in words of a strip with this number of rows, including the words that are never stepped. */
    public int wordsFor(int rows) {
        return ((rows + stride - 1) / stride + 2) * stride;
    }

    /** Returns where a row lies in a strip of {@code words} words. Row 0 is the first that is stepped. */
    public int indexOf(int row, int words) {
        int sectionRows = words / stride - 2;
        return (1 + row % sectionRows) * stride + row / sectionRows;
    }

    /**
     * Gives each of the eight interleaved sections of a {@link #FOLDED} strip a copy of the row above it and the row
     * below it, which belong to the neighbouring sections. For the other layout it does nothing.
     */
    void joinEnds(long[] cells, int words) {
        if (this == FOLDED) {
            System.arraycopy(cells, words - 16, cells, 1, 7);
            System.arraycopy(cells, 9, cells, words - 8, 7);
        }
    }
}
