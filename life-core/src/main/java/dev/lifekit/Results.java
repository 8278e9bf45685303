package dev.lifekit;

import java.math.BigInteger;

/** Explains results that are too large for their types, in the same words for patterns and universes. */
final class Results {
    private Results() {}

    static long population(BigInteger exact) {
        if (exact.bitLength() >= Long.SIZE) {
            throw new ArithmeticException("The population does not fit in a long; use exactPopulation()");
        }
        return exact.longValue();
    }

    static ArithmeticException beyondRange() {
        return new ArithmeticException("Some cells lie beyond the coordinate range, more than 2^61 from the origin");
    }
}
