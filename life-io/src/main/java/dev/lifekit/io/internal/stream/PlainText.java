package dev.lifekit.io.internal.stream;

import java.util.regex.Pattern;

/** Removes the characters that could break a line of a file or control a terminal. */
public final class PlainText {
    /**
     * Matches control characters other than the tab, Unicode's line separators, and characters that change the
     * direction of writing.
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
