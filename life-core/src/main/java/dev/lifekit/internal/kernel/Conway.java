package dev.lifekit.internal.kernel;

import dev.lifekit.internal.kernel.Circuit.Sum;

/**
 * Circuits for Conway's rule that are better than those that {@link CircuitSearch} finds. Every kernel for that rule is
 * made from one of them.
 */
final class Conway {
    /** The circuit with the fewest gates, which is 23. */
    static final Gate SMALLEST = smallest(new Circuit());

    /**
     * The circuit for AVX-512, which computes any function of three words in one instruction. It has more gates, but
     * they group into only 13 such instructions.
     */
    static final Gate IN_THREES = inThrees(new Circuit());

    private Conway() {}

    private static Gate smallest(Circuit c) {
        // Count the eight neighbours by columns: two in the cell's own column, and three in the column on each side.
        Sum own = c.sum(c.above, c.below);
        Sum column = c.sum(c.above, c.below, c.here);
        Sum ones = c.sum(c.west(column.ones()), c.east(column.ones()), own.ones());

        // Adding up the neighbours gave four carry bits, each worth two live neighbours. The count is 2 or 3 when
        // exactly one carry is set. To test that, take them as two pairs: an odd number of the four must be set
        // ("odd"), and only one pair may have any set ("onePair").
        Gate west = c.west(column.twos());
        Gate east = c.east(column.twos());
        Gate odd = c.xor(c.xor(west, east), c.xor(own.twos(), ones.twos()));
        Gate onePair = c.xor(c.or(west, east), c.or(own.twos(), ones.twos()));

        return c.and(c.and(odd, c.or(ones.ones(), c.here)), onePair);
    }

    /**
     * Steps a strip by Conway's rule, for runtimes that cannot define classes. It is {@link #SMALLEST} written by hand,
     * and takes the arrays that {@link Loop} describes. Adjacent rows are {@code stride} words apart.
     */
    static void step(long[][] arrays, int stride, int end) {
        long[] cells = arrays[Loop.CELLS];
        long[] next = arrays[Loop.NEXT];
        long keep = arrays[Loop.CONSTANTS][Loop.KEEP];
        for (int i = stride; i < end; i++) {
            long above = cells[i - stride];
            long here = cells[i];
            long below = cells[i + stride];
            long ownOnes = above ^ below;
            long ownTwos = above & below;
            long columnOnes = ownOnes ^ here;
            long columnTwos = ownTwos | (ownOnes & here);
            long sides = (columnOnes << 1) ^ (columnOnes >>> 1);
            long carry = ((columnOnes << 1) & (columnOnes >>> 1)) | (sides & ownOnes);
            long west = columnTwos << 1;
            long east = columnTwos >>> 1;
            long odd = west ^ east ^ ownTwos ^ carry;
            long onePair = (west | east) ^ (ownTwos | carry);
            next[i] = odd & onePair & ((sides ^ ownOnes) | here) & keep;
        }
    }

    private static Gate inThrees(Circuit c) {
        // Count all nine cells. With the gates below, the count is one + 2 * (carry + two) + 4 * four. The cell is
        // alive next if the count is 3, or if it is 4 and the cell is alive now.
        Sum column = c.sum(c.above, c.below, c.here);
        Sum low = c.sum(c.west(column.ones()), c.east(column.ones()), column.ones());
        Sum high = c.sum(c.west(column.twos()), c.east(column.twos()), column.twos());
        Gate one = low.ones();
        Gate carry = low.twos();
        Gate two = high.ones();
        Gate four = high.twos();

        // The formulas in the next two lines were found by a search through all pairs of three-input functions.
        Gate partial = c.not(c.or(c.xor(carry, two), c.and(carry, four)));
        Gate threeOrFour = c.xor(one, c.or(partial, c.and(one, four)));

        return c.and(threeOrFour, c.or(one, c.here));
    }
}
