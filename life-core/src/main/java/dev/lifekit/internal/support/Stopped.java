package dev.lifekit.internal.support;

/**
 * Thrown to abandon work when its {@link Stop} says to stop. Whoever started the work catches it. Users never see it:
 * {@link Guard#interruptibly} turns it into the public exception.
 */
public final class Stopped extends RuntimeException {
    private static final long serialVersionUID = 1;

    Stopped() {
        super(null, null, false, false);
    }
}
