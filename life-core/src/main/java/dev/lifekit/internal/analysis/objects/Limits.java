package dev.lifekit.internal.analysis.objects;

import dev.lifekit.internal.run.Driver;
import java.math.BigInteger;

/**
 * The limits at which a search gives up and answers "undecided".
 *
 * @param phaseCells the greatest sum of the populations of one object's phases
 */
public record Limits(long generations, long population, long phaseCells) {
    /** Returns the same limits, but with at most {@code most} generations. */
    public Limits upTo(long most) {
        return new Limits(Math.min(generations, most), population, phaseCells);
    }

    /**
     * Returns the population of a universe, or -1 if it is over the limit. The limit does not apply to a finite board,
     * whose population cannot grow without end.
     */
    public long populationOf(Driver universe) {
        BigInteger cells = universe.population();
        boolean within = cells.bitLength() < Long.SIZE && cells.longValue() <= population;
        return within || universe.settings().surface().isFinite() ? cells.longValueExact() : -1;
    }
}
