package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.quadtree.Nodes;
import java.math.BigInteger;

/**
 * Chooses the size of each jump. Long jumps are the fastest, but they need the most memory and show no progress until
 * they end. The limits that this class learns are kept between steps, so an animation gets faster from frame to frame.
 */
final class JumpSizes {
    /**
     * The longest jump is 2^GREATEST generations. A longer jump would need a tree with more levels than are allowed,
     * even for a pattern that does not grow.
     */
    static final int GREATEST = Nodes.MAX_LEVEL - 3;

    /**
     * A short jump is 2^SHORT generations, which a {@link BaseCase} does in one call by stepping the cells directly. A
     * shorter jump takes almost as long.
     */
    static final int SHORT = 3;

    /**
     * The shortest time between two calls of a progress listener. There is no need to keep jumps shorter than this
     * time, since the listener would not be called more often.
     */
    private static final long UNNOTICED_NANOS = 50_000_000;

    /** When a step has a progress listener or a deadline, its jumps are at most 2^watched generations. */
    private int watched = SHORT;

    /** The exponent of the longest jump that is expected to fit in memory. */
    private int affordable = GREATEST;

    private long workedNanos;

    /**
     * Forgets the limits on the length of a jump that were learnt so far. After an edit, earlier jumps say nothing
     * about the time and memory that the next will need.
     */
    void reset() {
        watched = SHORT;
        affordable = GREATEST;
        workedNanos = 0;
    }

    /** Returns e such that the next jump should be 2^e generations. */
    int next(Run run) {
        int lowest = Long.numberOfTrailingZeros(run.remaining());
        int highest = Long.SIZE - 1 - Long.numberOfLeadingZeros(run.remaining());
        if (run.remaining() == Long.MAX_VALUE) {
            BigInteger remaining = run.exactRemaining();
            lowest = remaining.getLowestSetBit();
            highest = remaining.bitLength() - 1;
        }
        // A step is one jump for each set bit of its length. The short jumps normally go first, while a growing pattern
        // is still small. The long ones go first if the step has a deadline, or is longer than the longest possible
        // jump.
        int wanted = run.nanosLeft() != Run.NO_DEADLINE || highest > GREATEST ? highest : lowest;
        return Math.min(wanted, run.isWatched() ? Math.min(watched, affordable) : affordable);
    }

    /**
     * Records that a jump of 2^exponent generations has finished in {@code nanos}. If it was fast enough, or needed no
     * garbage collection, later jumps may be longer. {@code budgetNanos} is the time allowed for the whole step.
     */
    void finished(int exponent, long nanos, long budgetNanos, boolean collected) {
        workedNanos += nanos;
        // If the jump took less time than the allowance below, the next may advance twice as far. Without a deadline,
        // the allowance grows with the total time worked, so that jumps can get longer even if all of them are slow.
        long allowance = budgetNanos == Run.NO_DEADLINE ? Math.max(UNNOTICED_NANOS, workedNanos / 8) : budgetNanos / 3;
        if (exponent >= watched && nanos < allowance) {
            watched = Math.min(exponent + 1, GREATEST);
        }
        if (exponent == affordable && !collected) {
            affordable = Math.min(exponent + 1, GREATEST);
        }
    }

    /**
     * Shortens later jumps, because a jump of 2^exponent generations did not finish in all the time that a step was
     * given.
     */
    void overran(int exponent) {
        watched = Math.max(SHORT, exponent - 2);
    }

    /**
     * Shortens later jumps, because a jump of 2^exponent generations ran out of memory. The exponent is halved, so that
     * a step for which no jump fits fails after only a few tries.
     */
    void outOfRoom(int exponent) {
        affordable = exponent / 2;
    }
}
