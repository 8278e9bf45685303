package dev.lifekit.internal.rule;

import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Stop;
import java.util.function.Supplier;

/**
 * Limits the memory and work spent on converting one rule to a decision diagram. A few lines of a rule file can
 * describe a diagram of any size, so every loop that builds one reports here. Work is counted in operations rather than
 * time, so that every machine refuses the same rules.
 */
public final class TabulationLimits {
    private static final long MOST_BYTES = 64L << 20;

    /** The limit on the work of converting one rule. Reaching it takes a few seconds at most. */
    private static final long MOST_OPERATIONS = 200_000_000;

    private static final int OPERATIONS_BETWEEN_CHECKS = 1 << 20;

    private final Budget budget;
    private int allowance = 1; // the limits on bytes and on operations are multiplied by this
    private long bytes;
    private long peakBytes;
    private long operations;
    private long nextCheck = OPERATIONS_BETWEEN_CHECKS;

    /** Makes limits with a budget of their own, for a conversion that is not part of a larger job. */
    public TabulationLimits() {
        this(Budget.ofHeap(Stop.ON_INTERRUPT));
    }

    public TabulationLimits(Budget budget) {
        this.budget = budget;
    }

    /** Counts bytes that are about to be allocated. A negative number counts bytes that have been freed. */
    public void countBytes(long moreBytes) {
        bytes += moreBytes;
        if (bytes > allowance * MOST_BYTES) {
            throw exceeded(((allowance * MOST_BYTES) >> 20) + " MiB");
        }
        if (bytes > peakBytes) {
            budget.charge(bytes - peakBytes);
            peakBytes = bytes;
        }
    }

    public void countOperations(long moreOperations) {
        operations += moreOperations;
        if (operations >= nextCheck) {
            check();
        }
    }

    /**
     * Runs {@code first}. If that exceeds the limit on memory or work, this resets the counts to their earlier values
     * and runs {@code second}. Since {@code second} is the last resort, the limits are doubled for it.
     */
    public <T> T firstThatFits(Supplier<T> first, Supplier<T> second) {
        long bytesBefore = bytes;
        long operationsBefore = operations;
        try {
            return first.get();
        } catch (IllegalArgumentException pastALimit) {
            bytes = bytesBefore;
            operations = operationsBefore;
            nextCheck = operations;
            allowance = 2;
            return second.get();
        }
    }

    private void check() {
        nextCheck = operations + OPERATIONS_BETWEEN_CHECKS;
        if (operations > allowance * MOST_OPERATIONS) {
            throw exceeded(allowance * MOST_OPERATIONS + " operations");
        }
        budget.checkStop();
    }

    private static IllegalArgumentException exceeded(String limit) {
        return new IllegalArgumentException("tabulating it takes more than the limit of " + limit);
    }
}
