package dev.lifekit.internal.engine.patch.table;

/** Arithmetic on the eight bytes of a word. Lane i is the cell i to the right, and a yes or no in a lane is 1 or 0. */
final class Lanes {
    static final int COUNT = 8;
    static final long ONES = 0x0101010101010101L;

    private static final long LOW_SEVEN_BITS = 0x7F * ONES;

    private Lanes() {}

    static int get(long word, int lane) {
        return (int) (word >>> (8 * lane)) & 0xFF;
    }

    /** All the bits of the first {@code count} lanes. */
    static long first(int count) {
        return count >= COUNT ? -1 : count <= 0 ? 0 : (1L << (8 * count)) - 1;
    }

    /** Each cell's west neighbour, given the word to the west. */
    static long west(long word, long westWord) {
        return word << 8 | westWord >>> 56;
    }

    static long east(long word, long eastWord) {
        return word >>> 8 | eastWord << 56;
    }

    static long nonZero(long word) {
        return (((word & LOW_SEVEN_BITS) + LOW_SEVEN_BITS | word) >>> 7) & ONES;
    }

    static long equalTo(long word, int state) {
        return nonZero(word ^ (state * ONES)) ^ ONES;
    }

    /** Packs the answers into bits, with lane i as bit i. */
    static long toBits(long answers) {
        return topsToBits(answers << 7);
    }

    /** The same for answers in the top bit of each lane. */
    static long topsToBits(long answers) {
        return (answers * 0x0002040810204081L) >>> 56;
    }
}
