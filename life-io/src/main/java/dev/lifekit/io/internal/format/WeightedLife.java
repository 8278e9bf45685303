package dev.lifekit.io.internal.format;

import dev.lifekit.internal.support.Quoting;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Translates a rule of MCell's game "Weighted Life", such as {@code NW1,NN2,NE1,WW2,ME0,EE2,SW1,SS2,SE1,HI0,RS3,RB4}.
 * The rule gives weights to a cell (ME) and its eight neighbours, a number of states as in Generations (HI), and the
 * sums of weights at which a cell survives (RS) or is born (RB).
 */
final class WeightedLife {
    /** MCell's names for a cell (ME) and its eight neighbours. When the nine are encoded as bits, NW is the highest. */
    private static final List<String> CELLS = List.of("NW", "NN", "NE", "WW", "ME", "EE", "SW", "SS", "SE");

    private static final int BLOCKS = 1 << 9;
    private static final int CENTRE = 1 << 4;
    private static final Pattern ITEM = Pattern.compile("(NW|NN|NE|WW|ME|EE|SW|SS|SE|HI|RS|RB)(-?\\d{1,6}+)[,\\s]*+");

    private WeightedLife() {}

    /** Converts a Weighted Life rule to MAP notation, or throws {@link IllegalArgumentException} if it is malformed. */
    static String toMap(String text) {
        String rule = text.toUpperCase(Locale.ROOT);
        int[] weights = new int[CELLS.size()];
        Set<Integer> survival = new HashSet<>();
        Set<Integer> birth = new HashSet<>();
        int stateCount = 0;
        Matcher item = ITEM.matcher(rule);
        for (int at = 0; at < rule.length(); at = item.end()) {
            if (!item.region(at, rule.length()).lookingAt()) {
                throw new IllegalArgumentException("a Weighted Life rule has items such as NW1, HI0, RS3 and RB4, not "
                        + Quoting.quote(rule.substring(at)));
            }
            int value = Integer.parseInt(item.group(2));
            switch (item.group(1)) {
                case "HI" -> stateCount = value;
                case "RS" -> survival.add(value);
                case "RB" -> birth.add(value);
                default -> weights[CELLS.indexOf(item.group(1))] = value;
            }
        }
        byte[] table = new byte[BLOCKS / Byte.SIZE];
        for (int block = 0; block < BLOCKS; block++) {
            int sum = 0;
            for (int cell = 0; cell < weights.length; cell++) {
                sum += (block >> (weights.length - 1 - cell) & 1) * weights[cell];
            }
            if (sum >= 0 && ((block & CENTRE) == 0 ? birth : survival).contains(sum)) {
                table[block / Byte.SIZE] |= (byte) (0x80 >> block % Byte.SIZE);
            }
        }
        return "MAP" + Base64.getEncoder().withoutPadding().encodeToString(table)
                + (stateCount > 2 ? "/" + stateCount : "");
    }
}
