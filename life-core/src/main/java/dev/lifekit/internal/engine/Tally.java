package dev.lifekit.internal.engine;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** A count of any size that allocates nothing while it fits in a long. It is never negative. */
final class Tally {
    /** The count while it is too large for a long, and otherwise null. */
    private @Nullable BigInteger large;

    private long small;

    void set(long value) {
        large = null;
        small = value;
    }

    void set(BigInteger value) {
        boolean fits = value.bitLength() < Long.SIZE;
        large = fits ? null : value;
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
        return large == null;
    }

    long lowBits() {
        return small;
    }

    BigInteger exact() {
        return large == null ? BigInteger.valueOf(small) : large;
    }
}
