package dev.lifekit.internal.support;

/**
 * A hash function for longs. Random patterns and probabilistic rules are specified in terms of it, so it must never
 * change.
 */
public final class Hashing {
    /** 2^64 divided by the golden ratio. It is odd, and its multiples are spread very evenly over all longs. */
    public static final long GOLDEN = 0x9E3779B97F4A7C15L;

    private Hashing() {}

    /** Mixes {@code value} into {@code hash}, with the last step of the SplitMix64 random number generator. */
    public static long fold(long hash, long value) {
        long z = hash + (value + 1) * GOLDEN;
        z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
