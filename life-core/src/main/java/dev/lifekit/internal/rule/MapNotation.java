package dev.lifekit.internal.rule;

import static dev.lifekit.internal.rule.Neighbourhood.BLOCKS;

import java.util.Base64;

/** MAP strings: a rule's whole table in base64, each byte from its top bit down. */
final class MapNotation {
    static final String PREFIX = "MAP";

    // The cells that make up an index into each length of table, most significant first.
    private static final int[] MOORE_CELLS = {256, 128, 64, 32, 16, 8, 4, 2, 1};
    private static final int[] VON_NEUMANN_CELLS = {128, 32, 16, 8, 2};
    private static final int[] HEXAGONAL_CELLS = {2, 1, 32, 16, 8, 256, 128}; // Golly's order for two states

    private MapNotation() {}

    static RuleTable parse(String base64) {
        String digits = base64.endsWith("==") ? base64.substring(0, base64.length() - 2) : base64;
        int[] cells = switch (digits.length()) {
            case 86 -> MOORE_CELLS;
            case 22 -> HEXAGONAL_CELLS;
            case 6 -> VON_NEUMANN_CELLS;
            default ->
                throw new IllegalArgumentException(
                        "a two-state MAP rule has 86, 22 or 6 characters after MAP, not " + digits.length());
        };
        if (!digits.matches("[A-Za-z0-9+/]*")) {
            throw new IllegalArgumentException("a MAP rule has only letters, digits, + and / after MAP");
        }
        byte[] table = Base64.getDecoder().decode(digits);
        return new RuleTable(
                block -> {
                    int index = 0;
                    for (int cell : cells) {
                        index = 2 * index + Integer.signum(block & cell);
                    }
                    return (table[index / 8] >> (7 - index % 8)) & 1;
                },
                0);
    }

    static String print(RuleTable rule) {
        byte[] table = new byte[BLOCKS / 8];
        for (int block = 0; block < BLOCKS; block++) {
            table[block / 8] |= (byte) ((int) rule.chanceOfLife(block) << (7 - block % 8));
        }
        return PREFIX + Base64.getEncoder().withoutPadding().encodeToString(table);
    }
}
