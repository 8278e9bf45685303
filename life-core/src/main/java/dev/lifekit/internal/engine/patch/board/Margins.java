package dev.lifekit.internal.engine.patch.board;

import static dev.lifekit.internal.kernel.StripRow.MARGIN;

import dev.lifekit.internal.kernel.Layout;

/** Fills the left and right margins of a patch from the patches beside it. */
final class Margins {
    private static final long WEST = (1L << MARGIN) - 1;

    private Margins() {}

    /**
     * Fills a strip with the cells of {@code own}, and margins from {@code west} and {@code east}. The loop uses the
     * same index in every array, so that the JIT can vectorise it.
     */
    static void join(long[] west, long[] own, long[] east, int westWidth, int width, long[] strip) {
        for (int i = Layout.FOLDED.stride; i < own.length - Layout.FOLDED.stride; i++) {
            strip[i] = join(west[i], own[i], east[i], westWidth, width);
        }
    }

    static long join(long west, long own, long east, int westWidth, int width) {
        long eastMargin = ~WEST << width;
        return ((west >>> westWidth) & WEST) | (own & ~WEST & ~eastMargin) | ((east << width) & eastMargin);
    }
}
