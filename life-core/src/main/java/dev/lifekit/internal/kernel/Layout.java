package dev.lifekit.internal.kernel;

/** Where the rows of a strip lie in its array. The first and the last {@link #stride} words are read and never stepped. */
public enum Layout {
    /** One row after another. */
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
     * that condition, a straight strip must be copied twice in every generation, which takes about 50% more time.
     */
    FOLDED(8);

    /** The words from one row to the next. */
    public final int stride;

    Layout(int stride) {
        this.stride = stride;
    }

    /** In a folded strip, copies to each end of each section the adjacent row from the neighbouring section. */
    void joinEnds(long[] cells, int words) {
        if (this == FOLDED) {
            System.arraycopy(cells, words - 16, cells, 1, 7);
            System.arraycopy(cells, 9, cells, words - 8, 7);
        }
    }
}
