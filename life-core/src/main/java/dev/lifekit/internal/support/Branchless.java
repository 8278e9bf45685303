package dev.lifekit.internal.support;

/** Arithmetic that takes the place of an {@code if}, for loops in which the processor would often mispredict one. */
public final class Branchless {
    private Branchless() {}

    /** Returns 0 for zero and 1 for any other value. */
    public static long oneUnlessZero(long value) {
        return (value | -value) >>> 63;
    }
}
