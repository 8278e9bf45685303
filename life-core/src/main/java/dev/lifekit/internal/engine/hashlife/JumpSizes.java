package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.quadtree.Nodes;
import java.math.BigInteger;

/**
 * Chooses the size of each jump. The largest is the fastest, but shows nothing until it ends and needs the most memory.
 * What it learns lasts from step to step, so that an animation gathers speed from frame to frame.
 */
final class JumpSizes {
    /** A longer jump would need a tree deeper than the limit, even for a pattern that stays put. */
    static final int GREATEST = Nodes.MAX_LEVEL - 3;

    /** The base case does this jump in one go, so a shorter one saves little time. */
    static final int SHORT = 3;

    /** A listener is called at most this often, so it cannot tell a shorter jump from none. */
    private static final long UNNOTICED_NANOS = 50_000_000;

    private int watched = SHORT;
    private int affordable = GREATEST;
    private long workedNanos;

    /** After an edit, nothing is known of what a jump will take. */
    void reset() {
        watched = SHORT;
        affordable = GREATEST;
        workedNanos = 0;
    }

    /** Returns the exponent of the next jump. */
    int next(Run run) {
        int lowest = Long.numberOfTrailingZeros(run.remaining());
        int highest = Long.SIZE - 1 - Long.numberOfLeadingZeros(run.remaining());
        if (run.remaining() == Long.MAX_VALUE) {
            BigInteger remaining = run.exactRemaining();
            lowest = remaining.getLowestSetBit();
            highest = remaining.bitLength() - 1;
        }
        // Short jumps go first, while a growing pattern is still small. A step that may be cut off by its deadline,
        // or is longer than the greatest jump, takes the long ones first.
        int wanted = run.nanosLeft() != Run.NO_DEADLINE || highest > GREATEST ? highest : lowest;
        return Math.min(wanted, run.isWatched() ? Math.min(watched, affordable) : affordable);
    }

    /** Notes a finished jump, in a step that had {@code budgetNanos} in all. */
    void finished(int exponent, long nanos, long budgetNanos, boolean collected) {
        workedNanos += nanos;
        // A jump that took less than the allowance is followed by one twice as long. Without a deadline the allowance
        // grows with the time worked, so jumps that all take longer than 50 ms still double in the end.
        long allowance = budgetNanos == Run.NO_DEADLINE ? Math.max(UNNOTICED_NANOS, workedNanos / 8) : budgetNanos / 3;
        if (exponent >= watched && nanos < allowance) {
            watched = Math.min(exponent + 1, GREATEST);
        }
        if (exponent == affordable && !collected) {
            affordable = Math.min(exponent + 1, GREATEST);
        }
    }

    /** Notes that a whole time budget was too little for one jump. */
    void overran(int exponent) {
        watched = Math.max(SHORT, exponent - 2);
    }

    /** Notes that a jump ran out of memory. The exponent is halved, so that a hopeless step fails after few tries. */
    void outOfRoom(int exponent) {
        affordable = exponent / 2;
    }
}
