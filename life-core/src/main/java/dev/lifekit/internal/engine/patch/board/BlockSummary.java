package dev.lifekit.internal.engine.patch.board;

import static dev.lifekit.internal.engine.patch.BitPlaneEngine.MARGIN;

import dev.lifekit.internal.space.BoundingBox;

/**
 * The population and bounding box of a block, packed into the last word of its array. It is worked out when asked for and
 * lasts until the array is written to, so a sleeping block is counted once.
 */
final class BlockSummary {
    private static final long UNKNOWN = 0;
    private static final long KNOWN = Long.MIN_VALUE;

    // Where each number starts. The population is in the lowest bits.
    private static final int LEFT = 20;
    private static final int RIGHT = 30;
    private static final int TOP = 40;
    private static final int BOTTOM = 50;

    private BlockSummary() {}

    static void forget(long[] words) {
        words[words.length - 1] = UNKNOWN;
    }

    static void copy(long[] from, long[] to) {
        to[to.length - 1] = from[from.length - 1];
    }

    /** Returns the summary of the bits {@code own} of the first {@code height} rows. */
    static long of(long[] words, long own, int height) {
        if (words[words.length - 1] == UNKNOWN) {
            words[words.length - 1] = KNOWN | measure(words, own, height);
        }
        return words[words.length - 1];
    }

    private static long measure(long[] words, long own, int height) {
        int population = 0;
        long columns = 0;
        for (int i = MARGIN; i < MARGIN + height; i++) {
            population += Long.bitCount(words[i] & own);
            columns |= words[i];
        }
        if (population == 0) {
            return 0;
        }
        long top = 0;
        long bottom = height - 1L;
        while ((words[MARGIN + (int) top] & own) == 0) {
            top++;
        }
        while ((words[MARGIN + (int) bottom] & own) == 0) {
            bottom--;
        }
        long left = (long) Long.numberOfTrailingZeros(columns & own) - MARGIN;
        long right = Long.SIZE - 1L - Long.numberOfLeadingZeros(columns & own) - MARGIN;
        return population | (left << LEFT) | (right << RIGHT) | (top << TOP) | (bottom << BOTTOM);
    }

    static int population(long summary) {
        return (int) summary & ((1 << LEFT) - 1);
    }

    /** Grows {@code box} to hold the cells of a block whose top-left cell is (x, y). */
    static void include(long summary, long x, long y, BoundingBox box) {
        if (population(summary) > 0) {
            box.include(x + field(summary, LEFT), y + field(summary, TOP));
            box.include(x + field(summary, RIGHT), y + field(summary, BOTTOM));
        }
    }

    private static long field(long summary, int start) {
        return (summary >>> start) & 1023;
    }
}
