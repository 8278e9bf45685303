package dev.lifekit.internal.support;

/**
 * The version of life-core. Other releases of life-io call {@link #running} to refuse this one, so it must never move or
 * change.
 */
public final class Release {
    /** The compiler copies this into the classes that use it, so there it is the version that they were built against. */
    public static final String COMPILED = "0.3.0";

    private Release() {}

    /** The version that is on the class path or module path. */
    public static String running() {
        return COMPILED;
    }
}
