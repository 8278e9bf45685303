package dev.lifekit;

/** The inner loop that {@link Backend#BIT_PARALLEL} is running. {@link Universe#kernelReason()} says why. */
public enum Kernel {
    /** The Vector API, available when the JVM is started with {@code --add-modules jdk.incubator.vector}. */
    VECTOR,

    /** Ordinary Java, which needs no JVM flag. */
    PLAIN,

    /** Another backend is running. */
    NONE
}
