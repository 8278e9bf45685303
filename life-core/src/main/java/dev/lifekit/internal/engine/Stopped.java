package dev.lifekit.internal.engine;

/** Thrown by {@link Run#checkpoint} to end work that can be dropped. The driver catches it. */
public final class Stopped extends RuntimeException {
    private static final long serialVersionUID = 1;

    Stopped() {
        super(null, null, false, false);
    }
}
