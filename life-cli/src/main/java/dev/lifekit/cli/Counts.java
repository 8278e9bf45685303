package dev.lifekit.cli;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads whole numbers as people write large ones: {@code 1,000,000}, {@code 2^100} or {@code 1.5e12}. */
final class Counts {
    /**
     * The largest number that is accepted is 10 to this power. That is far more generations than any published run, yet
     * arithmetic on it is still instant.
     */
    private static final int MOST_DIGITS = 1000;

    private static final BigInteger LIMIT = BigInteger.TEN.pow(MOST_DIGITS);
    private static final Pattern GROUPED = Pattern.compile("[1-9]\\d{0,2}(?:[,_]\\d{3})++");
    private static final Pattern POWER = Pattern.compile("(\\d+)\\^(\\d+)");
    private static final Pattern SCIENTIFIC = Pattern.compile("(\\d+(?:\\.\\d+)?)[eE]\\+?(\\d+)");

    private Counts() {}

    /**
     * Parses a count. It throws {@link IllegalArgumentException} unless {@code text} is a whole number from 0 to
     * 10^1000.
     */
    static BigInteger parse(String text) {
        BigInteger count = evaluate(text.strip());
        requireSmall(count.compareTo(LIMIT) <= 0);
        return count;
    }

    private static BigInteger evaluate(String text) {
        requireSmall(text.length() <= 2 * MOST_DIGITS);
        if (text.matches("\\d+") || GROUPED.matcher(text).matches()) {
            return new BigInteger(text.replaceAll("[,_]", ""));
        }
        Matcher power = POWER.matcher(text);
        if (power.matches()) {
            BigInteger base = new BigInteger(power.group(1));
            int exponent = exponent(power.group(2));
            requireSmall((base.bitLength() - 1) * exponent <= LIMIT.bitLength());
            return base.pow(exponent);
        }
        Matcher scientific = SCIENTIFIC.matcher(text);
        if (scientific.matches()) {
            BigDecimal value = new BigDecimal(scientific.group(1)).scaleByPowerOfTen(exponent(scientific.group(2)));
            if (value.stripTrailingZeros().scale() <= 0) {
                return value.toBigIntegerExact();
            }
        }
        throw new IllegalArgumentException(
                "Expected a whole number of 0 or more, such as 1000, 1e12 or 2^100, not \"" + text + "\"");
    }

    private static int exponent(String digits) {
        BigInteger exponent = new BigInteger(digits);
        requireSmall(exponent.compareTo(BigInteger.valueOf(LIMIT.bitLength())) <= 0);
        return exponent.intValue();
    }

    private static void requireSmall(boolean small) {
        if (!small) {
            throw new IllegalArgumentException("That number is past the limit of 1e" + MOST_DIGITS);
        }
    }
}
