package dev.lifekit.cli.viewer;

import java.math.BigInteger;

/** Measures the generations a second that are really being done, which on a heavy pattern is fewer than asked for. */
final class RateMeter {
    private static final BigInteger NANOS_PER_SECOND = BigInteger.valueOf(1_000_000_000);

    private boolean measuring;
    private long since;
    private BigInteger done = BigInteger.ZERO;
    private BigInteger perSecond = BigInteger.ZERO;

    /** Notes a step that ended at {@code nanos}. */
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

    /** Returns the rate over the last full second, or 0 if there has not been one. */
    BigInteger perSecond() {
        return perSecond;
    }
}
