package dev.lifekit.internal.engine;

import java.math.BigInteger;

/** A count of any size that allocates nothing while it fits in a long. It is never negative. */
final class Tally {
    private BigInteger large = BigInteger.ZERO; // zero, or too large for a long
    private long small;

    void set(long value) {
        large = BigInteger.ZERO;
        small = value;
    }

    void set(BigInteger value) {
        boolean fits = value.bitLength() < Long.SIZE;
        large = fits ? BigInteger.ZERO : value;
        small = value.longValue();
    }

    void add(long amount) {
        if (fitsLong() && small + amount >= 0) {
            small += amount;
        } else {
            set(exact().add(BigInteger.valueOf(amount)));
        }
    }

    boolean fitsLong() {
        return large.signum() == 0;
    }

    long lowBits() {
        return small;
    }

    BigInteger exact() {
        return fitsLong() ? BigInteger.valueOf(small) : large;
    }
}
