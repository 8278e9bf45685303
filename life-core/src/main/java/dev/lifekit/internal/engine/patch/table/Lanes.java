package dev.lifekit.internal.engine.patch.table;

/**
 * Arithmetic on eight cells at once. Each is one byte of a word, called a <em>lane</em>, and lane 0 is the leftmost
 * cell. A method that tests the cells returns 1 or 0 in each lane.
 */
final class Lanes {
    static final int COUNT = 8;
    static final long ONES = 0x0101010101010101L;

    private static final long LOW_SEVEN_BITS = 0x7F * ONES;

    private Lanes() {}

    static int get(long word, int lane) {
        return (int) (word >>> (8 * lane)) & 0xFF;
    }

    /** Returns a mask of the lowest {@code count} bytes of a word, which hold its leftmost cells. */
    static long first(int count) {
        return count >= COUNT ? -1 : count <= 0 ? 0 : (1L << (8 * count)) - 1;
    }

    /** Returns the west neighbour of each cell of {@code word}. */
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

    /** Packs eight bytes that are each 1 or 0 into eight bits, with byte i as bit i. */
    static long toBits(long answers) {
        return topsToBits(answers << 7);
    }

    /** Expands the lowest eight bits into eight bytes that are each 1 or 0, with bit i as byte i. */
    static long fromBits(long bits) {
        return nonZero(((bits & 0xFF) * ONES) & 0x8040201008040201L);
    }

    /** Packs the top bits of eight bytes into eight bits, with byte i as bit i. All other bits must be 0. */
    static long topsToBits(long answers) {
        return (answers * 0x0002040810204081L) >>> 56;
    }
}
