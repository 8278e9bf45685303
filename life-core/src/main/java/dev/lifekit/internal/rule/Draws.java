package dev.lifekit.internal.rule;

import dev.lifekit.internal.support.Hashing;

/**
 * The random numbers for soups and probabilistic rules. A cell's <em>draw</em> depends only on the seed, the generation
 * and its position, and is the same in every release.
 */
public final class Draws {
    /**
     * The generation number from which a soup's random numbers are made. No universe is ever at this generation, so a
     * soup and a probabilistic rule get different random numbers even if they have the same seed.
     */
    private static final long SOUP_GENERATION = -1;

    /** A cell's random number in [0, 1) is stored as a long, multiplied by this constant. */
    static final long END = 1L << 53;

    private Draws() {}

    /**
     * Returns the random number of the cell in column {@code x}, from 0 to {@link #END} - 1. {@code rowKey} stands for
     * the cell's row, and comes from {@link #rowKey}.
     */
    public static long of(long rowKey, long x) {
        return Hashing.fold(rowKey, x) >>> 11;
    }

    /** Returns a limit such that a cell's random number is below it with the given chance. */
    static long limit(double chance) {
        return (long) Math.ceil(chance * END);
    }

    /**
     * Returns a mask of the cells that are alive in a soup. Only the cells (x + i, y) for each set bit i of
     * {@code cells} are considered.
     */
    public static long ofSoup(long seed, double density, long cells, long x, long y) {
        return below(density, cells, rowKey(seed, SOUP_GENERATION, y), x);
    }

    /**
     * Hashes the inputs that are the same for a whole row, so that the random number of each cell needs only one more
     * hash.
     */
    public static long rowKey(long seed, long generation, long y) {
        return Hashing.fold(Hashing.fold(Hashing.fold(0, seed), generation), y);
    }

    /**
     * Returns a mask of the cells whose draw, a random number in [0, 1), is below {@code chance}. Only the cells x + i
     * of one row, for each set bit i of {@code cells}, are considered.
     */
    public static long below(double chance, long cells, long rowKey, long x) {
        long limit = limit(chance);
        long below = 0;
        for (; cells != 0; cells &= cells - 1) {
            int i = Long.numberOfTrailingZeros(cells);
            below |=
                    ((of(rowKey, x + i) - limit) >>> 63) << i; // avoids a branch, which the processor could not predict
        }
        return below;
    }
}
