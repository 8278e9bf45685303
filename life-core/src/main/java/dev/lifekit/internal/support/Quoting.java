package dev.lifekit.internal.support;

/** Quotes text from a user, so that it can safely be shown in an error message. */
public final class Quoting {
    private static final int LONGEST = 100;

    private Quoting() {}

    /** Quotes {@code text}, cut to a readable length and without control characters, which a terminal might obey. */
    public static String quote(String text) {
        return '"' + printable(text.length() > LONGEST ? text.substring(0, LONGEST) + "..." : text) + '"';
    }

    public static String printable(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", "?");
    }
}
