package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.quadtree.Layers;
import java.math.BigInteger;

/**
 * Finishes steps that are too long even for the greatest jump. Within a few such jumps a pattern has either outgrown the
 * tree, or is staying put and must repeat. Brent's method finds a multiple of the period while holding one earlier state.
 */
final class RepeatFinder {
    private Layers earlier = Layers.EMPTY;
    private BigInteger earlierGeneration = BigInteger.ZERO;
    private long sightings;

    /** Takes the present cells, and skips all the whole periods that are left if it has seen them before. */
    void skipPeriods(Layers cells, Run run) {
        BigInteger period = run.exactGeneration().subtract(earlierGeneration);
        if (sightings > 0 && !period.testBit(0) && cells.equals(earlier)) { // even, since B0 rules alternate
            BigInteger remaining = run.exactRemaining();
            run.completed(remaining.subtract(remaining.mod(period)));
        } else if (Long.bitCount(++sightings) == 1) {
            earlier = cells;
            earlierGeneration = run.exactGeneration();
        }
    }
}
