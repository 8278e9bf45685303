package dev.lifekit.internal.support;

/** Tells long work when to give up. The work must check it every few milliseconds. */
@FunctionalInterface
public interface Stop {
    Stop NEVER = () -> false;

    /** Stops the work if the thread that checks has been interrupted. */
    Stop ON_INTERRUPT = () -> Thread.currentThread().isInterrupted();

    boolean isDue();

    /** Throws {@link Stopped} if the work is to be given up. */
    default void check() {
        if (isDue()) {
            throw new Stopped();
        }
    }
}
