package dev.lifekit.internal.support;

import java.util.Locale;

/** Matches names as people type them. */
public final class Names {
    private Names() {}

    /**
     * Returns a name in lower case, without spaces, underscores, apostrophes or hyphens. So "R-pentomino" and "R
     * Pentomino" give the same key.
     */
    public static String key(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[\\s_'-]", "");
    }
}
