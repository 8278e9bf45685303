package dev.lifekit.internal.rule;

import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Stop;

/**
 * The memory and work spent on tabulating one rule. A few lines of a rule file can describe a diagram of any size, so every
 * loop that builds one reports here. Work is counted in steps, not time, so that every machine refuses the same rules.
 */
public final class Effort {
    private static final long MOST_BYTES = 64L << 20;

    /** A few seconds at most. */
    private static final long MOST_STEPS = 200_000_000;

    private static final int STEPS_BETWEEN_CHECKS = 1 << 20;

    private final Budget budget;
    private long bytes;
    private long peakBytes;
    private long steps;
    private long nextCheck = STEPS_BETWEEN_CHECKS;

    /** For tabulating that no other job is charged for. */
    public Effort() {
        this(Budget.ofHeap(Stop.ON_INTERRUPT));
    }

    public Effort(Budget budget) {
        this.budget = budget;
    }

    /** Counts bytes that are about to be taken or, if negative, have been given back. */
    public void hold(long moreBytes) {
        bytes += moreBytes;
        if (bytes > MOST_BYTES) {
            throw exceeded((MOST_BYTES >> 20) + " MiB");
        }
        if (bytes > peakBytes) {
            budget.charge(bytes - peakBytes);
            peakBytes = bytes;
        }
    }

    public void work(long moreSteps) {
        steps += moreSteps;
        if (steps >= nextCheck) {
            check();
        }
    }

    private void check() {
        nextCheck = steps + STEPS_BETWEEN_CHECKS;
        if (steps > MOST_STEPS) {
            throw exceeded(MOST_STEPS + " steps");
        }
        budget.checkStop();
    }

    private static IllegalArgumentException exceeded(String limit) {
        return new IllegalArgumentException("tabulating it takes more than the limit of " + limit);
    }
}
