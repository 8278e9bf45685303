package dev.lifekit.io.internal.stream;

import java.util.regex.Pattern;

/** Removes the characters that could break a line of a file or control a terminal. */
public final class PlainText {
    /** Controls but the tab, line separators, and the controls that reorder what follows them. */
    private static final Pattern NOT_TEXT = Pattern.compile("[\\p{Cc}\\u2028-\\u202E\\u2066-\\u2069&&[^\\t]]");

    private PlainText() {}

    /** Returns one line, with a blank for each character that is not text, and no blanks at its end. */
    public static String of(String text) {
        return NOT_TEXT.matcher(text).replaceAll(" ").stripTrailing();
    }
}
