package dev.lifekit.internal.kernel;

/** A circuit made ready to run along a strip. It has no state, so any thread may run it. */
interface Loop {
    /** The spare array that holds the strip moved down by one word, for the loops that want it. */
    int ABOVE = 0;

    /** Likewise, moved up. */
    int BELOW = 1;

    /**
     * Steps words 1 to {@code end - 1}, at least one, and maybe up to a vector's length more.
     *
     * @param spare arrays as long as the strip
     * @param keep the bits of each result that may be set
     */
    void run(long[] cells, long[] next, long[][] spare, int end, long keep);
}
