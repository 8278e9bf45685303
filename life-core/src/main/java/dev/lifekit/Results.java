package dev.lifekit;

import java.math.BigInteger;

/**
 * Makes the exceptions for a population that does not fit in a long, and for cells beyond the coordinate range.
 * Patterns and universes share them, so that both give the same messages.
 */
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
