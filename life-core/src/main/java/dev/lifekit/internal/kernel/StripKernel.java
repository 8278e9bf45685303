package dev.lifekit.internal.kernel;

/** Steps strips by one generation, for one thread. It holds the working space that the loops need. */
public final class StripKernel {
    /**
     * The number of spare words that a strip's array must have after its last row, since a vector may read and write
     * past that row.
     */
    public static final int PADDING = VectorSupport.MOST_LANES;

    private static final int PAGE_WORDS = 4096 / Long.BYTES;

    private final int mostRows;

    /**
     * The arrays that are passed to the rule's {@link Loop}: the input strip, the output strip, two constants and
     * working space.
     */
    private long[][] arrays = {{}, {}, {0, 0}};

    public StripKernel(int mostRows) {
        this.mostRows = mostRows;
    }

    /**
     * Returns an array that can hold any strip of this kernel.
     *
     * <p>Long strips are padded to avoid "4K aliasing". A processor delays a load if a recent store was at the same
     * offset in another 4 KB page, which can cost a third of the speed. The padding makes each strip start a quarter of
     * a page further on than the one allocated before it.
     */
    public long[] newStrip() {
        return new long[stripWords()];
    }

    private int stripWords() {
        int words = mostRows + PADDING;
        return words < PAGE_WORDS / 4 ? words : words + Math.floorMod(PAGE_WORDS / 4 - words, PAGE_WORDS);
    }

    /**
     * Steps rows 1 to {@code rows - 2} of {@code cells} by one generation, and writes them to {@code next}. There must
     * be at least one such row. Bits outside the mask {@code keep} become 0. Row 0 of {@code next} is not written, and
     * the rows after {@code rows - 2} may get garbage.
     */
    public void step(CompiledRule rule, long[] cells, long[] next, int rows, long keep) {
        step(rule, Layout.STRAIGHT, cells, next, rows, keep);
    }

    /**
     * Steps a strip of any layout by one generation. {@code words} is the strip's length, including the words at each
     * end that are read but not stepped.
     */
    void step(CompiledRule rule, Layout layout, long[] cells, long[] next, int words, long keep) {
        step(rule.loopFor(words), layout, cells, next, words, keep);
    }

    void step(Loop loop, Layout layout, long[] cells, long[] next, int words, long keep) {
        if (arrays.length < loop.arrays()) {
            arrays = loop.withWorkingSpace(arrays, stripWords());
        }
        arrays[Loop.CELLS] = cells;
        arrays[Loop.NEXT] = next;
        arrays[Loop.CONSTANTS][Loop.KEEP] = keep;
        loop.run(layout, arrays, words);
    }
}
