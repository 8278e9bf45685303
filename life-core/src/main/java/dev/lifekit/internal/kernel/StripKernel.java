package dev.lifekit.internal.kernel;

/** Steps strips, as this package describes them, for one thread. It holds the working space that the loops need. */
public final class StripKernel {
    /** A strip's array must have this many words after its last row, since a vector may read and write past that. */
    public static final int PADDING = VectorSupport.MOST_LANES;

    private static final int PAGE_WORDS = 4096 / Long.BYTES;

    private final int mostRows;
    private long[][] arrays = {{}, {}, {0}}; // numbered as in Loop

    public StripKernel(int mostRows) {
        this.mostRows = mostRows;
    }

    /**
     * Returns an array that can hold any strip of this kernel. Processors take a load for dependent on a recent store at
     * the same place in another page, which costs a third of the speed. So long strips are sized to start a quarter of a
     * page further on than the one allocated before.
     */
    public long[] newStrip() {
        return new long[stripWords()];
    }

    private int stripWords() {
        int words = mostRows + PADDING;
        return words < PAGE_WORDS / 4 ? words : words + Math.floorMod(PAGE_WORDS / 4 - words, PAGE_WORDS);
    }

    /**
     * Puts in {@code next} the next generation of rows 1 to {@code rows - 2} of {@code cells}, of which there must be at
     * least one. Bits outside {@code keep} come out as 0. Row 0 is not written, and the rows after those may get garbage.
     */
    public void step(CompiledRule rule, long[] cells, long[] next, int rows, long keep) {
        step(rule, Layout.STRAIGHT, cells, next, rows, keep);
    }

    /** Does the same for any layout, in which the strip and what lies beyond its ends take up {@code words}. */
    void step(CompiledRule rule, Layout layout, long[] cells, long[] next, int words, long keep) {
        step(rule.loopFor(words), layout, cells, next, words, keep);
    }

    void step(Loop loop, Layout layout, long[] cells, long[] next, int words, long keep) {
        if (arrays.length < loop.arrays()) {
            arrays = loop.withWorkingSpace(arrays, stripWords());
        }
        arrays[Loop.CELLS] = cells;
        arrays[Loop.NEXT] = next;
        arrays[Loop.KEEP][0] = keep;
        loop.run(layout, arrays, words);
    }
}
