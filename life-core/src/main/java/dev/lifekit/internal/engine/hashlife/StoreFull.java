package dev.lifekit.internal.engine.hashlife;

/**
 * Ends a jump or an edit for which the store has no room. A shorter jump may still fit. This exception is always caught
 * within this package.
 */
final class StoreFull extends RuntimeException {
    private static final long serialVersionUID = 1;

    StoreFull() {
        super(null, null, false, false);
    }
}
