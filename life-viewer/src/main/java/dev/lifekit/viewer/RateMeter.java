package dev.lifekit.viewer;

import java.math.BigInteger;

/**
 * Measures how many generations are really computed each second. For a pattern that is slow to step, that is fewer than
 * the user asked for.
 */
final class RateMeter {
    private static final BigInteger NANOS_PER_SECOND = BigInteger.valueOf(1_000_000_000);

    private boolean measuring;
    private long since;
    private BigInteger done = BigInteger.ZERO;
    private BigInteger perSecond = BigInteger.ZERO;

    /** Notes a step of {@code generations} that ended at the clock time {@code nanos}. */
    void add(long generations, long nanos) {
        done = done.add(BigInteger.valueOf(generations));
        BigInteger elapsed = BigInteger.valueOf(nanos - since);
        if (measuring && elapsed.compareTo(NANOS_PER_SECOND) < 0) {
            return;
        }
        if (measuring) {
            perSecond =
                    done.multiply(NANOS_PER_SECOND).add(elapsed.shiftRight(1)).divide(elapsed);
        }
        measuring = true;
        since = nanos;
        done = BigInteger.ZERO;
    }

    /** Returns the generations per second over the last full second, or 0 if a full second has not yet passed. */
    BigInteger perSecond() {
        return perSecond;
    }
}
