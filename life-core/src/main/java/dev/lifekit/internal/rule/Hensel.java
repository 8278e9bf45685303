package dev.lifekit.internal.rule;

import static dev.lifekit.internal.rule.Neighbourhood.BLOCKS;
import static dev.lifekit.internal.rule.Neighbourhood.CENTRE;
import static dev.lifekit.internal.rule.Neighbourhood.FULL;
import static dev.lifekit.internal.rule.Neighbourhood.bit;

/** Hensel's letters, which name each arrangement of neighbours together with its rotations and reflections. */
final class Hensel {
    /** Stands for "no letter". Neighbour counts 0 and 8 have only one arrangement, so they need none. */
    static final char NONE = '\0';

    private static final String[] LETTERS = {"", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz"};

    /**
     * An example of the live neighbours that each letter of {@link #LETTERS} stands for. Each octal digit is one row of
     * a 3x3 block, so 0640 has the rows 110, 100 and 000.
     */
    private static final int[][] ARRANGEMENTS = {
        {},
        {0400, 0200},
        {0600, 0500, 0240, 0202, 0410, 0401},
        {0640, 0504, 0250, 0700, 0610, 0412, 0604, 0601, 0602, 0502},
        {0740, 0505, 0252, 0606, 0612, 0614, 0704, 0641, 0650, 0702, 0611, 0605, 0603}
    };

    private static final char[] LETTER_OF_BLOCK = new char[BLOCKS];

    static {
        for (int count = 1; count < LETTERS.length; count++) {
            for (int i = 0; i < ARRANGEMENTS[count].length; i++) {
                for (int symmetry = 0; symmetry < 8; symmetry++) {
                    int block = turn(ARRANGEMENTS[count][i], symmetry);
                    LETTER_OF_BLOCK[block] = LETTERS[count].charAt(i);
                    if (count < 4) { // 5 to 7 live neighbours take the letter of their 3 to 1 dead neighbours
                        LETTER_OF_BLOCK[block ^ FULL ^ CENTRE] = LETTERS[count].charAt(i);
                    }
                }
            }
        }
    }

    private Hensel() {}

    /** The letters that name the arrangements of {@code count} live neighbours, in alphabetical order. */
    static String letters(int count) {
        return LETTERS[Math.min(count, 8 - count)];
    }

    static char letterOf(int block) {
        return LETTER_OF_BLOCK[block & ~CENTRE];
    }

    private static int turn(int block, int symmetry) {
        int turned = 0;
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                int x = (symmetry & 1) == 0 ? dx : -dx;
                int y = (symmetry & 2) == 0 ? dy : -dy;
                if ((block & bit(dx, dy)) != 0) {
                    turned |= (symmetry & 4) == 0 ? bit(x, y) : bit(y, x);
                }
            }
        }
        return turned;
    }
}
