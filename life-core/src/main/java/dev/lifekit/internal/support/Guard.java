package dev.lifekit.internal.support;

import dev.lifekit.LimitExceededException;
import dev.lifekit.StepInterruptedException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Turns the ways in which work can end early into the two documented exceptions, {@link LimitExceededException} and
 * {@link StepInterruptedException}. A {@link Budget} refuses work before the heap is full, so an
 * {@link OutOfMemoryError} gets here only when the rest of the program has filled it.
 */
public final class Guard {
    /** An exception that is made in advance, to be thrown when the heap is too full to create one. */
    @SuppressWarnings("StaticAssignmentOfThrowable")
    private static final LimitExceededException NO_ROOM_AT_ALL =
            new LimitExceededException("The heap is full; free some of it, or raise its limit with -Xmx", true, null);

    static {
        NO_ROOM_AT_ALL.setStackTrace(new StackTraceElement[0]);
    }

    private Guard() {}

    /** Runs work that has no side effects. Throws {@link LimitExceededException} if the heap or the stack runs out. */
    public static <T> T call(Supplier<T> work) {
        try {
            return work.get();
        } catch (Error error) {
            if (isShortage(error)) {
                throw refusal(error);
            }
            throw error;
        }
    }

    /**
     * Runs work that has no side effects and that stops on an interrupt. An interrupt becomes a
     * {@link StepInterruptedException} whose message starts with {@code job}, and a full heap or stack becomes a
     * {@link LimitExceededException}.
     */
    public static <T> T interruptibly(String job, Supplier<T> work) {
        try {
            return call(work);
        } catch (Stopped stopped) {
            throw interruption(job);
        }
    }

    public static StepInterruptedException interruption(String job) {
        return new StepInterruptedException(job + " was interrupted");
    }

    /**
     * Whether an error means that the heap or the stack ran out. If that happens while a class or a lambda is being
     * loaded, the JVM wraps it in another error.
     */
    private static boolean isShortage(@Nullable Throwable error) {
        return error instanceof OutOfMemoryError
                || error instanceof StackOverflowError
                || ((error instanceof LinkageError || error instanceof InternalError) && isShortage(error.getCause()));
    }

    /**
     * Converts a full heap or a stack overflow to a {@link LimitExceededException}. If {@code shortage} already is one,
     * it is returned as it is.
     */
    public static LimitExceededException refusal(Throwable shortage) {
        if (shortage instanceof LimitExceededException refusal) {
            return refusal;
        }
        try {
            return shortage instanceof StackOverflowError || shortage.getCause() instanceof StackOverflowError
                    ? new LimitExceededException(
                            "The pattern is so wide that its tree is too deep for the limit of this thread's stack;"
                                    + " raise it with -Xss",
                            false,
                            shortage)
                    : Heap.full(shortage);
        } catch (OutOfMemoryError again) {
            return NO_ROOM_AT_ALL;
        }
    }
}
