package dev.lifekit.internal.rule.range;

import dev.lifekit.internal.rule.CountSet;
import dev.lifekit.internal.rule.CountSet.Interval;
import dev.lifekit.internal.rule.Definition;
import dev.lifekit.internal.support.Quoting;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parses and prints Larger than Life rules. Here is one rule in the three notations. In the first two a live cell
 * counts itself, so the survival counts are one higher.
 *
 * <pre>
 *   R5,C0,M1,S34..58,B34..45,NM     classic
 *   5,34,45,34,58                   Evans: range, births, survivals
 *   R5,C2,S33-57,B34-45             HROT
 * </pre>
 */
public final class LongRangeNotation {
    /**
     * The longest text of a rule. It allows two digits for each weight at the greatest range, and room for the other
     * fields.
     */
    public static final int LONGEST = 2_100_000;

    private static final int GREATEST_RANGE = 500;
    private static final int MOST_INTERVALS = 10_000;
    private static final Pattern EVANS = Pattern.compile("(\\d+),(\\d+),(\\d+),(\\d+),(\\d+)");
    private static final Pattern FIELDS =
            Pattern.compile("R(\\d+)(?:,C(\\d+))?(?:,M([01]))?,([SB])([-.,\\d]*),([SB])([-.,\\d]*?)(?:,N(.*))?");
    private static final Pattern INTERVAL = Pattern.compile("(\\d+)(?:(?:-|\\.\\.)(\\d+))?");

    private LongRangeNotation() {}

    /** Parses a Larger than Life or HROT rule. The text must have no spaces. */
    public static Definition parse(String text) {
        String rule = text.toUpperCase(Locale.ROOT);
        Matcher evans = EVANS.matcher(rule);
        Matcher fields = FIELDS.matcher(evans.matches() ? evans.replaceFirst("R$1,M1,S$4-$5,B$2-$3") : rule);
        if (!fields.matches() || fields.group(4).equals(fields.group(6))) {
            throw new IllegalArgumentException(
                    "a Larger than Life rule looks like R5,C0,M1,S34..58,B34..45,NM or R5,C2,S33-57,B34-45");
        }
        int range = number(fields.group(1));
        if (range < 1 || range > GREATEST_RANGE) {
            throw new IllegalArgumentException("the range is from 1 to " + GREATEST_RANGE + ", not " + range);
        }
        String neighbourhood = fields.group(8) == null ? "M" : fields.group(8);
        if (neighbourhood.endsWith("L")) {
            throw new IllegalArgumentException("triangular neighbourhoods are not supported");
        }
        Weights weights = Weights.parse(range, neighbourhood);
        long greatest = weights.greatestSum();
        if (greatest >= Integer.MAX_VALUE - 1) {
            throw new IllegalArgumentException("its weights add up to " + greatest + ", and a sum must fit in 31 bits");
        }
        // The field M1 adds 1 to the weight of the centre cell, so that a cell counts itself. That holds even for the
        // Gaussian neighbourhood, whose centre already has a weight. As in Golly, M1 is ignored if the rule lists its
        // own weights (NW...).
        int itself = "1".equals(fields.group(3)) && !neighbourhood.startsWith("W") ? 1 : 0;
        boolean survivalFirst = fields.group(4).equals("S");
        CountSet survival =
                counts(fields.group(survivalFirst ? 5 : 7), itself, (int) greatest + itself, (int) greatest);
        CountSet birth = counts(fields.group(survivalFirst ? 7 : 5), 0, (int) greatest + itself, (int) greatest);
        if (birth.has(0)) {
            throw new IllegalArgumentException("a Larger than Life rule cannot have B0");
        }
        int stateCount = fields.group(2) == null ? 2 : Math.max(2, number(fields.group(2)));
        return LongRange.of(stateCount, weights, birth, survival);
    }

    /**
     * Parses a list of neighbour counts, such as "2-3,5".
     *
     * @param itself 1 if the written counts include the centre cell, and otherwise 0; it is subtracted from each
     * @param allowed the highest count that may be written
     * @param greatest the highest count that can occur; the result leaves out any above it
     */
    private static CountSet counts(String list, int itself, int allowed, int greatest) {
        String[] items = list.split(",", MOST_INTERVALS + 1);
        if (items.length > MOST_INTERVALS) {
            throw new IllegalArgumentException("a list has more than the limit of " + MOST_INTERVALS + " items");
        }
        List<Interval> intervals = new ArrayList<>();
        for (String item : items) {
            if (item.isEmpty()) {
                continue;
            }
            Matcher ends = INTERVAL.matcher(item);
            if (!ends.matches()) {
                throw new IllegalArgumentException(
                        "expected a count or two with '-' between, not " + Quoting.quote(item));
            }
            int first = number(ends.group(1));
            int last = ends.group(2) == null ? first : number(ends.group(2));
            if (first > last) {
                throw new IllegalArgumentException("the counts from " + first + " to " + last + " run backwards");
            }
            if (last > allowed) {
                throw new IllegalArgumentException("a cell counts at most " + allowed + ", so never " + last);
            }
            intervals.add(new Interval(Math.max(0, first - itself), Math.min(greatest, last - itself)));
        }
        return new CountSet(intervals);
    }

    private static int number(String digits) {
        try {
            return Integer.parseInt(digits);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("the number " + Quoting.quote(digits) + " is too large", e);
        }
    }

    /**
     * Prints a rule in the classic notation (as in R5,C0,M1,S34..58,B34..45,NM) where it fits, since every version of
     * Golly reads that. Otherwise it uses the HROT notation (as in R5,C2,S33-57,B34-45).
     */
    static String print(LongRange rule) {
        List<Interval> survival = rule.survival().intervals();
        List<Interval> birth = rule.birth().intervals();
        NamedNeighbourhood shape = rule.weights().shape();
        boolean classicShape = shape == NamedNeighbourhood.MOORE
                || shape == NamedNeighbourhood.VON_NEUMANN
                || shape == NamedNeighbourhood.CIRCLE;
        if (classicShape && survival.size() == 1 && birth.size() == 1) {
            return "R" + rule.range() + ",C" + (rule.stateCount() == 2 ? 0 : rule.stateCount())
                    + ",M1,S" + (survival.get(0).first() + 1) + ".."
                    + (survival.get(0).last() + 1)
                    + ",B" + birth.get(0).first() + ".." + birth.get(0).last() + ",N" + rule.weights();
        }
        return "R" + rule.range() + ",C" + rule.stateCount() + ",S" + list(survival) + ",B" + list(birth)
                + (shape == NamedNeighbourhood.MOORE ? "" : ",N" + rule.weights());
    }

    private static String list(List<Interval> intervals) {
        StringJoiner list = new StringJoiner(",");
        for (Interval interval : intervals) {
            list.add(interval.first() + (interval.last() > interval.first() ? "-" + interval.last() : ""));
        }
        return list.toString();
    }
}
