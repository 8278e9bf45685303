package dev.lifekit.internal.support;

/** Says when long work is to be given up. The work asks every few milliseconds. */
@FunctionalInterface
public interface Stop {
    Stop NEVER = () -> false;

    /** Says to stop while the thread that asks is interrupted. */
    Stop ON_INTERRUPT = () -> Thread.currentThread().isInterrupted();

    boolean isDue();

    /** Throws {@link Stopped} if the work is to be given up. */
    default void check() {
        if (isDue()) {
            throw new Stopped();
        }
    }
}
