package dev.lifekit.internal.rule;

import static dev.lifekit.internal.rule.Neighbourhood.BLOCKS;
import static dev.lifekit.internal.rule.Neighbourhood.CENTRE;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads every two-state rule notation. Its exceptions carry only the cause, for the caller to put in context. */
public final class RuleParser {
    private static final int LONGEST_RULE = 10_000;
    private static final Pattern COUNT = Pattern.compile("(\\d)(-?)([a-z]*)(?:\\((\\d*\\.?\\d+)\\))?");
    private static final Pattern BLANKS = Pattern.compile("[\\s\\u00A0]+");

    private final double[] chances = new double[BLOCKS];
    private final boolean[] given = new boolean[BLOCKS];
    private final Neighbourhood neighbourhood;
    private boolean hasLetters;

    private RuleParser(Neighbourhood neighbourhood) {
        this.neighbourhood = neighbourhood;
    }

    public static RuleTable parse(String text) {
        if (text.length() > LONGEST_RULE) {
            throw new IllegalArgumentException("it is longer than the limit of " + LONGEST_RULE + " characters");
        }
        String rule = BLANKS.matcher(text).replaceAll("");
        if (rule.contains(":")) {
            throw new IllegalArgumentException(
                    "the part from ':' on describes a board, not a rule; give it as the topology");
        }
        if (rule.regionMatches(true, 0, MapNotation.PREFIX, 0, MapNotation.PREFIX.length())) {
            return MapNotation.parse(rule.substring(MapNotation.PREFIX.length()));
        }
        rule = rule.toLowerCase(Locale.ROOT);
        int tilde = rule.indexOf('~');
        return tilde < 0
                ? parseCounts(rule, 0)
                : parseCounts(rule.substring(0, tilde), seed(rule.substring(tilde + 1)));
    }

    private static long seed(String digits) {
        try {
            return Long.parseLong(digits);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("the seed after ~ must be a whole number that fits in 64 bits", e);
        }
    }

    private static RuleTable parseCounts(String rule, long seed) {
        refuseOtherFamilies(rule);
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
        return table;
    }

    private static void refuseOtherFamilies(String rule) {
        if (rule.indexOf('/') != rule.lastIndexOf('/') || rule.matches("g\\d+/?b.*|b[^s]*s[^g]*g\\d+[hv]?")) {
            throw new IllegalArgumentException("it is a Generations rule, and only two-state rules are supported");
        }
        if (rule.matches("r\\d+[,b].*|\\d+(,\\d+){4}")) {
            throw new IllegalArgumentException(
                    "it is a Larger than Life rule, and only rules of the 3x3 neighbourhood are supported");
        }
        if (rule.matches("w\\d+")) {
            throw new IllegalArgumentException("it is a one-dimensional rule, and those are not supported");
        }
        if (!rule.matches("[bs]?([\\d/_].*|[bs]\\d.*|[bs]?[hv]?)") || rule.isEmpty()) {
            throw new IllegalArgumentException("no two-state rule has that name, and rules with more states are not"
                    + " supported; a rule looks like B3/S23");
        }
    }

    private static String[] split(String rule) {
        int separator = Math.max(rule.indexOf('/'), rule.indexOf('_'));
        if (separator >= 0) {
            return new String[] {rule.substring(0, separator), rule.substring(separator + 1)};
        }
        if (!rule.startsWith("b") && !rule.startsWith("s")) {
            throw new IllegalArgumentException("it does not say which counts are births; a rule looks like B3/S23");
        }
        int second = rule.indexOf(rule.startsWith("b") ? 's' : 'b');
        return second < 0 ? new String[] {rule, ""} : new String[] {rule.substring(0, second), rule.substring(second)};
    }

    private void readHalf(String half, String prefix, int centre) {
        Matcher count = COUNT.matcher(half);
        for (int at = half.startsWith(prefix) ? 1 : 0; at < half.length(); at = count.end()) {
            if (!count.region(at, half.length()).lookingAt()) {
                throw new IllegalArgumentException(
                        half.charAt(at) == '('
                                ? "a chance is a number from 0 to 1 after its count, as in S234(0.2)"
                                : "expected a neighbour count, not '" + half.charAt(at) + "'");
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
                    && (letters.isEmpty() || except == (letters.indexOf(Hensel.letterOf(block)) < 0))) {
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
        if (!letters.isEmpty() && neighbourhood != Neighbourhood.MOORE) {
            throw new IllegalArgumentException("Hensel letters cannot be used with " + neighbourhood.suffix());
        }
        for (int i = 0; i < letters.length(); i++) {
            char letter = letters.charAt(i);
            if (Hensel.letters(count).indexOf(letter) < 0) {
                throw new IllegalArgumentException("count " + count + " has no Hensel letter '" + letter + "'");
            }
        }
    }
}
