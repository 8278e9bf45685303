package dev.lifekit.internal.support;

/**
 * The version of life-core. life-io calls {@link #running} to reject a life-core of another version, so this class and
 * that method must never be renamed or moved.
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
