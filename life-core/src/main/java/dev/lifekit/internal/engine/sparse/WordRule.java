package dev.lifekit.internal.engine.sparse;

import dev.lifekit.internal.rule.ConwayWords;
import dev.lifekit.internal.rule.Neighbourhood;
import dev.lifekit.internal.rule.Transition;

/**
 * Applies a rule to one word of cells. Conway's rule is done with bitwise logic on the whole word. For other rules,
 * each cell that has enough live cells around it is looked up in a table.
 */
final class WordRule {
    /**
     * Maps each 3x3 neighbourhood, as a nine-bit number, to that number with its bits reversed. A word has its leftmost
     * cell in the lowest bit, but a rule's table has the top-left cell in the highest.
     */
    private static final short[] REVERSED = new short[Neighbourhood.BLOCKS];

    static {
        for (int block = 0; block < REVERSED.length; block++) {
            REVERSED[block] = (short) (Integer.reverse(block) >>> (Integer.SIZE - 9));
        }
    }

    private final Transition transition;
    private final boolean deterministic;
    private final boolean conway;
    private final byte[] usual = new byte[Neighbourhood.BLOCKS];

    /** The fewest live cells that a 3x3 block must have for its centre to be alive in the next generation. */
    private final int fewest;

    WordRule(Transition transition) {
        this.transition = transition;
        deterministic = transition.randomOutcomes().isEmpty();
        conway = deterministic && transition.usual().equals(ConwayWords.TABLE);
        int least = 9;
        for (int block = 0; block < usual.length; block++) {
            usual[REVERSED[block]] = (byte) (transition.usual().get(block) ? 1 : 0);
            least = transition.canLive(block) ? Math.min(least, Integer.bitCount(block)) : least;
        }
        fewest = least;
    }

    /**
     * Returns the next generation of the word at (x, y). The three rows must have their margin bits, 0 and 63, filled
     * in.
     */
    long next(long above, long here, long below, long generation, long x, long y) {
        if (conway) {
            long either = above ^ below;
            return ConwayWords.next(here, either ^ here, (above & below) | (either & here)) & Words.OWN_CELLS;
        }
        return lookUp(above, here, below, generation, x, y);
    }

    private long lookUp(long above, long here, long below, long generation, long x, long y) {
        long next = 0;
        for (long left = candidates(above, here, below) >>> 1; left != 0; left &= left - 1) {
            int i = Long.numberOfTrailingZeros(left);
            int block = (int) (((above >>> i) & 7) | (((here >>> i) & 7) << 3) | (((below >>> i) & 7) << 6));
            long alive = deterministic ? usual[block] : transition.next(REVERSED[block], generation, x + i, y) ? 1 : 0;
            next |= alive << i;
        }
        return next << 1;
    }

    /**
     * Returns the cells that may be alive in the next generation, judging only by how many live cells are in their 3x3
     * blocks.
     */
    private long candidates(long above, long here, long below) {
        long one = above | here | below; // the columns in which at least one of the three rows has a live cell
        long beside = (one << 1) | (one >>> 1);
        if (fewest < 3) {
            return (fewest == 0 ? -1 : one | beside) & Words.OWN_CELLS;
        }
        long two = (above & below) | (here & (above | below));
        long three = above & here & below;
        long withWest = (three << 1) | ((two << 1) & (one | (one >>> 1)));
        long withEast = (three >>> 1) | ((two >>> 1) & (one | (one << 1)));
        long withOwn = three | (two & beside) | (one & (one << 1) & (one >>> 1));
        return (withWest | withOwn | withEast) & Words.OWN_CELLS;
    }
}
