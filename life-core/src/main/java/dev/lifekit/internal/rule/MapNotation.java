package dev.lifekit.internal.rule;

import static dev.lifekit.internal.rule.Neighbourhood.BLOCKS;

import java.util.Base64;

/**
 * Parses and prints MAP strings. They hold a rule's whole table in base64, with the first entry in the top bit of the
 * first byte.
 */
public final class MapNotation {
    public static final String PREFIX = "MAP";

    // The order in which a MAP string's table uses the cells of a neighbourhood: the first cell gives the top bit of
    // the index into the table. Each cell is written as its bit in a 3x3 block; see Neighbourhood.
    private static final int[] MOORE_CELLS = {256, 128, 64, 32, 16, 8, 4, 2, 1};
    private static final int[] VON_NEUMANN_CELLS = {128, 32, 16, 8, 2};
    private static final int[] HEXAGONAL_CELLS = {2, 1, 32, 16, 8, 256, 128};
    private static final int[] HEXAGONAL_GENERATIONS_CELLS = {256, 128, 32, 16, 8, 2, 1};

    private MapNotation() {}

    /** Whether {@code length} base64 characters, without padding, are exactly the length of a complete MAP table. */
    public static boolean isWhole(int length) {
        return length == 86 || length == 22 || length == 6;
    }

    /**
     * Parses the base64 text that follows "MAP". {@code generations} says whether a number of states comes after that
     * text, because Golly then orders the hexagonal neighbours differently.
     */
    public static RuleParser.Parsed parse(String base64, boolean generations) {
        String digits = base64.endsWith("==") ? base64.substring(0, base64.length() - 2) : base64;
        if (!isWhole(digits.length())) {
            throw new IllegalArgumentException(
                    "a MAP rule has 86, 22 or 6 characters after MAP, not " + digits.length());
        }
        if (!digits.matches("[A-Za-z0-9+/]*")) {
            throw new IllegalArgumentException("a MAP rule has only letters, digits, + and / after MAP");
        }
        Neighbourhood neighbourhood = switch (digits.length()) {
            case 86 -> Neighbourhood.MOORE;
            case 22 -> Neighbourhood.HEXAGONAL;
            default -> Neighbourhood.VON_NEUMANN;
        };
        int[] cells = cellsOf(neighbourhood, generations);
        byte[] table = Base64.getDecoder().decode(digits);
        RuleTable rule = new RuleTable(
                block -> {
                    int index = indexOf(block, cells);
                    return (table[index / 8] >> (7 - index % 8)) & 1;
                },
                0);
        return new RuleParser.Parsed(rule, neighbourhood);
    }

    public static String print(RuleTable rule, Neighbourhood neighbourhood) {
        int[] cells = cellsOf(neighbourhood, false);
        byte[] table = new byte[(1 << cells.length) / 8];
        for (int block = 0; block < BLOCKS; block++) {
            int index = indexOf(block, cells);
            table[index / 8] |= (byte) ((int) rule.chanceOfLife(block) << (7 - index % 8));
        }
        return PREFIX + Base64.getEncoder().withoutPadding().encodeToString(table);
    }

    private static int[] cellsOf(Neighbourhood neighbourhood, boolean generations) {
        return switch (neighbourhood) {
            case MOORE -> MOORE_CELLS;
            case VON_NEUMANN -> VON_NEUMANN_CELLS;
            case HEXAGONAL -> generations ? HEXAGONAL_GENERATIONS_CELLS : HEXAGONAL_CELLS;
        };
    }

    private static int indexOf(int block, int[] cells) {
        int index = 0;
        for (int cell : cells) {
            index = 2 * index + Integer.signum(block & cell);
        }
        return index;
    }
}
