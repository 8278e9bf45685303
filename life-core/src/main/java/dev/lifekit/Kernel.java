package dev.lifekit;

/**
 * The inner loop that {@link Backend#BIT_PARALLEL} is running. {@link Universe#kernelReason()} says why it was chosen.
 */
public enum Kernel {
    /**
     * A kernel that uses the Vector API, available when the JVM is started with
     * {@code --add-modules jdk.incubator.vector}.
     */
    VECTOR,

    /** A kernel in ordinary Java, which needs no JVM flag. */
    PLAIN,

    /** No kernel is in use, because a backend other than {@link Backend#BIT_PARALLEL} is running. */
    NONE
}
