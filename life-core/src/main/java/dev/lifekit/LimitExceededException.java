package dev.lifekit;

import org.jspecify.annotations.Nullable;

/**
 * Thrown when work would pass a limit of size, coordinate range or memory. Nothing is lost: a universe is left at the
 * generation that it reports, with no generation half done, and can still be used.
 */
public final class LimitExceededException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Whether the cause was a full heap, rather than work that is too large. */
    private final boolean heapFull;

    /** Creates an exception whose message names the limit. */
    public LimitExceededException(String message) {
        super(message);
        heapFull = false;
    }

    /**
     * Creates an exception with a given value for {@link #isHeapFull()}, and with the error that caused it, if there
     * was one.
     */
    @SuppressWarnings("exports") // javac warns because this public API uses @Nullable, from an optional module
    public LimitExceededException(String message, boolean heapFull, @Nullable Throwable cause) {
        super(message, cause);
        this.heapFull = heapFull;
    }

    /**
     * Tells whether the work was within its limits, but the heap had no room for it just then. The same call may
     * succeed when the program has freed some memory. Otherwise the work itself is too large, and trying again will not
     * help.
     */
    public boolean isHeapFull() {
        return heapFull;
    }
}
