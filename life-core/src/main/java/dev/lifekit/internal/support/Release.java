package dev.lifekit.internal.support;

/**
 * The version of life-core. Other releases of life-io call {@link #running} to refuse this one, so that method and this
 * class must keep their names and package.
 */
public final class Release {
    /**
     * The version as a constant. The compiler copies it into each class that uses it, so such a class sees the version
     * that it was built against.
     */
    public static final String COMPILED = "0.3.0";

    private Release() {}

    /** Returns the version of the life-core that is on the class path or module path at run time. */
    public static String running() {
        return COMPILED;
    }
}
