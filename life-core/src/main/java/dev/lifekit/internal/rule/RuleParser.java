package dev.lifekit.internal.rule;

import static dev.lifekit.internal.rule.Neighbourhood.BLOCKS;
import static dev.lifekit.internal.rule.Neighbourhood.CENTRE;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the two-state notations other than MAP. The message of an exception gives only the reason, and the caller adds
 * the context.
 */
public final class RuleParser {
    private static final Pattern COUNT = Pattern.compile("(\\d)(-?)([a-z]*)(?:\\((\\d*+\\.\\d++|\\d++)\\))?");

    private final double[] chances = new double[BLOCKS];
    private final boolean[] given = new boolean[BLOCKS];
    private final Neighbourhood neighbourhood;
    private boolean hasLetters;

    private RuleParser(Neighbourhood neighbourhood) {
        this.neighbourhood = neighbourhood;
    }

    /** A parsed two-state rule, and the neighbourhood that its text named. */
    public record Parsed(RuleTable table, Neighbourhood neighbourhood) {}

    /**
     * Parses a rule given as neighbour counts, such as "b3/s23", or as a Wolfram number, such as "w110" or "rule110".
     * The text must be in lower case with no spaces.
     */
    public static Parsed parse(String rule) {
        if (rule.startsWith("w")) {
            return new Parsed(WolframNumbers.downwards(numberIn(rule)), Neighbourhood.MOORE);
        }
        if (rule.startsWith("rule")) {
            return new Parsed(WolframNumbers.elementary(numberIn(rule)), Neighbourhood.MOORE);
        }
        int tilde = rule.indexOf('~');
        return tilde < 0
                ? parseCounts(rule, 0)
                : parseCounts(rule.substring(0, tilde), seed(rule.substring(tilde + 1)));
    }

    /** Returns the number in a text such as "w110" or "rule-110", or -1 if it has more than three digits. */
    private static int numberIn(String rule) {
        String digits = rule.replaceFirst("^\\D+", "");
        return digits.matches("\\d{1,3}") ? Integer.parseInt(digits) : -1;
    }

    public static long seed(String digits) {
        try {
            return Long.parseLong(digits);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("the seed must be a whole number that fits in 64 bits", e);
        }
    }

    private static Parsed parseCounts(String rule, long seed) {
        Neighbourhood neighbourhood = rule.endsWith("h")
                ? Neighbourhood.HEXAGONAL
                : rule.endsWith("v") ? Neighbourhood.VON_NEUMANN : Neighbourhood.MOORE;
        String[] halves =
                split(rule.substring(0, rule.length() - neighbourhood.suffix().length()));
        boolean birthFirst = halves[0].startsWith("b") || halves[1].startsWith("s");
        RuleParser parser = new RuleParser(neighbourhood);
        parser.readHalf(halves[birthFirst ? 0 : 1], "b", 0);
        parser.readHalf(halves[birthFirst ? 1 : 0], "s", CENTRE);
        RuleTable table = new RuleTable(block -> parser.chances[block], seed);
        if (parser.hasLetters && !table.isDeterministic()) {
            throw new IllegalArgumentException(
                    "chances go with neighbour counts and cannot be mixed with Hensel letters");
        }
        return new Parsed(table, neighbourhood);
    }

    private static String[] split(String rule) {
        int separator = Math.max(rule.indexOf('/'), rule.indexOf('_'));
        if (separator >= 0) {
            return new String[] {rule.substring(0, separator), rule.substring(separator + 1)};
        }
        if (!rule.startsWith("b") && !rule.startsWith("s")) {
            throw new IllegalArgumentException("it does not say which counts are births; a rule looks like B3/S23"
                    + (rule.matches("\\d{1,3}") ? ", or like \"Rule " + rule + "\" if it is elementary" : ""));
        }
        int second = rule.indexOf(rule.startsWith("b") ? 's' : 'b');
        return second < 0 ? new String[] {rule, ""} : new String[] {rule.substring(0, second), rule.substring(second)};
    }

    private void readHalf(String half, String prefix, int centre) {
        Matcher count = COUNT.matcher(half);
        Map<String, String> lettersOfCount = new HashMap<>();
        for (int at = half.startsWith(prefix) ? 1 : 0; at < half.length(); at = count.end()) {
            if (!count.region(at, half.length()).lookingAt()) {
                throw new IllegalArgumentException(
                        half.charAt(at) == '('
                                ? "a chance is a number from 0 to 1 after its count, as in S234(0.2)"
                                : "expected a neighbour count, not '" + half.charAt(at) + "'");
            }
            String letters = count.group(2) + count.group(3);
            String earlier = lettersOfCount.put(count.group(1), letters);
            // Refuse a neighbour count that is given twice in conflicting ways, such as 2 and then 2-a in B22-a. A
            // person would read that as the union of B2 and B2-a, but Golly does not.
            if (earlier != null
                    && !earlier.equals(letters)
                    && !(earlier.matches("[a-z]+") && letters.matches("[a-z]+"))) {
                throw new IllegalArgumentException("count " + count.group(1) + " is given twice in ways that conflict");
            }
            double chance = count.group(4) == null ? 1 : Double.parseDouble(count.group(4));
            allow(centre, count.group(1).charAt(0) - '0', !count.group(2).isEmpty(), count.group(3), chance);
        }
    }

    private void allow(int centre, int count, boolean except, String letters, double chance) {
        check(count, except, letters, chance);
        hasLetters |= !letters.isEmpty();
        for (int block = 0; block < BLOCKS; block++) {
            if ((block & CENTRE) == centre
                    && neighbourhood.count(block) == count
                    && (letters.isEmpty() || except == (letters.indexOf(neighbourhood.letterOf(block)) < 0))) {
                if (given[block] && chances[block] != chance) {
                    throw new IllegalArgumentException("count " + count + " is given two different chances");
                }
                chances[block] = chance;
                given[block] = true;
            }
        }
    }

    private void check(int count, boolean except, String letters, double chance) {
        if (count > neighbourhood.size()) {
            throw new IllegalArgumentException("a cell has " + neighbourhood.size() + " neighbours, so never " + count);
        }
        if (chance > 1) {
            throw new IllegalArgumentException("the chance for count " + count + " is " + chance + ", not from 0 to 1");
        }
        if (except && letters.isEmpty()) {
            throw new IllegalArgumentException("the '-' after " + count + " needs Hensel letters after it");
        }
        if (!letters.isEmpty() && neighbourhood != Neighbourhood.MOORE && !letters.matches("[mop]+")) {
            throw new IllegalArgumentException("Hensel letters cannot be used with " + neighbourhood.suffix());
        }
        for (int i = 0; i < letters.length(); i++) {
            char letter = letters.charAt(i);
            if (neighbourhood.letters(count).indexOf(letter) < 0) {
                throw new IllegalArgumentException("count " + count + " has no "
                        + (neighbourhood == Neighbourhood.MOORE ? "Hensel " : "") + "letter '" + letter + "'");
            }
        }
    }
}
