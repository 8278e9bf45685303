package dev.lifekit.internal.rule.notation;

import dev.lifekit.internal.rule.Definition;
import dev.lifekit.internal.rule.Generations;
import dev.lifekit.internal.rule.MapNotation;
import dev.lifekit.internal.rule.MarkingRule;
import dev.lifekit.internal.rule.Neighbourhood;
import dev.lifekit.internal.rule.RuleParser;
import dev.lifekit.internal.rule.RuleParser.Parsed;
import dev.lifekit.internal.rule.range.LongRangeNotation;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parses a rule in any one-line notation. The message of an exception gives only the reason, and the caller adds the
 * context.
 */
public final class Notations {
    private static final int LONGEST = 10_000;
    private static final Pattern BLANKS = Pattern.compile("[\\s\\u00A0]+");
    private static final Pattern LONG_RANGE = Pattern.compile("[rR]\\d+[,bB]|\\d+,\\d+,");
    private static final Pattern MARGOLUS = Pattern.compile("(?i)M(?:S,D)?\\d++[,;]\\d++[,;]");
    private static final Pattern THREE_DIMENSIONS = Pattern.compile("3D[\\d,.]*+/");
    private static final Pattern TWO_STATES =
            Pattern.compile("[bs]?([\\d/_].*|[bs]\\d.*|[bs]?[hv]?)|(w|rule[-_]?)\\d+");
    private static final String MARKED_LONG_RANGE = "History and Super are not supported after a Larger than Life rule";

    private Notations() {}

    public static Definition parse(String text) {
        requireAtMost(LongRangeNotation.LONGEST, text);
        String rule = RuleNames.spell(BLANKS.matcher(text).replaceAll(""));
        if (rule.contains(":")) {
            throw new IllegalArgumentException(
                    "the part from ':' on describes a board, not a rule; give it as the topology");
        }
        if (MARGOLUS.matcher(rule).lookingAt()) {
            throw new IllegalArgumentException("Margolus rules are not supported");
        }
        if (THREE_DIMENSIONS.matcher(rule).lookingAt()) {
            throw new IllegalArgumentException("3D rules are not supported");
        }
        if (LONG_RANGE.matcher(rule).lookingAt()) {
            if (hasSuffix(rule, "History") || hasSuffix(rule, "Super")) {
                throw new IllegalArgumentException(MARKED_LONG_RANGE);
            }
            return LongRangeNotation.parse(rule);
        }
        requireAtMost(LONGEST, text);
        if (hasSuffix(rule, "History")) {
            return marked(rule.substring(0, rule.length() - "History".length()), MarkingRule.HISTORY_STATES);
        }
        if (hasSuffix(rule, "Super")) {
            return marked(rule.substring(0, rule.length() - "Super".length()), MarkingRule.SUPER_STATES);
        }
        if (hasSuffix(rule, "Investigator")) {
            throw new IllegalArgumentException("Investigator rules are not supported");
        }
        return isMap(rule) ? map(rule.substring(MapNotation.PREFIX.length())) : counts(rule.toLowerCase(Locale.ROOT));
    }

    private static void requireAtMost(int longest, String text) {
        if (text.length() > longest) {
            throw new IllegalArgumentException("it is longer than the limit of " + longest + " characters");
        }
    }

    private static boolean isMap(String rule) {
        return rule.regionMatches(true, 0, MapNotation.PREFIX, 0, MapNotation.PREFIX.length());
    }

    /**
     * Whether the rule ends with a suffix such as "Super". The letters of a suffix are also valid base64. So they do
     * not count as a suffix if they are the last characters of a MAP string's table.
     */
    private static boolean hasSuffix(String rule, String suffix) {
        int stem = rule.length() - suffix.length();
        return rule.regionMatches(true, stem, suffix, 0, suffix.length())
                && !(isMap(rule) && MapNotation.isWhole(rule.length() - MapNotation.PREFIX.length()));
    }

    private static Definition marked(String stem, int stateCount) {
        String spelt = RuleNames.spell(stem);
        if (LONG_RANGE.matcher(spelt).lookingAt()) {
            throw new IllegalArgumentException(MARKED_LONG_RANGE);
        }
        Parsed parsed;
        if (isMap(spelt)) {
            parsed = MapNotation.parse(spelt.substring(MapNotation.PREFIX.length()), false);
            if (parsed.neighbourhood() == Neighbourhood.HEXAGONAL) {
                throw new IllegalArgumentException("a hexagonal MAP is not supported under History or Super");
            }
        } else if (RuleNames.file(stem).isPresent()) {
            throw new IllegalArgumentException("History and Super go with a two-state rule, not with " + stem);
        } else if (hasStateCount(spelt.toLowerCase(Locale.ROOT))) {
            throw new IllegalArgumentException("History and Super go with a two-state rule, not with Generations");
        } else {
            parsed = twoStates(spelt.toLowerCase(Locale.ROOT));
        }
        return new MarkingRule(parsed.table(), parsed.neighbourhood(), stateCount);
    }

    /**
     * Parses a MAP rule, which may end with a number of states, as in "/4". Base64 also contains slashes and digits, so
     * only the length tells whether that number is there.
     */
    private static Definition map(String base64) {
        int slash = base64.lastIndexOf('/');
        String count = base64.substring(slash + 1);
        if (slash < 0 || MapNotation.isWhole(base64.length()) || !count.matches("[cCgG]?\\d+")) {
            return MapNotation.parse(base64, false).table();
        }
        return Generations.of(
                MapNotation.parse(base64.substring(0, slash), true).table(), stateCount(count));
    }

    private static boolean hasStateCount(String rule) {
        int first = rule.replace('_', '/').indexOf('/');
        return rule.indexOf('g') >= 0 || rule.replace('_', '/').lastIndexOf('/') != first;
    }

    private static Definition counts(String rule) {
        if (hasStateCount(rule)) {
            // The number of states comes either first, as in g4b2s345, or after the neighbour counts, as in 345/2/4H,
            // B2/S345/C4 and b2s345g4.
            Matcher leading = Pattern.compile("g(\\d+)[/_]?([bs].*)").matcher(rule);
            if (leading.matches()) {
                return Generations.of(twoStates(leading.group(2)).table(), stateCount(leading.group(1)));
            }
            Matcher trailing = Pattern.compile("([^g]*?)(?:[/_][cg]?|g)(\\d+)([hv]|l[eiov]?)?")
                    .matcher(rule);
            if (trailing.matches()) {
                String stem = trailing.group(1) + (trailing.group(3) == null ? "" : trailing.group(3));
                return Generations.of(twoStates(stem).table(), stateCount(trailing.group(2)));
            }
            if (TWO_STATES.matcher(rule).matches()) {
                throw new IllegalArgumentException("a Generations rule ends with its number of states, as in 345/2/4");
            }
        }
        return twoStates(rule).table();
    }

    private static int stateCount(String field) {
        String digits = field.replaceFirst("^[cCgG]?0*(?=\\d)", "");
        if (digits.length() > 9) {
            throw new IllegalArgumentException("a rule has at most " + Definition.MOST_STATES + " states");
        }
        return Integer.parseInt(digits);
    }

    private static Parsed twoStates(String rule) {
        if (rule.isEmpty() || !TWO_STATES.matcher(rule).matches()) {
            throw new IllegalArgumentException(RuleNames.whyUnknown(rule));
        }
        if (rule.indexOf('l') >= 0 && rule.matches(".*l[eiov]?")) {
            throw new IllegalArgumentException("triangular neighbourhoods are not supported");
        }
        return RuleParser.parse(rule);
    }
}
