package dev.lifekit.io.internal.stream;

import java.util.regex.Pattern;

/** Removes the characters that could break a line of a file or control a terminal. */
public final class PlainText {
    /**
     * Matches Unicode's line separators, characters that change the direction of writing, and all control characters
     * except the tab.
     */
    private static final Pattern NOT_TEXT = Pattern.compile("[\\p{Cc}\\u2028-\\u202E\\u2066-\\u2069&&[^\\t]]");

    private PlainText() {}

    /**
     * Returns {@code text} as one line with no spaces at its end. Each character that could break the line or control a
     * terminal becomes a space.
     */
    public static String of(String text) {
        return NOT_TEXT.matcher(text).replaceAll(" ").stripTrailing();
    }
}
