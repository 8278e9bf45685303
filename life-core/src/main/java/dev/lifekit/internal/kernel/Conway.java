package dev.lifekit.internal.kernel;

import dev.lifekit.internal.kernel.Circuit.Sum;

/** Conway's rule in 23 gates, a few less than the search finds. Every kernel for it is made from this. */
final class Conway {
    static final Gate NEXT = next(new Circuit());

    private Conway() {}

    private static Gate next(Circuit c) {
        // The neighbours are a whole column on each side, and the cell's own column without the cell.
        Sum own = c.sum(c.above, c.below);
        Sum column = c.sum(c.above, c.below, c.here);
        Sum ones = c.sum(c.west(column.ones()), c.east(column.ones()), own.ones());

        // Four words now count twos. There are 2 or 3 neighbours when exactly one is set: an odd number, but in one
        // pair only.
        Gate west = c.west(column.twos());
        Gate east = c.east(column.twos());
        Gate odd = c.xor(c.xor(west, east), c.xor(own.twos(), ones.twos()));
        Gate onePair = c.xor(c.or(west, east), c.or(own.twos(), ones.twos()));
        Gate twoOrThree = c.and(odd, onePair);

        return c.and(twoOrThree, c.or(ones.ones(), c.here));
    }
}
