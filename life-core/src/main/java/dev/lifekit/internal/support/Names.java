package dev.lifekit.internal.support;

import java.util.Locale;

/** Matches names as people type them. */
public final class Names {
    private Names() {}

    /** Returns what "R-pentomino", "r_pentomino" and "R Pentomino" have in common. */
    public static String key(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[\\s_'-]", "");
    }
}
