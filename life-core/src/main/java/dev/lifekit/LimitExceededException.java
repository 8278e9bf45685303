package dev.lifekit;

/**
 * Thrown when work would pass a limit of size, coordinate range or memory. Nothing is lost: a universe is left at the whole
 * generation that it reports, and can still be used.
 */
public final class LimitExceededException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Creates an exception whose message names the limit. */
    public LimitExceededException(String message) {
        super(message);
    }
}
