package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.quadtree.Layers;
import java.math.BigInteger;

/**
 * Finishes steps that are far longer than the longest possible jump, by skipping whole periods. After a few of the
 * longest jumps, a pattern has either grown past the size limit or is staying in one place, and then it must repeat.
 * Brent's cycle detection finds a multiple of the period, and needs to keep only one earlier generation.
 */
final class RepeatFinder {
    private Layers earlier = Layers.EMPTY;
    private BigInteger earlierGeneration = BigInteger.ZERO;
    private long samples;

    /**
     * Compares the present cells with those saved from an earlier generation. If they are equal, it skips all the whole
     * periods that are left in the step.
     */
    void skipPeriods(Layers cells, Run run) {
        BigInteger period = run.exactGeneration().subtract(earlierGeneration);
        // A B0 rule may act differently on odd and even generations. So equal cells prove that the pattern repeats only
        // if they are an even number of generations apart.
        if (samples > 0 && !period.testBit(0) && cells.equals(earlier)) {
            BigInteger remaining = run.exactRemaining();
            run.completed(remaining.subtract(remaining.mod(period)));
        } else if (Long.bitCount(++samples) == 1) {
            earlier = cells;
            earlierGeneration = run.exactGeneration();
        }
    }
}
