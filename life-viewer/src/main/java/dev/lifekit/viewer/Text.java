package dev.lifekit.viewer;

import java.math.BigInteger;
import java.util.Locale;

/** Formats numbers, names and text from users so that they are readable and safe to show. */
public final class Text {
    /** A number with more digits than this is shown in scientific notation. */
    private static final int MOST_DIGITS = 15;

    private Text() {}

    /** Returns {@code text} on one line, with nothing in it that could control a terminal. */
    public static String printable(String text) {
        StringBuilder safe = new StringBuilder();
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            int character = text.codePointAt(at);
            switch (Character.getType(character)) {
                case Character.CONTROL, Character.FORMAT, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                    safe.append('?');
                default -> safe.appendCodePoint(character);
            }
        }
        return safe.toString();
    }

    /** Returns a constant's name as options spell it, such as {@code bit-parallel}. */
    public static String nameOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Formats a count for people to read: {@code 1,234,567}, or {@code 1.268e30} once that would be too long. */
    public static String count(BigInteger number) {
        StringBuilder digits = new StringBuilder(number.abs().toString());
        if (digits.length() > MOST_DIGITS) {
            // Round to four digits. A carry may give a fifth (9999.6 becomes 10000), which raises the exponent.
            String rounded = String.valueOf((Integer.parseInt(digits.substring(0, 5)) + 5) / 10);
            int exponent = digits.length() + rounded.length() - 5;
            digits = new StringBuilder(rounded.substring(0, 4) + "e" + exponent).insert(1, '.');
        } else {
            for (int at = digits.length() - 3; at > 0; at -= 3) {
                digits.insert(at, ',');
            }
        }
        return (number.signum() < 0 ? "-" : "") + digits;
    }

    /** Formats a count as {@link #count(BigInteger)} does. */
    public static String count(long number) {
        return count(BigInteger.valueOf(number));
    }

    /** Formats a number with a noun in the singular or plural, such as {@code 1 soup} or {@code 1,200 soups}. */
    public static String count(long number, String thing) {
        return count(number) + " " + thing + (number == 1 ? "" : "s");
    }
}
