package dev.lifekit.internal.rule;

import static dev.lifekit.internal.rule.Neighbourhood.CENTRE;

import java.util.Optional;

/**
 * The two kinds of rule that are named by one of Wolfram's numbers. Bit (4 * left + 2 * middle + right) of the number
 * is the result for three cells in a row.
 *
 * <ul>
 *   <li>Under the elementary rule "Rule 30", a cell reads itself and the cells on either side. Rows do not affect each
 *       other.
 *   <li>Under Golly's "W30", live cells stay alive and a dead cell reads the three cells above it. So each generation
 *       of the elementary rule appears as a new row below the last.
 * </ul>
 */
public final class WolframNumbers {
    /** The start of an elementary rule's name. The text of no other rule starts like this. */
    public static final String ELEMENTARY = "Rule ";

    // The right shifts that move the top row or the middle row of a nine-bit 3x3 block into the lowest three bits.
    private static final int TOP_ROW = 6;
    private static final int MIDDLE_ROW = 3;

    private WolframNumbers() {}

    public static RuleTable elementary(int number) {
        if (number < 0 || number > 255) {
            throw new IllegalArgumentException("an elementary rule has a number from 0 to 255");
        }
        return new RuleTable(block -> number >> (block >> MIDDLE_ROW & 7) & 1, 0);
    }

    /** Returns the rule that Golly writes as W and this number. */
    static RuleTable downwards(int number) {
        if (number < 0 || number > 254 || number % 2 != 0) {
            throw new IllegalArgumentException(
                    "after W comes an even number from 0 to 254; for an elementary rule, write \"Rule "
                            + (number < 0 || number > 255 ? 30 : number) + "\"");
        }
        return new RuleTable(block -> (block & CENTRE) != 0 ? 1 : number >> (block >> TOP_ROW) & 1, 0);
    }

    public static boolean isElementary(Definition rule) {
        return rule instanceof RuleTable table && table.equals(elementary(numberIn(table, MIDDLE_ROW)));
    }

    /** Returns the rule's name as a Wolfram number, such as "Rule 30" or "W30", if it has one. */
    static Optional<String> nameOf(RuleTable rule) {
        return isElementary(rule)
                ? Optional.of(ELEMENTARY + numberIn(rule, MIDDLE_ROW))
                : numberAfterW(rule).map(digits -> "W" + digits);
    }

    /**
     * Returns 30 for the rule W30, and so on. The result is empty for other kinds of rule, and also for W0, which
     * changes no cell.
     */
    public static Optional<Integer> numberAfterW(RuleTable rule) {
        int number = numberIn(rule, TOP_ROW);
        return number > 0 && number % 2 == 0 && rule.equals(downwards(number)) ? Optional.of(number) : Optional.empty();
    }

    /**
     * Reads a Wolfram number from the rule's table. Bit i of it is the rule's result for the 3x3 block that has the
     * three bits of i in the given row, and no other live cells.
     */
    private static int numberIn(RuleTable rule, int row) {
        int number = 0;
        for (int cells = 0; cells < 8; cells++) {
            number |= (int) rule.chanceOfLife(cells << row) << cells;
        }
        return number;
    }
}
