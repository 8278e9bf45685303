package dev.lifekit;

/**
 * Thrown when the thread is interrupted during a step. The interrupt flag stays set. The universe is left at the
 * generation that it reports, with no generation half done, and can be stepped again once the flag is cleared.
 */
public final class StepInterruptedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Creates an exception whose message says how far the work got. */
    public StepInterruptedException(String message) {
        super(message);
    }
}
